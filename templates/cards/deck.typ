// The given faces on sheets, or each card on a page of its own.
// Answers how many pages that took, and how many cards each face.

#import "style.typ": *
#import "card.typ": fronts
#import "back.typ": back-of
#show: house-style.with("Cards")

#let bleed = if is-single { single-bleed } else { 1.5mm }
#let (across, down) = if is-single { (1, 1) } else { (cards-across, cards-down) }
#let bled = (width: card-size.width + 2 * bleed, height: card-size.height + 2 * bleed)
#let sheet-size = if is-single { bled } else { page-size }
#set page(..sheet-size, margin: 0pt, fill: if is-single { frame-color } else { auto })

// The cards are centred, so that the two sides of a sheet agree.
#let column-edge(column) = sheet-size.width / 2 + (column - across / 2) * card-size.width
#let row-edge(row) = sheet-size.height / 2 + (row - down / 2) * card-size.height

#let crop-marks = {
  let (gap, length) = (bleed + 0.5mm, 4mm)
  let mark(x, y, length, angle, paint) = {
    place(dx: x, dy: y, line(length: length, angle: angle, stroke: 0.3pt + paint))
  }
  let (xs, ys) = (range(across + 1).map(column-edge), range(down + 1).map(row-edge))
  for x in xs {
    for y in (ys.first() - gap - length, ys.last() + gap) { mark(x, y, length, 90deg, black) }
  }
  for y in ys {
    for x in (xs.first() - gap - length, xs.last() + gap) { mark(x, y, length, 0deg, black) }
  }
  // These are still there when the margins have been cut away.
  for x in xs {
    for y in ys {
      mark(x - 1mm, y, 2mm, 0deg, gray)
      mark(x, y - 1mm, 2mm, 90deg, gray)
    }
  }
}

// Cards touch and share one frame colour, so one cut parts two and a slip shows no stripe.
#let sheet(cards, is-back: false) = page({
  let (x, y) = if is-back { back-offset } else { (x: 0mm, y: 0mm) }
  let at(index, outset, body) = {
    let column = calc.rem(index, across)
    place(
      dx: x + column-edge(if is-back { across - 1 - column } else { column }) - outset,
      dy: y + row-edge(calc.quo(index, across)) - outset,
      body,
    )
  }
  if not saves-ink {
    for index in range(cards.len()) { at(index, bleed, rect(..bled, fill: frame-color)) }
  }
  for (index, card) in cards.enumerate() { at(index, 0mm, block(..card-size, card)) }
  if has-crop-marks and not is-single and not is-back { crop-marks }
})

#context {
  let by-face = given.map(fronts)
  let sheets = by-face.join().chunks(across * down).map(sheet)
  if has-backs {
    let backs = given.zip(by-face).map(((face, cards)) => (back-of(face),) * cards.len()).join()
    sheets = sheets.zip(backs.chunks(across * down).map(sheet.with(is-back: true))).join()
  }
  [#metadata((pages: sheets.len(), parts: by-face.map(array.len))) <answer>]
  sheets.join()
}
