// Answers which of the given characters no font has.

#import "style.typ": *
#show: house-style.with("Characters")

// Every such character is drawn as the same box, which is known by its exact outline.
#let outline-of(character) = (
  measure(text(top-edge: "bounds", bottom-edge: "baseline", character)),
  measure(text(top-edge: "baseline", bottom-edge: "bounds", character)),
)

#context {
  let box-outline = outline-of("\u{10FFFD}")
  [#metadata((missing: given.filter(it => outline-of(it) == box-outline))) <answer>]
}
