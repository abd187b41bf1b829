// The body of a rule: badges, paragraphs, lists, tables, tick boxes, notes and readings.

#import "style.typ": *
#import "fitting.typ": *
#import "pictures.typ": picture

#let plain(style, words, ..more) = (
  (style: style, text: words, label: "", depth: 0, rows: (), boxes: 0) + more.named()
)
#let is-remark(passage) = passage.style in ("note", "reading")
#let is-badge(passage) = passage.style in ("badge", "warning")

// Text with something hanging in front of it.
#let hanging(marker, indent, body, rise: 0pt) = {
  place(dy: -rise, marker)
  pad(left: indent, body)
}

#let badge(passage, size, width, colors) = {
  let fill = if passage.style == "warning" { alarm } else { colors.accent }
  let size = calc.min(size, 8.5pt)
  let icon = picture((passage.label,), 1.1 * size, 1.1 * size, fill, paper)
  let words = wrapped(passage.text, size, width - 1.5 * size, weight: "bold", fill: fill)
  hanging(icon, 1.5 * size, words, rise: 0.18 * size)
}

#let item(passage, size, width, colors) = {
  let start = passage.depth * 0.8 * size
  let label = if "is-sequel" in passage { "" } else { passage.label }
  let digits = passage.label.replace(".", "").len()
  let indent = start + (0.53 * digits + 0.3 * (passage.label.len() - digits) + 0.35) * size
  if indent > width / 2 { return wrapped(label + " " + passage.text, size, width) }
  let marker = move(dx: start, text(size, weight: "bold", fill: colors.accent, label))
  hanging(marker, indent, wrapped(passage.text, size, width - indent))
}

#let keyed-rows(headings, rows, size, width, padding, colors) = {
  let longest = calc.max(..(headings, ..rows).map(it => it.first().len()))
  let first = calc.min(0.4 * width, longest * 0.52 * size + 2 * padding.x)
  let cells((key, result)) = (
    wrapped(key, size, first - 1.5 * padding.x, weight: "bold", fill: colors.accent),
    wrapped(result, size, width - first - padding.x),
  )
  grid(
    columns: (first, width - first),
    inset: (left: padding.x, y: padding.y),
    fill: (_, row) => if row == 0 { colors.deep } else if calc.even(row) { colors.wash },
    stroke: if saves-ink { (_, row) => (bottom: if row == 0 { 0.8pt } else { 0.2pt }) },
    grid.header(..headings.map(text.with(smallest-type, weight: "bold", fill: on-deep))),
    ..rows.map(cells).flatten(),
  )
}

// A long table of short results is folded into two halves, side by side.
#let keyed-table(passage, size, width, colors) = {
  let (headings, ..rows) = passage.rows
  if rows.len() <= 10 or rows.any(((key, result)) => key.len() > 5 or result.len() > 24) {
    let size = calc.min(size, 8pt)
    return keyed-rows(headings, rows, size, width, (x: 1mm, y: 0.3 * size), colors)
  }
  let (gutter, padding) = (0.8mm, (x: 0.3mm, y: 0.5mm))
  let half(rows) = keyed-rows(headings, rows, smallest-type, (width - gutter) / 2, padding, colors)
  let folded(rows) = block(breakable: false, {
    stack(dir: ltr, spacing: gutter, ..rows.chunks(calc.ceil(rows.len() / 2)).map(half))
  })
  // The halves cannot go on in the next column together, so no fold is taller than a page.
  rows.chunks(72).map(folded).join(v(2mm))
}

