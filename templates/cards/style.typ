// Sizes, colours and type. This is the only shipped template that Jinja fills in.

#let page-size = (width: << design.page.width >>mm, height: << design.page.height >>mm)
#let card-size = (width: << design.card.width >>mm, height: << design.card.height >>mm)
#let cards-across = << design.columns >>
#let cards-down = << design.rows >>
#let has-crop-marks = << design.crop_marks | lower >>
#let has-backs = << design.backs | lower >>
#let back-offset = (x: << design.offset[0] >>mm, y: << design.offset[1] >>mm)
#let is-single = << (design.dpi is not none) | lower >>
#let single-bleed = << design.bleed >>mm
#let saves-ink = << (design.style == "ink") | lower >>

#let smallest-type = 7pt
#let fonts = (
  "Source Sans Pro",
  ..json(bytes(sys.inputs.fonts)),
  "Libertinus Serif",
  "New Computer Modern",
  "DejaVu Sans Mono",
)

#let ink = if saves-ink { black } else { rgb("#1e1b17") }
#let quiet-ink = if saves-ink { black } else { rgb("#4d463b") }
#let paper = if saves-ink { white } else { rgb("#faf5e8") }
#let frame-color = if saves-ink { white } else { rgb("#221f1b") }
#let on-frame = if saves-ink { black } else { rgb("#e9dfc6") }
#let alarm = if saves-ink { black } else { rgb("#b3170f") }
#let gold = rgb("#e3b653")

// Cards that are no one nation's go by their emblem.
#let neutrals = (
  technology: "#1d5a63",
  optional: "#57406a",
  land: "#5a5630",
  sea: "#1f4a78",
  air: "#3f6a88",
)

// A nation may have any colour, so whatever is written in it or on it is chosen for contrast.
#let palette(hex, emblem: "") = {
  if saves-ink {
    return (band: white, on-band: black, deep: white, accent: black, line: luma(110), wash: white)
  }
  let band = rgb(if hex == "" { neutrals.at(emblem, default: "#2c4258") } else { hex })
  let is-pale = oklab(band).components().first() > 62%
  let accent = if is-pale { band.darken(58%) } else { band.darken(12%) }
  let tint(share) = color.mix((accent, share), (paper, 100% - share), space: rgb)
  (
    band: band,
    on-band: if is-pale { ink } else { white },
    deep: band.darken(if is-pale { 62% } else { 40% }),
    accent: accent,
    line: tint(42%),
    wash: tint(12%),
  )
}

#let on-deep = if saves-ink { black } else { paper }

// Without ligatures and hyphenation, text that is copied or searched for matches its source.
#let house-style(title, body) = {
  set document(title: title, date: none)
  set text(
    font: fonts,
    size: smallest-type,
    fill: ink,
    ligatures: false,
    hyphenate: false,
    overhang: false,
    top-edge: 0.7em,
  )
  set par(leading: 0.46em, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  body
}

#let given = json(bytes(sys.inputs.content))
#let dotted(..parts) = parts.pos().filter(it => it != "").join(" · ", default: "")
#let prefixed(prefix, words) = if words == "" { "" } else { prefix + words }
