// Badges that tell the kinds of rule apart, and fill the room that a short rule leaves.

#let emblem(kind, size, colors) = {
  let radius = size / 2
  let polar(angle, reach) = (
    radius + radius * reach * calc.sin(angle),
    radius - radius * reach * calc.cos(angle),
  )
  let disc(reach, ..style) = place(center + horizon, circle(radius: radius * reach, ..style))
  let shape(fill, points) = place(top + left, polygon(fill: fill, ..points))

  let compass() = for (first, reach) in ((45deg, 0.55), (0deg, 0.8)) {
    for angle in range(4).map(it => first + it * 90deg) {
      for (side, fill) in ((45deg, colors.accent), (-45deg, colors.line)) {
        shape(fill, (polar(0deg, 0), polar(angle, reach), polar(angle + side, 0.2)))
      }
    }
  }
  let cog() = {
    let tooth = ((-12deg, 0.53), (-7deg, 0.7), (7deg, 0.7), (12deg, 0.53))
    let teeth = range(10).map(n => tooth.map(((angle, reach)) => polar(n * 36deg + angle, reach)))
    shape(colors.accent, teeth.join())
    disc(0.36, fill: colors.wash)
    disc(0.2, fill: colors.line)
  }
  let chevrons() = for rise in (-0.62, -0.26, 0.1) {
    let corners = ((0, 0), (0.46, 0.28), (0.46, 0.5), (0, 0.22), (-0.46, 0.5), (-0.46, 0.28))
    shape(colors.accent, corners.map(((x, y)) => (radius * (1 + x), radius * (1 + rise + y))))
  }

  box(width: size, height: size, {
    disc(1, stroke: 0.9pt + colors.accent)
    disc(0.9, fill: colors.wash, stroke: 0.3pt + colors.line)
    (rule: compass, technology: cog, advantage: chevrons).at(kind)()
  })
}

#let flanked(ornament, colors) = {
  let flank = line(length: 100%, stroke: 0.4pt + colors.line)
  grid(columns: (1fr, auto, 1fr), column-gutter: 2mm, align: horizon, flank, ornament, flank)
}

#let divider(colors) = {
  let diamond = ((0.8mm, 0mm), (1.6mm, 0.6mm), (0.8mm, 1.2mm), (0mm, 0.6mm))
  flanked(polygon(fill: colors.accent, ..diamond), colors)
}
