// The front of a face, as one card or several.

#import "style.typ": *
#import "fitting.typ": *
#import "passages.typ": plain, setting
#import "pictures.typ": medallion, picture, poster

#let frame-width = 2.4mm
#let padding = 2.1mm
#let body-margin = 2.1mm
#let strip-height = 4mm
#let panel-width = card-size.width - 2 * frame-width
#let text-width = panel-width - 2 * padding
#let largest-type = if card-size.width > 65mm { 12pt } else { 10.5pt }
#let medallion-size = 7.6mm
#let title-start = padding + medallion-size + 1.4mm
#let title-width = panel-width - title-start - 1.4mm
#let number-width = 9mm
#let poster-heights = (least: 10mm, wanted: 0.23 * card-size.height, most: 0.42 * card-size.height)

// The first of some texts that fits on a line, or else the last on two.
#let fullest(choices, width, ..style) = {
  let fits(words) = measure(text(..style, words)).width <= width
  fitted(choices.slice(0, -1).filter(fits).at(0, default: choices.last()), width, ..style)
}

// Passages on one card, in type above the smallest and as large as leaves room for a picture.
#let on-one-card(passages, room, colors, largest) = {
  let size = likely-size(passages, text-width, room - poster-heights.wanted)
  if size < 8pt { size = calc.min(8.5pt, likely-size(passages, text-width, room)) }
  size = calc.min(size, largest)
  while size > smallest-type {
    let words = block(width: text-width, setting(size, text-width, colors).at("column")(passages))
    let height = measure(words).height
    if height <= room { return (words: words, height: height) }
    size -= 0.5pt
  }
}

// The words of each card, on as few cards as the smallest type allows.
#let laid-out(passages, room, colors) = {
  let whole = on-one-card(passages, room, colors, largest-type)
  if whole != none { return (whole,) }
  let setting = setting(smallest-type, text-width, colors)
  let groups = divided(passages, setting, room)
  // A last card with only a few lines may be saved by parting paragraphs.
  if groups.last().height <= groups.slice(0, -1).map(it => room - it.height).sum(default: 0pt) {
    let thrifty = divided(passages, setting, room, thrifty: true)
    if thrifty.len() < groups.len() { groups = thrifty }
  }
  groups.map(((passages, height)) => {
    let enlarged = if height < 0.4 * room { on-one-card(passages, room, colors, 8.5pt) }
    if enlarged != none { return enlarged }
    (words: block(width: text-width, (setting.column)(passages)), height: height)
  })
}

#let at(x, y, body) = place(dx: x, dy: y, body)

// The panel, with its band and strip. It is the same for many cards, and so is drawn once.
#let backdrop(height, band-height, emblem, colors) = {
  let (radius, width) = (1.8mm, panel-width)
  if saves-ink {
    place(rect(width: width, height: height, radius: radius, stroke: 0.9pt))
    at(0mm, band-height, line(length: width, stroke: 1.4pt))
    at(0mm, band-height + strip-height, line(length: width, stroke: 0.4pt))
  } else {
    let below-band = (width: width, height: height - radius, radius: (bottom: radius))
    at(0mm, radius, rect(..below-band, fill: paper))
    place(rect(width: width, height: band-height + 1mm, radius: (top: radius), fill: colors.band))
    at(0mm, band-height, rect(width: width, height: strip-height, fill: colors.deep))
    at(0mm, band-height + strip-height, line(length: width, stroke: 0.7pt + gold))
  }
  at(padding - 0.3mm, (band-height - medallion-size) / 2, medallion(emblem, medallion-size, colors))
}

#let ribbon(stripes) = {
  let stripe(hex) = rect(width: panel-width / stripes.len(), height: 1.2mm, fill: rgb(hex))
  stack(dir: ltr, ..stripes.map(stripe))
}

#let fronts(face) = {
  let colors = palette(face.color, emblem: face.emblem)
  let is-disputed = face.passages.any(it => it.style == "warning")
  let overline-width = title-width - if is-disputed { 4mm } else { 0mm }
  let section = if face.holder in face.section { "" } else { face.section }
  let overline = fullest(
    (dotted(face.holder, section), face.holder),
    overline-width,
    weight: "semibold",
    fill: colors.on-band,
  )
  let title = fitted(
    face.title,
    title-width,
    largest: largest-type + 3pt,
    least: largest-type - 1pt,
    lines: 3,
    weight: "black",
    fill: colors.on-band,
  )
  let source = dotted(face.set, prefixed("version ", face.version))
  let credit = fullest(
    (dotted(source, prefixed("by ", face.author)), source),
    panel-width - number-width - 2mm,
    fill: on-frame,
  )
  let passages = (
    title.spill.map(plain.with("heading"))
      + overline.spill.map(plain.with("paragraph"))
      + face.passages
      + credit.spill.map(plain.with("note"))
  )

  let title-room = calc.max(title.height, 3.4mm)
  let band-height = 1.9mm + overline.height + 1.3mm + title-room + 2mm
  let body-top = band-height + strip-height
  let panel-height = card-size.height - frame-width - 4.3mm - credit.height
  let room = panel-height - body-top - 2 * body-margin
  let cards = laid-out(passages, room, colors)

  let front((part, card)) = {
    let on-strip(words) = text(weight: "semibold", tracking: 0.02em, fill: on-deep, words)
    let strip-line = band-height + (strip-height - 0.72 * smallest-type) / 2
    let spare = room - card.height
    let is-pictured = spare >= poster-heights.least
    let poster-height = calc.floor(calc.min(spare, poster-heights.most) / 1mm) * 1mm
    let art = poster.with(face.motifs + (face.emblem,), panel-width, poster-height, colors)
    let words = card.words

    backdrop(panel-height, band-height, face.emblem, colors)
    if face.stripes != () and not saves-ink { at(0mm, band-height - 0.7mm, ribbon(face.stripes)) }
    at(title-start, 1.9mm, block(width: overline-width + 0.1mm, overline.body))
    at(
      title-start,
      band-height - 2mm - (title-room + title.height) / 2,
      block(width: title-width + 0.1mm, title.body),
    )
    at(padding, strip-line, on-strip(face.standing))
    if cards.len() > 1 {
      let count = str(part) + " of " + str(cards.len())
      place(right, dx: -padding, dy: strip-line, on-strip("Card " + count))
    }
    if is-disputed {
      at(panel-width - 5mm, 0.6mm, picture(("warning",), 4mm, 4mm, alarm, white))
    }
    if not is-pictured {
      at(padding, body-top + body-margin, words)
    } else if part == 1 {
      at(0mm, body-top + 0.35pt, art())
      at(padding, body-top + poster-height + body-margin + (spare - poster-height) / 2, words)
    } else {
      at(padding, body-top + body-margin, words)
      at(0mm, panel-height - poster-height, art(is-faint: true))
    }
    at(1mm, panel-height + 1.2mm, block(width: panel-width - number-width - 1.9mm, credit.body))
    place(right, dx: -1mm, dy: panel-height + 1.2mm, {
      text(weight: "bold", fill: on-frame, face.number)
    })
  }
  let framed(body) = {
    at(frame-width, frame-width, block(width: panel-width, height: panel-height, body))
  }
  cards.enumerate(start: 1).map(front).map(framed)
}
