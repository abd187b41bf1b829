// A cover, the contents, and a chapter for each set. Answers how many pages that took.

#import "style.typ": *
#import "fitting.typ": *
#import "passages.typ": setting
#import "pictures.typ": medallion, picture, rays

#let title = if given.len() == 1 { given.first().title } else { "House Rules" }
#show: house-style.with(title)

#let margin = (x: 17mm, top: 18mm, bottom: 21mm)
#let gutter = 8mm
#let width = page-size.width - 2 * margin.x
#let column-width = (width - gutter) / 2
#let body-size = 9.5pt
#let house = palette("")

#let credit(chapter) = dotted(
  prefixed("For ", chapter.edition),
  prefixed("version ", chapter.version),
  prefixed("by ", chapter.author),
)

#let cover = page(margin: 10mm, footer: none, columns: 1, context {
  let (width, height) = (page-size.width - 20mm, page-size.height - 20mm)
  let caption(words, ..style) = block(width: width - 30mm, {
    fitted(words, width - 30.1mm, lines: 4, fill: house.on-band, ..style).body
  })
  if not saves-ink { place(rays(width, height, 0.62, house.band, house.band.darken(16%))) }
  let outline = 1.2pt + if saves-ink { black } else { gold }
  place(center + horizon, rect(width: width - 10mm, height: height - 10mm, stroke: outline))
  place(center, dy: 0.62 * height - 35mm, medallion("rule", 70mm, house))
  set align(center)
  place(center, dy: 0.16 * height, {
    caption(title, largest: 50pt, least: 38pt, weight: "black")
    v(9mm)
    let subtitle = if given.len() == 1 { credit(given.first()) } else {
      dotted(..given.map(it => it.title))
    }
    caption(subtitle, largest: 15pt, least: 13pt)
  })
  let emblem(motif) = picture((motif,), 36mm, 15mm, on-deep, house.band)
  place(center + bottom, dy: -20mm, {
    stack(dir: ltr, spacing: 12mm, ..("armored", "strategic", "bombardment").map(emblem))
  })
})

#set page(..page-size, margin: margin, columns: 2, footer: context {
  line(length: 100%, stroke: 0.4pt + house.line)
  v(2mm)
  place(right, text(9pt, weight: "bold", fill: house.accent, counter(page).display()))
  fitted(title, width - 20mm, largest: 8pt, lines: 1, fill: quiet-ink).body
})
#set columns(gutter: gutter)

// These are for the contents and the bookmarks. What is seen is drawn beside them.
#show heading: none
#let entry(level, words) = heading(level: level, words)

#let across-the-page(body) = place(top, scope: "parent", float: true, clearance: 7mm, body)
#let lead(words) = {
  block(below: 3mm, wrapped(words, 10pt, column-width, style: "italic", fill: quiet-ink))
}
#let page-title(words) = {
  let title = fitted(words, width, largest: 26pt, least: 18pt, weight: "black", fill: house.accent)
  let underline = (bottom: 1.5pt + house.accent)
  across-the-page(block(width: width, inset: (bottom: 3.5mm), stroke: underline, title.body))
  title.spill.map(lead).join()
}

#let entry-styles = ((13pt, "black", 7mm), (10pt, "bold", 4.5mm), (9pt, "regular", 1.9mm))
#let dots = line(length: 100%, stroke: (paint: house.line, thickness: 0.6pt, dash: "dotted"))

#let contents = context {
  page-title("Contents")
  for it in query(heading).filter(it => it.level > 1 or given.len() > 1) {
    let (size, weight, above) = entry-styles.at(it.level - 1)
    let fill = if it.level < 3 { house.accent } else { ink }
    block(width: 100%, above: above, sticky: it.level < 3, link(it.location(), {
      let (words, width) = (it.body.at("text", default: ""), column-width - 6mm)
      block(width: width, {
        wrapped(words, size, width, weight: weight, fill: fill)
        box(width: 1fr, inset: (left: 1mm), if it.level == 3 { dots })
      })
      place(right + bottom, text(size, weight: weight, fill: fill, str(it.location().page())))
    }))
  }
}

#let rule(face) = context {
  let colors = palette(face.color, emblem: face.emblem)
  let title-width = column-width - 20mm
  let (column, ..) = setting(body-size, column-width, colors)
  let is-short = face.passages.map(it => it.text.len() + 60 * it.rows.len()).sum(default: 0) < 500
  block(above: 6.5mm, breakable: not is-short or face.title.len() > 200, {
    block(
      width: 100%,
      sticky: true,
      breakable: face.title.len() > 200,
      below: 2.6mm,
      fill: colors.wash,
      stroke: (left: 2.5pt + colors.accent, bottom: if saves-ink { 0.4pt }),
      inset: (left: 2.6mm, right: 17mm, y: 2mm),
      {
        entry(3, face.title)
        let drawing = picture(face.motifs + (face.emblem,), 14mm, 6.5mm, colors.accent, colors.wash)
        place(right, dx: 15.5mm, drawing)
        let name = wrapped(face.title, 12pt, title-width, weight: "black", fill: colors.accent)
        block(below: 1.7mm, name)
        wrapped(dotted(face.holder, face.standing), 8pt, title-width, fill: quiet-ink)
      },
    )
    column(face.passages)
  })
}

#let section(section) = context {
  let look = (fill: house.deep, inset: 2.6mm, stroke: if saves-ink { 1pt })
  block(width: 100%, above: 9mm, sticky: true, ..look, {
    entry(2, section.title)
    wrapped(section.title, 14pt, column-width - 5.2mm, weight: "black", fill: on-deep)
  })
  section.faces.map(rule).join()
}

#let chapter(chapter) = {
  pagebreak(weak: true)
  context {
    page-title(chapter.title)
    entry(1, chapter.title)
    (credit(chapter), ..chapter.about).filter(it => it != "").map(lead).join()
  }
  chapter.sections.map(section).join()
}

#cover
#contents
#given.map(chapter).join()
#context [#metadata((pages: here().page())) <answer>]
