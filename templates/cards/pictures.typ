// Drawings at any size and in any colour, and the ornaments that are made of them.

#import "style.typ": *

#let catalogue = yaml("drawings.yaml")
#let drawings = {
  for drawing in catalogue.values() { for motif in drawing.motifs { ((motif): drawing) } }
}

#let svg(width, height, body, ..fit) = {
  let box = "0 0 " + str(width) + " " + str(height)
  let source = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + box + "'>" + body + "</svg>"
  image(bytes(source), format: "svg", ..fit)
}

// In a drawing, INK is its colour and GAP is that of the ground.
#let drawn(motif, width, height, fill, ground) = {
  let (size, shapes) = drawings.at(motif)
  let body = "<g fill='INK' stroke-linejoin='round' stroke-linecap='round'>" + shapes + "</g>"
  let coloured = body.replace("INK", rgb(fill).to-hex()).replace("GAP", rgb(ground).to-hex())
  svg(..size, coloured, width: width, height: height, fit: "contain")
}

// The drawing for the first of the motifs that has one.
#let picture(motifs, ..how) = drawn((motifs + ("rule",)).find(it => it in drawings), ..how)

// Beams that spread from a point on the middle line, `level` of the way down.
#let rays(width, height, level, light, dark) = {
  let (w, h) = (width.mm(), height.mm())
  let number(it) = str(calc.round(it, digits: 2)).replace("−", "-")
  let reach(angle) = (
    number(w / 2 + (w + h) * calc.cos(angle)) + " " + number(level * h + (w + h) * calc.sin(angle))
  )
  let centre = "M" + number(w / 2) + " " + number(level * h)
  let beam(n) = centre + "L" + reach(n * 20deg - 5deg) + "L" + reach(n * 20deg + 5deg) + "z"
  let ground = "<path d='M-9-9H999V999H-9z' fill='" + rgb(light).to-hex() + "'/>"
  let beams = "<path fill='" + rgb(dark).to-hex() + "' d='" + range(18).map(beam).join() + "'/>"
  svg(w, h, ground + beams, width: width, height: height, fit: "stretch")
}

#let medallion(emblem, size, colors) = block(width: size, height: size, {
  let rim = calc.max(0.7pt, size / 40) + if saves-ink { black } else { gold }
  place(circle(radius: size / 2, fill: colors.deep, stroke: rim))
  place(center + horizon, picture((emblem,), 0.68 * size, 0.68 * size, on-deep, colors.deep))
})

// The picture that fills the room which a rule leaves. A faint one closes a rule's last card.
#let poster(motifs, width, height, colors, is-faint: false) = block(width: width, height: height, {
  let (light, dark) = (colors.wash, color.mix((colors.wash, 70%), (colors.line, 30%), space: rgb))
  let is-bare = saves-ink or is-faint
  if not is-bare {
    place(rays(width, height, 1, light, dark))
    place(bottom, line(length: width, stroke: 0.5pt + colors.line))
  }
  let fill = if saves-ink { luma(185) } else if is-faint { dark } else { colors.deep }
  let (across, tall) = (0.74 * width, calc.min(0.76 * height, 0.42 * width))
  let scale = if saves-ink { 0.85 } else { 1 }
  let ground = if is-bare { paper } else { light }
  place(center + horizon, picture(motifs, scale * across, scale * tall, fill, ground))
})
