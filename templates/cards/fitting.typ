// Making text fit: breaking words, choosing sizes, and dividing passages among cards.

#let sizes-from(largest, smallest) = {
  range(int((largest - smallest) / 0.5pt) + 1).map(step => largest - step * 0.5pt)
}

#let height-of(body, width: text-width) = measure(body, width: width).height

// Lines end at spaces, and inside a word only if it is wider than a line. Boxes decide where, as
// they add no character to the text. A hyphen at a line's end would be lost in copying.
#let wrapped(words, width: text-width) = context {
  // Measuring is slow, and no letter is much wider than its size.
  let may-overflow(word) = word.len() * 1.1 * text.size > width
  let set-word(word) = if may-overflow(word) and measure(word).width > width {
    word.matches(regex("-?.\p{M}*")).map(it => box(it.text)).join()
  } else if word.contains(regex("[-\u{ad}]")) {
    box(word)
  } else {
    word
  }
  let words = words.split(" ")
  // A short last word would look stranded on a line of its own.
  let ending = words.slice(calc.max(0, words.len() - 2)).join(" ")
  // A box would fall out of order in text that runs from right to left.
  let runs-leftward = ending.contains(regex("[\p{Hebrew}\p{Arabic}]"))
  if words.len() > 4 and not runs-leftward and measure(ending).width < 0.6 * width {
    (..words.slice(0, -2).map(set-word), box(ending)).join(" ")
  } else {
    words.map(set-word).join(" ")
  }
}

// The places at which text may go on to another card: after a word, or within an endless one.
#let pieces-of(words) = words.matches(regex("(?:[^ ]\p{M}*){1,30} ?")).map(it => it.text)

// The greatest count up to `most` that fits. It grows from below to avoid setting a huge text.
#let most-that-fit(most, fits) = {
  let (low, high) = (0, calc.min(most, 256))
  while fits(high) {
    if high == most { return most }
    (low, high) = (high, calc.min(most, 2 * high))
  }
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if fits(middle) { low = middle } else { high = middle }
  }
  low
}

// Text for a space of its own, such as the title. If no size fits it is abridged, and `spill`
// holds all of it for the body of the card.
#let fitted(words, sizes, height, width: text-width, style: it => it) = {
  let set-at(size, words) = text(size, style(wrapped(words, width: width)))
  let fits(size, words) = height-of(set-at(size, words), width: width) <= height
  let keeps-words-whole(size) = {
    words.split(" ").all(it => measure(text(size, style(it))).width <= width)
  }
  let smallest = sizes.last()
  if fits(smallest, words) {
    let size = sizes.find(it => it == smallest or keeps-words-whole(it) and fits(it, words))
    return (body: set-at(size, words), spill: none)
  }
  let letters = words.clusters()
  let abridged(count) = letters.slice(0, count).sum(default: "").trim() + "…"
  let count = most-that-fit(letters.len(), it => fits(smallest, abridged(it)))
  (body: set-at(smallest, abridged(count)), spill: words)
}

// A piece is a word or a table row, with the number of its passage.
#let pieces-in(passages) = {
  let pieces = ()
  for (number, passage) in passages.enumerate() {
    let parts = if passage.text == "" { passage.rows } else { pieces-of(passage.text) }
    pieces += parts.map(part => (number: number, part: part))
  }
  pieces
}

#let rejoined(pieces, passages) = {
  let runs = ()
  for piece in pieces {
    if runs == () or runs.last().number != piece.number {
      runs.push((number: piece.number, parts: ()))
    }
    runs.last().parts.push(piece.part)
  }
  runs.map(run => {
    let passage = passages.at(run.number)
    passage + if passage.text == "" { (rows: run.parts) } else { (text: run.parts.join().trim()) }
  })
}

// Moves a break back so that no card ends on a heading or on the first words of a passage.
#let tidy-break(pieces, passages, start, end) = {
  if end == pieces.len() { return end }
  let opens-passage(at) = (
    pieces.at(at - 1).number != pieces.at(at).number
      and passages.at(pieces.at(at - 1).number).style != "heading"
  )
  let opening = range(end, calc.max(start, end - 20), step: -1).find(opens-passage)
  if opening == none { end } else { opening }
}

// The passages of each card, or none if they need more than `most-cards`.
#let divided(passages, fits, most-cards: calc.inf, is-tidy: true) = {
  let pieces = pieces-in(passages)
  let (cards, start) = ((), 0)
  while start < pieces.len() {
    if cards.len() == most-cards { return none }
    let taking(count) = rejoined(pieces.slice(start, count: count), passages)
    let count = calc.max(1, most-that-fit(pieces.len() - start, it => fits(taking(it))))
    let end = start + count
    if is-tidy { end = tidy-break(pieces, passages, start, end) }
    cards.push(taking(end - start))
    start = end
  }
  cards
}

// As few cards as the smallest type allows, in the largest type that needs no more.
#let spread(passages, fits, largest) = {
  // A text that is plainly too long is not set whole just to find that out.
  let is-short = passages.map(it => it.text.len()).sum(default: 0) < 2000
  let fewest = if is-short and fits(smallest-type, passages) { (passages,) } else {
    divided(passages, fits.with(smallest-type), is-tidy: false)
  }
  if fewest.len() <= 1 {
    let sizes = sizes-from(largest, smallest-type).rev()
    let steps = most-that-fit(sizes.len() - 1, it => fits(sizes.at(it), passages))
    return (size: sizes.at(steps), cards: (passages,))
  }
  for size in sizes-from(smallest-type + 1.5pt, smallest-type) {
    let cards = divided(passages, fits.with(size), most-cards: fewest.len())
    if cards != none { return (size: size, cards: cards) }
  }
  (size: smallest-type, cards: fewest)
}
