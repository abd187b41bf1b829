// The body of a card: paragraphs, tables, notes and readings.

#let figures(passage, size, colors) = {
  let width = text-width / 4
  let cell(words) = wrapped(words, width: width - 1.4mm)
  let value(words) = {
    let value-size = if words.len() <= 4 { calc.min(1.5 * size, 15pt) } else { smallest-type }
    text(value-size, weight: "bold", fill: colors.accent, cell(words))
  }
  align(center, grid(
    columns: (width,) * passage.headings.len(),
    align: center + horizon,
    inset: (x: 0.6mm, y: 0.13 * size + 0.6mm),
    stroke: 0.4pt + colors.line,
    fill: (_, row) => if row == 0 { colors.wash } else { white },
    ..passage.headings.map(it => text(smallest-type, weight: "semibold", cell(it))),
    ..passage.rows.first().map(value),
  ))
}

#let roster(passage, size, colors) = {
  let (kind-width, figure-width) = (11mm, 4.2mm)
  let figure-count = passage.headings.len() - 2
  let title-width = text-width - kind-width - figure-count * figure-width
  let heading(column, words) = {
    let body = text(weight: "bold", fill: colors.accent, words)
    let turned = if column < 2 { body } else { rotate(-90deg, reflow: true, body) }
    grid.cell(align: bottom, turned)
  }
  let row((title, kind, ..values)) = (
    text(weight: "semibold", wrapped(title, width: title-width - 0.6mm)),
    text(fill: quiet-ink, style: "italic", kind),
    ..values.map(box),
  )
  // The columns leave no room for larger type, so spare height goes to the rows.
  set text(smallest-type)
  grid(
    columns: (title-width, kind-width) + (figure-width,) * figure-count,
    align: (column, _) => horizon + if column < 2 { left } else { center },
    inset: (column, _) => (left: if column == 0 { 0.6mm } else { 0mm }, y: 0.27 * size),
    fill: (_, row) => if calc.odd(row) { colors.wash },
    ..passage.headings.enumerate().map(it => heading(..it)),
    grid.hline(stroke: 0.5pt + colors.accent),
    ..passage.rows.map(row).join(),
  )
}

// A numbered instruction or the row of a table, with its label hanging in front.
#let item(passage, size, colors) = {
  let indent = passage.depth * 0.9 * size
  let label-width = calc.min(0.42 * passage.label.clusters().len() + 0.45, 4) * size
  set text(size)
  pad(left: indent, grid(
    columns: (label-width, 1fr),
    text(weight: "bold", fill: colors.accent, wrapped(passage.label, width: label-width)),
    wrapped(passage.text, width: text-width - indent - label-width),
  ))
}

#let is-remark(passage) = passage.style in ("note", "reading")

#let set-passage(passage, size, colors) = {
  let remark-size = calc.max(smallest-type, 0.82 * size)
  if passage.style == "figures" {
    figures(passage, size, colors)
  } else if passage.style == "roster" {
    roster(passage, size, colors)
  } else if passage.style == "heading" {
    align(center, text(size, weight: "bold", fill: colors.accent, wrapped(passage.text)))
  } else if passage.style == "item" {
    item(passage, size, colors)
  } else if passage.style == "note" {
    text(remark-size, style: "italic", fill: quiet-ink, wrapped(passage.text))
  } else if passage.style == "reading" {
    set text(remark-size, fill: quiet-ink)
    [#text(weight: "bold", fill: colors.accent)[Reading:] #wrapped(passage.text)]
  } else {
    text(size, wrapped(passage.text))
  }
}

// A few lines look best large and centred. A longer text reads best smaller and ranged left.
#let is-brief(passages) = (
  passages.map(it => it.text.len()).sum(default: 0) < 200 and passages.all(it => it.style != "item")
)

#let largest-for(passages) = if is-brief(passages) { largest-type } else { largest-type - 2pt }

#let set-passages(passages, size, colors) = {
  set align(if is-brief(passages) and size > largest-type - 4pt { center } else { left })
  set text(size)
  for (index, passage) in passages.enumerate() {
    if index > 0 {
      let previous = passages.at(index - 1)
      if is-remark(passage) and not is-remark(previous) {
        block(inset: (top: 0.8em, bottom: 0.6em), divider(colors))
      } else if passage.style in ("figures", "item") {
        v(0.55em)
      } else {
        v(0.95em)
      }
    }
    block(width: 100%, set-passage(passage, size, colors))
  }
}
