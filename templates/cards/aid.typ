// A page for each nation. Answers how many pages that took.

#import "style.typ": *
#import "fitting.typ": *
#import "passages.typ": plain, setting
#import "pictures.typ": picture, rays
#show: house-style.with("Player aids")

#let margin = 10mm
#let gutter = 5mm
#let width = page-size.width - 2 * margin
#let column-count = 3
#let column-width = (width - (column-count - 1) * gutter) / column-count
#set page(..page-size, margin: margin)

// It is drawn in `body`, and any of its texts that is too long for it is in `spill`.
#let banner(aid, colors) = {
  let (height, half) = (17mm, width / 2 - 6mm)
  let caption(words, ..style) = fitted(words, half, lines: 1, fill: colors.on-band, ..style)
  let nation = caption(aid.nation, largest: 28pt, least: 12pt, weight: "black")
  let version = prefixed("version ", aid.version)
  let edition = if aid.edition == aid.set { "" } else { aid.edition }
  let source = caption(dotted(aid.set, version), largest: 12pt, weight: "bold")
  let game = caption(dotted(aid.side, edition), largest: 9pt)
  let body = block(width: width, height: height, stroke: if saves-ink { 1pt }, {
    if not saves-ink { place(rays(width, height, 2.2, colors.band, colors.band.darken(10%))) }
    place(horizon, dx: 5mm, nation.body)
    place(right + horizon, dx: -5mm, align(right, block(below: 2.2mm, source.body) + game.body))
  })
  (body: body, spill: nation.spill + source.spill + game.spill)
}

#let bar(words, colors) = block(
  width: 100%,
  fill: colors.deep,
  stroke: if saves-ink { (bottom: 1pt) },
  inset: (x: 1.5mm, y: 1.4mm),
  sticky: true,
  text(8.5pt, weight: "bold", fill: on-deep, words),
)

#let unit-table(aid, colors, row-padding) = {
  let (picture-width, figure-width) = (11mm, 15mm)
  let title-width = 2 * column-width + gutter - picture-width - aid.headings.len() * figure-width
  let heading-text = text.with(8.5pt, weight: "bold", fill: on-deep)
  let figure((value, remark)) = {
    let style = if remark == "" { (weight: "semibold") } else { (weight: "black", fill: alarm) }
    wrapped(value, if value.len() > 4 { smallest-type } else { 9.5pt }, figure-width, ..style)
    if remark != "" { [ ] + box(wrapped(remark, smallest-type, figure-width, fill: alarm)) }
  }
  let row(unit) = (
    box(height: 2mm, move(dy: -0.4mm, picture(unit.motifs, 8.5mm, 3.4mm, colors.accent, white))),
    {
      wrapped(unit.title, 9pt, title-width, weight: "semibold")
      wrapped(prefixed(" ", unit.remark), smallest-type, title-width, style: "italic")
    },
    ..unit.figures.map(figure),
  )
  grid(
    columns: (picture-width, title-width) + (figure-width,) * aid.headings.len(),
    align: (column, _) => horizon + if column == 1 { left } else { center },
    inset: (_, row) => (y: if row == 0 { 1.4mm } else { row-padding }),
    fill: (_, row) => if row == 0 { colors.deep } else if calc.even(row) { colors.wash },
    stroke: (_, row) => (bottom: if saves-ink and row == 0 { 1pt } else { 0.2pt + colors.line }),
    grid.header(..("", "Unit", ..aid.headings).map(heading-text)),
    ..aid.units.map(row).join(default: ()),
  )
}

#let sequence(title, steps, width, colors) = {
  let (column, ..) = setting(8pt, width - 1mm, colors)
  bar(title, colors)
  let items = steps.enumerate(start: 1).map(((n, it)) => plain("item", it, label: str(n) + "."))
  block(inset: (left: 1mm, top: 1.8mm, bottom: 3mm), column(items))
}

// The sequences of a turn and a battle stand side by side, above the order of play.
#let sequences(aid, colors) = {
  let half = (column-width - 2mm) / 2
  let cells = aid.sequences.pairs().enumerate().map(((index, (title, steps))) => {
    if index < 2 { sequence(title, steps, half, colors) } else {
      grid.cell(colspan: 2, sequence(title, steps, column-width, colors))
    }
  })
  grid(columns: (half, half), column-gutter: 2mm, ..cells)
}

