// The back of a card. It tells the deck and the kind of card, but not which card it is.

#import "style.typ": *
#import "fitting.typ": fitted
#import "pictures.typ": medallion, rays

// A wide frame hides a printer's slip.
#let frame-width = 4mm

#let back(title, author, holder, color, emblem) = {
  let colors = palette(color, emblem: emblem)
  let (width, height) = (card-size.width - 2 * frame-width, card-size.height - 2 * frame-width)
  let caption(words, ..style) = block(width: width - 8mm, {
    fitted(words, width - 8.1mm, fill: colors.on-band, ..style).body
  })
  let outline = if saves-ink { 0.9pt + black } else { 0.7pt + gold }
  place(dx: frame-width, dy: frame-width, block(width: width, height: height, {
    if not saves-ink { place(rays(width, height, 0.5, colors.band, colors.band.darken(14%))) }
    place(rect(width: width, height: height, stroke: outline))
    place(center + horizon, rect(width: width - 3mm, height: height - 3mm, stroke: outline))
    place(center + horizon, medallion(emblem, 0.55 * width, colors))
    set align(center)
    place(center + top, dy: 8mm, caption(holder, largest: 17pt, least: 11pt, weight: "black"))
    place(center + bottom, dy: -6mm, {
      caption(title, largest: 11pt, least: 9.5pt, weight: "bold")
      v(2mm)
      caption(prefixed("by ", author))
    })
  }))
}

#let back-of(face) = back(face.set, face.author, face.holder, face.color, face.emblem)
