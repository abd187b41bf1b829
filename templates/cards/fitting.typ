// Making text fit: breaking words, choosing sizes, and dividing passages among cards or columns.

#import "style.typ": *

#let height-of(body, width) = measure(body, width: width).height
#let words-longer-than(count) = regex("[^ ]{" + str(count + 1) + ",}")
#let closing-number = regex(" [a-z(]{1,10} [0-9().]{1,5}$")

// Text whose lines end inside a word only if that is wider than a line. Boxes decide where, as they
// add no character to the text. Measuring is slow, and no letter is much wider than its size.
#let wrapped(words, size, width, ..style) = {
  let suspects = words.matches(words-longer-than(calc.max(1, int(width / size / 1.1))))
  let is-too-wide(it) = it.text.len() > 200 or measure(text(size, ..style, it.text)).width > width
  let (parts, start) = ((), 0)
  for word in suspects.filter(is-too-wide) {
    parts += (words.slice(start, word.start), ..word.text.clusters().map(box))
    start = word.end
  }
  let rest = words.slice(start)
  // A last number would look stranded on a line of its own.
  let ending = if width > 10 * size { rest.match(closing-number) }
  if ending != none { rest = rest.slice(0, ending.start + 1) + box(ending.text.slice(1)) }
  text(size, ..style, (..parts, rest).join())
}

// The greatest count up to `most` that fits. It grows from below to avoid setting a huge text.
#let most-that-fit(most, fits) = {
  let (low, high) = (0, calc.min(most, 64))
  while fits(high) {
    if high == most { return most }
    (low, high) = (high, calc.min(most, 2 * high))
  }
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if fits(middle) { low = middle } else { high = middle }
  }
  low
}

// Text for a space of its own, such as a title: on one line from `largest` down to `least`, or else
// on up to `lines`. If that is too little it is abridged, and `spill` holds all of it for the body.
#let fitted(words, width, largest: smallest-type, least: smallest-type, lines: 2, ..style) = {
  let natural = measure(text(largest, ..style, words)).width
  let size = if natural <= width { largest } else {
    calc.floor(largest * (width / natural) / 0.25pt) * 0.25pt
  }
  if size >= least { return (body: text(size, ..style, words), height: 0.7 * size, spill: ()) }
  let set-out(words) = wrapped(words, least, width, ..style)
  let fits(words) = height-of(set-out(words), width) <= lines * 1.16 * least
  let letters = words.clusters()
  let abridged(count) = letters.slice(0, count).sum(default: "").trim() + "…"
  let is-whole = fits(words)
  let body = set-out(if is-whole { words } else {
    abridged(most-that-fit(letters.len(), it => fits(abridged(it))))
  })
  (body: body, height: height-of(body, width), spill: if is-whole { () } else { (words,) })
}

// A passage in two, of which the first fits and may be none. It parts between rows, after a word,
// or within an endless one.
#let parted(passage, fits) = {
  let is-table = passage.style == "table"
  if not is-table and (passage.text == "" or passage.style == "boxes") { return (none, passage) }
  let pieces = if is-table { passage.rows.slice(1) } else {
    passage.text.matches(regex("(?:[^ ]\p{M}*){1,30} ?")).map(it => it.text)
  }
  let made-of(pieces) = if is-table { passage + (rows: (passage.rows.first(), ..pieces)) } else {
    passage + (text: pieces.join().trim())
  }
  let count = most-that-fit(pieces.len() - 1, it => it == 0 or fits(made-of(pieces.slice(0, it))))
  if count == 0 { return (none, passage) }
  (made-of(pieces.slice(0, count)), made-of(pieces.slice(count)) + (is-sequel: true))
}

#let leads-on(passage) = {
  passage.style in ("heading", "badge", "warning") or passage.text.ends-with(":")
}

// The passages of each card or column, and the height that they take there. `setting` gives a
// passage's `height`, and the `gap` between two. Only `thrifty` division parts short passages.
#let divided(passages, setting, room, thrifty: false) = {
  let (groups, group, used) = ((), (), 0pt)
  let waiting = passages.rev()
  while waiting != () {
    let passage = waiting.pop()
    let top = if group == () { 0pt } else { used + (setting.gap)(group.last(), passage) }
    let height = if passage.text.len() > 9000 { 2 * room } else { (setting.height)(passage) }
    if top + height <= room {
      group.push(passage)
      used = top + height
      continue
    }
    let (first, rest) = (none, passage)
    let is-at-top = group.all(leads-on)
    let leaves-a-hole = room - top > room * if thrifty { 0.08 } else { 0.3 }
    // A table is parted only if no card could hold it.
    if is-at-top or passage.style != "table" and (height > room or leaves-a-hole) {
      (first, rest) = parted(passage, it => top + (setting.height)(it) <= room)
    }
    assert(first != none or group != (), message: "a row is too tall for a card of this size")
    waiting.push(rest)
    if first != none {
      group.push(first)
      used = room
    } else if not is-at-top and not thrifty {
      while leads-on(group.last()) { waiting.push(group.pop()) }
    }
    groups.push((passages: group, height: used))
    (group, used) = ((), 0pt)
  }
  groups + ((passages: group, height: used),)
}

// About the size at which passages would fill an area, which saves trying every size.
#let likely-size(passages, width, height) = {
  let (letters, lines) = (1, 0)
  for it in passages {
    letters += it.text.len() * if it.style in ("note", "reading") { 0.8 } else { 1 }
    lines += 0.7 + 1.3 * it.rows.len() + 0.25 * it.boxes
  }
  let (a, b) = (0.54 * letters / width.pt(), lines)
  let size = (calc.sqrt(b * b + 4 * a * calc.max(0, height.pt())) - b) / (2 * a)
  calc.round(2 * size) * 0.5pt
}