#let in-full(faces, is-own: false) = faces.map(face => {
  let standing = dotted(
    if face.emblem == "rule" { "" } else { face.standing },
    if is-own { "" } else { face.holder },
  )
  (plain("heading", face.title, label: standing), ..face.passages)
}).join(default: ())

#let by-title(faces) = if faces == () { () } else {
  let is-disputed(face) = face.passages.any(it => it.style == "warning")
  let title(face) = face.title + if is-disputed(face) { " (in conflict)" }
  let list(standing) = faces.filter(it => it.standing == standing).map(title).join(", ")
  let lists = faces.map(it => it.standing).dedup().map(it => it + ": " + list(it) + ".")
  (plain("heading", "Also for all nations"), ..lists.map(plain.with("paragraph")))
}

// The shortest of some rules, as many as are likely to fit beside other passages.
#let briefest(faces, others, room) = {
  let by-length = faces.sorted(key: face => in-full((face,)).map(it => it.text.len()).sum())
  let fits(count) = {
    let passages = others + in-full(by-length.slice(0, count))
    count == 0 or likely-size(passages, column-width, column-count * room) >= 9pt
  }
  let chosen = by-length.slice(0, most-that-fit(faces.len(), fits)).map(it => it.name)
  faces.filter(it => it.name in chosen)
}

// Columns of about equal depth in the largest type that fits, or none.
#let in-columns(passages, room, colors, least: smallest-type) = {
  let size = calc.min(10.5pt, likely-size(passages, column-width, column-count * room) + 0.5pt)
  if size < least - 0.5pt { return none }
  size = calc.max(size, least)
  while size >= least {
    let setting = setting(size, column-width, colors)
    let groups = divided(passages, setting, room, thrifty: size == smallest-type)
    if groups.len() <= column-count {
      let depth = groups.map(it => it.height).sum() / column-count + 9mm
      let even = if depth < room { divided(passages, setting, calc.max(depth, 0.4 * room)) }
      if even != none and even.len() <= column-count { groups = even }
      let columns = groups.map(it => (setting.column)(it.passages))
      return grid(columns: (column-width,) * column-count, column-gutter: gutter, ..columns)
    }
    size -= 0.5pt
  }
}

#let aid-page(aid) = {
  let colors = palette(aid.color)
  let banner = banner(aid, colors)
  let top(row-padding) = {
    banner.body
    v(3mm)
    grid(
      columns: (2 * column-width + gutter, column-width),
      column-gutter: gutter,
      unit-table(aid, colors, row-padding), sequences(aid, colors),
    )
    v(3mm)
    if aid.own + aid.shared != () { bar("Your rules", colors) }
    v(2.6mm)
  }
  let own = banner.spill.map(plain.with("paragraph")) + in-full(aid.own, is-own: true)
  let usual-room = page-size.height - 2 * margin - height-of(top(1.5mm), width)
  let brief = briefest(aid.shared, own + by-title(aid.shared), usual-room)
  // From the fullest to the barest. Only the nation's own rules are worth a second page.
  let plans = (
    (own + in-full(aid.shared), 1.5mm, 7.5pt),
    (own + in-full(brief) + by-title(aid.shared.filter(it => it not in brief)), 1.5mm, 8pt),
    (own + by-title(aid.shared), 1mm, smallest-type),
    (own, 0.8mm, smallest-type),
  )
  for (passages, row-padding, least) in plans {
    let room = page-size.height - 2 * margin - height-of(top(row-padding), width) - 1mm
    let rules = if room > 50mm { in-columns(passages, room, colors, least: least) }
    if rules != none { return page(top(row-padding) + rules) }
  }
  let (column, ..) = setting(8pt, column-width, colors)
  page(top(1.5mm) + columns(column-count, gutter: gutter, column(own + by-title(aid.shared))))
}

#context [#metadata((pages: counter(page).final().first())) <answer>]
#for aid in given { context aid-page(aid) }
