// One face, as one card or several.

#let body-margin = 2.4mm
#let number-width = 9mm
#let emblem-sizes = (smallest: 9mm, largest: 21mm)

#let band(fill, padding-y, body) = {
  block(width: panel-width, fill: fill, inset: (x: padding, y: padding-y), body)
}

#let header(overline, title, standing, colors) = {
  set align(center)
  band(colors.band, 2mm, {
    set text(fill: colors.on-band)
    block(overline)
    v(1.3mm)
    let title-height = calc.max(5.4mm, height-of(title) + 1mm)
    block(height: title-height, align(horizon, title))
  })
  band(colors.wash, 1.3mm, text(fill: colors.accent.darken(20%), standing))
}

#let footer(credit, number, colors) = band(colors.wash, 1.5mm, grid(
  columns: (1fr, number-width),
  align: (left + horizon, right + horizon),
  text(fill: quiet-ink, credit), text(weight: "bold", fill: colors.accent, number),
))

#let body(passages, size, room, face, colors, is-whole: true) = {
  let words = set-passages(passages, size, colors)
  let gap = 3.5mm
  let spare = room - height-of(words)
  let emblem-size = calc.min(emblem-sizes.largest, spare - 1.5 * gap)
  set align(if is-whole { horizon } else { top })
  if is-whole and emblem-size >= emblem-sizes.smallest {
    flanked(emblem(face.emblem, emblem-size, colors), colors)
    v(gap)
  }
  block(width: 100%, align(top, words))
}

// The cards of a face. Each is a function of its number, which is known only with the whole deck.
#let cards-of(face) = {
  let colors = palette(face.color)
  let small = (smallest-type,)
  let overline = fitted(
    face.overline,
    sizes-from(smallest-type + 1pt, smallest-type),
    5mm,
    style: it => text(weight: "semibold", tracking: 0.04em, smallcaps(it)),
  )
  let title = fitted(face.title, sizes-from(15pt, 9pt), 7.2mm, style: text.with(weight: "bold"))
  let standing = fitted(face.standing, small, 8mm, style: text.with(weight: "bold"))
  let credit = fitted(face.credit, small, 8mm, width: text-width - number-width)
  let spilled(style, ..slots) = {
    slots.pos().filter(it => it.spill != none).map(it => (style: style, text: it.spill))
  }
  let passages = (
    spilled("heading", title)
      + spilled("paragraph", overline, standing)
      + face.passages
      + spilled("note", credit)
  )

  let head = header(overline.body, title.body, standing.body, colors)
  let foot(number) = footer(credit.body, number, colors)
  let room = (
    panel-height
      - height-of(head, width: panel-width)
      - height-of(foot("0"), width: panel-width)
      - 2 * body-margin
  )
  let fits(room, size, passages) = height-of(set-passages(passages, size, colors)) <= room
  let (size, cards) = spread(passages, fits.with(room), largest-for(passages))
  let is-whole = cards.len() == 1
  let sequel-height = if is-whole { 0mm } else { 2.4mm }
  if not is-whole {
    (size, cards) = spread(passages, fits.with(room - sequel-height), largest-for(passages))
  }

  let card(part, passages, number) = block(
    width: panel-width,
    height: panel-height,
    fill: paper,
    radius: 1.6mm,
    clip: true,
    {
      head
      block(width: 100%, height: room + 2 * body-margin, inset: (x: padding, y: body-margin), {
        let room = room - sequel-height
        let words = body(passages, size, room, face, colors, is-whole: is-whole)
        block(width: 100%, height: room, words)
        if not is-whole {
          let sequel = if part < cards.len() [, continued on the next card]
          let mark = text(style: "italic", fill: colors.accent)[Part #part of #cards.len()#sequel]
          place(bottom + right, dy: 1.2mm, mark)
        }
      })
      foot(number)
    },
  )
  cards.enumerate(start: 1).map(it => card.with(..it))
}