#let figures(passage, size, width, colors) = {
  let gutter = 0.7mm
  let count = passage.rows.len()
  let across = (width - (count - 1) * gutter) / count
  let cell((name, value, remark)) = {
    let is-changed = remark != ""
    let fill = if is-changed { alarm } else { ink }
    let fitting-size = 16pt * ((across - 1.2mm) / measure(text(16pt, weight: "black", value)).width)
    let value-size = calc.max(smallest-type, calc.min(16pt, fitting-size))
    block(width: 100%, fill: if not saves-ink { colors.deep }, inset: (y: 0.9mm), {
      text(smallest-type, weight: "semibold", fill: on-deep, name)
    })
    block(inset: (y: 1.2mm), {
      let number = wrapped(value, value-size, across - 0.8mm, weight: "black", fill: fill)
      block(inset: (y: (16pt - value-size) * 0.35), number)
      if is-changed { block(above: 1mm, wrapped(remark, smallest-type, across, fill: fill)) }
    })
  }
  grid(
    columns: (across,) * count,
    column-gutter: gutter,
    align: center,
    fill: white,
    stroke: 0.5pt + if saves-ink { black } else { colors.deep },
    ..passage.rows.map(cell),
  )
}

#let tick-boxes(passage, size, width, colors) = {
  let gutter = 0.6mm
  let most-across = int((width + gutter) / (3.9mm + gutter))
  let across = calc.ceil(passage.boxes / calc.ceil(passage.boxes / most-across))
  let side = calc.min(4.6mm, (width + gutter) / across - gutter)
  let tick(number) = box(width: side, height: side, fill: white, stroke: 0.6pt + colors.accent, {
    if passage.boxes > 3 {
      place(center + horizon, text(smallest-type, fill: luma(105), str(number)))
    }
  })
  let label = wrapped(passage.text, 8pt, width, weight: "bold", fill: colors.accent)
  let ticks = grid(columns: across, gutter: gutter, ..range(1, passage.boxes + 1).map(tick))
  if passage.boxes <= 3 and passage.text.len() < 12 {
    stack(dir: ltr, spacing: 1.5mm, box(height: side, align(horizon, label)), ticks)
  } else {
    block(below: 1.3mm, label)
    ticks
  }
}

#let remark(passage, size, width, colors) = {
  let size = calc.max(smallest-type, size - 1.5pt)
  if passage.style == "note" {
    return wrapped(passage.text, size, width, style: "italic", fill: quiet-ink)
  }
  if "is-sequel" not in passage { text(size, weight: "bold", fill: colors.accent, "Reading: ") }
  wrapped(passage.text, size, width, fill: quiet-ink)
}

// A rule's title and how it stands, where several rules share a column.
#let subheading(passage, size, width, colors) = {
  wrapped(passage.text, size + 1.5pt, width, weight: "black", fill: colors.accent)
  if passage.label != "" {
    text(size, " ")
    box(text(calc.max(smallest-type, size - 1pt), style: "italic", fill: quiet-ink, passage.label))
  }
}

#let setters = (
  paragraph: (passage, size, width, _) => wrapped(passage.text, size, width),
  badge: badge,
  warning: badge,
  item: item,
  table: keyed-table,
  figures: figures,
  boxes: tick-boxes,
  note: remark,
  reading: remark,
  heading: subheading,
)

// The smallest type is also the closest set, since that is what saves a second card.
#let leading-at(size) = if size > smallest-type { 0.46 * size } else { 0.39 * size }

// How passages are set at one size: one's `height`, the `gap` between two, and a `column` of them.
#let setting(size, width, colors) = {
  let one(passage) = block(width: width, sticky: leads-on(passage), {
    setters.at(passage.style)(passage, size, width, colors)
  })
  let opens-remarks(above, below) = is-remark(below) and not is-remark(above)
  let leading = leading-at(size)
  let gap(above, below) = {
    if below.style == "heading" or opens-remarks(above, below) { return 3.2 * leading }
    if below.style == "item" or above.style == "heading" { return 1.3 * leading }
    if is-badge(above) == is-badge(below) { 1.85 * leading } else { 2.3 * leading }
  }
  let column(passages) = for (index, passage) in passages.enumerate() {
    if index > 0 {
      let above = passages.at(index - 1)
      let space = gap(above, passage)
      if opens-remarks(above, passage) {
        place(dy: 0.55 * space, line(length: width, stroke: 0.4pt + colors.line))
      }
      v(space)
    }
    one(passage)
  }
  let led(body) = {
    set par(leading: leading)
    body
  }
  (height: it => measure(led(one(it))).height, gap: gap, column: it => led(column(it)))
}
