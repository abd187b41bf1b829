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
  let size = calc.min(size, 9pt)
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

// A long table of short results is folded into two halves, side by side.
#let two-column-table(passage, size, width, colors) = {
  let (headings, ..rows) = passage.rows
  let longest(column) = calc.max(..passage.rows.map(it => it.at(column).len()))
  let halves = if rows.len() > 10 and longest(0) <= 5 and longest(1) <= 24 { 2 } else { 1 }
  let size = if halves == 2 { smallest-type } else { calc.min(size, 8.5pt) }
  let padding = if halves == 2 { 0.4mm } else { 1mm }
  let first = calc.min(0.4 * width, 0.5 * size * longest(0) + 2 * padding)
  let second = width / halves - first
  let cells((key, result), fill: none) = (
    wrapped(key, size, first - 2 * padding, weight: "bold", fill: colors.accent),
    wrapped(result, size, second - 2 * padding),
  )
  let depth = calc.ceil(rows.len() / halves)
  let line(at) = range(halves).map(it => cells(rows.at(at + it * depth, default: ("", ""))))
  let heading(words) = text(smallest-type, weight: "bold", fill: on-deep, words)
  grid(
    columns: (first, second) * halves,
    inset: (x: padding, y: 0.3 * size),
    fill: (_, row) => if row == 0 { colors.deep } else if calc.even(row) { colors.wash },
    stroke: if saves-ink { (_, row) => (bottom: if row == 0 { 0.8pt } else { 0.2pt }) },
    ..headings.map(heading) * halves,
    ..range(depth).map(line).flatten(),
  )
}

#let figures(passage, size, width, colors) = {
  let gutter = 0.7mm
  let count = passage.rows.len()
  let across = (width - (count - 1) * gutter) / count
  let has-remarks = passage.rows.any(it => it.last() != "")
  let cell((name, value, remark)) = {
    let is-changed = remark != ""
    let fill = if is-changed { alarm } else { ink }
    let value-size = if value.len() <= 3 { 16pt } else if value.len() <= 6 { 8.5pt } else { 7pt }
    block(width: 100%, fill: colors.deep, inset: (y: 0.9mm), {
      text(smallest-type, weight: "semibold", fill: on-deep, name)
    })
    block(inset: (y: 1.2mm), {
      let number = wrapped(value, value-size, across, weight: "black", fill: fill)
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
  let side = 4.2mm
  let tick(number) = box(width: side, height: side, fill: white, stroke: 0.6pt + colors.accent, {
    if passage.boxes > 3 {
      place(center + horizon, text(smallest-type, fill: luma(105), str(number)))
    }
  })
  let label = wrapped(passage.text, 8pt, width, weight: "bold", fill: colors.accent)
  let ticks = range(1, passage.boxes + 1).map(tick).join(h(0.7mm, weak: true))
  set par(leading: 0.7mm)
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
    text(calc.max(smallest-type, size - 1pt), style: "italic", fill: quiet-ink, passage.label)
  }
}

#let setters = (
  paragraph: (passage, size, width, _) => wrapped(passage.text, size, width),
  badge: badge,
  warning: badge,
  item: item,
  table: two-column-table,
  figures: figures,
  boxes: tick-boxes,
  note: remark,
  reading: remark,
  heading: subheading,
)

// How passages are set at one size: one's `height`, the `gap` between two, and a `column` of them.
#let setting(size, width, colors) = {
  let one(passage) = block(width: width, setters.at(passage.style)(passage, size, width, colors))
  let opens-remarks(above, below) = is-remark(below) and not is-remark(above)
  let gap(above, below) = (
    size
      * if below.style == "heading" or opens-remarks(above, below) { 1.5 } else if (
        below.style in ("item", "table") or above.style == "heading"
      ) { 0.62 } else if is-badge(above) == is-badge(below) { 0.85 } else { 1.05 }
  )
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
  (height: it => measure(one(it)).height, gap: gap, column: column)
}
