// The page that every template shares: one column, in reading order, with no icons or tables.
// The student's words arrive as JSON strings, which Typst never reads as markup.

#let outline = json(bytes(sys.inputs.outline))
#let (paper, width, height) = (
  a4: ("a4", 210mm, 297mm),
  letter: ("us-letter", 8.5in, 11in),
).at(sys.inputs.paper)

// `air` scales the gaps between things, and `leading` is the gap within a paragraph.
#let roomy = (size: 11.2pt, leading: 0.4em, air: 1.5, x: 20mm, y: 19mm)
#let easy = (size: 10.5pt, leading: 0.34em, air: 1.25, x: 18mm, y: 17mm)
#let normal = (size: 10.2pt, leading: 0.28em, air: 1.0, x: 17mm, y: 15mm)
#let snug = (size: 9.8pt, leading: 0.23em, air: 0.8, x: 15mm, y: 13mm)
#let tight = (size: 9.4pt, leading: 0.18em, air: 0.66, x: 13mm, y: 11mm)

// Parsers misjoin "real-time" or "C++" if a line breaks inside it, so such words are kept whole. One
// wider than the page may break anywhere, or it would run off the edge.
#let special = regex("([[:graph:]]{70,})|[^ ]{1,30}[[:punct:]–—][^ ]{1,30}")
#let words(string) = {
  let at = 0
  for found in string.matches(special) {
    string.slice(at, found.start)
    if found.captures.first() == none { box(found.text) } else {
      found.text.clusters().map(box).join()
    }
    at = found.end
  }
  [#string.slice(at)]
}

#let linked(theme, url, string) = {
  if url == "" { words(string) } else { link(url, (theme.link)(words(string))) }
}

#let beside(main, aside) = if aside == "" { main } else {
  layout(room => grid(
    // An aside that is really a sentence must not squeeze its title out.
    columns: (1fr, if aside.len() > 50 { room.width * 0.4 } else { auto }),
    column-gutter: 2.5em,
    main, align(right, words(aside)),
  ))
}

#let divider(theme) = text(fill: theme.muted, " " + h(0.1em) + "|" + h(0.1em) + " ")

#let title-row(theme, index, row) = {
  let name = linked(theme, row.url, row.text)
  let main = if row.text == "" { () } else if index == 0 { (strong(name),) } else {
    ((theme.second)(name),)
  }
  let notes = row.notes.map(note => (theme.note)(linked(theme, note.url, note.text)))
  beside((main + notes).join(divider(theme)), row.aside)
}

#let paragraph(theme, item) = {
  let label = if item.label != "" { strong(words(item.label + ":")) + " " }
  let body = beside(label + linked(theme, item.url, item.text), item.aside)
  if item.bullet { list.item(body) } else if item.aside != "" { body } else { par(body) }
}

#let masthead(theme) = align(theme.masthead, {
  if outline.name != "" { block(below: 0.65em, title((theme.name)(words(outline.name)))) }
  if outline.headline != "" {
    block(below: 0.5em, text(size: 1.1em, fill: theme.muted, words(outline.headline)))
  }
  let row(items) = items
    .map(item => box(if item.url == "" { words(item.text) } else { link(item.url, words(item.text)) }))
    .join(divider(theme))
  // Two even rows look better than one that wraps.
  let contacts = outline.contacts
  if contacts != () {
    layout(room => {
      let rows = calc.ceil(measure(row(contacts)).width / room.width)
      for some in contacts.chunks(calc.ceil(contacts.len() / calc.max(rows, 1))) { par(row(some)) }
    })
  }
})

#let body(theme, fit) = {
  let size = fit.size * theme.scale
  let step = fit.leading + 0.05em
  set text(size: size)
  set par(leading: fit.leading, spacing: step)
  set block(spacing: step)
  set list(indent: 0.35em, body-indent: 0.5em, spacing: step, marker: text(fill: theme.accent, "•"))
  show title: set text(size: size)
  show title: set block(spacing: 0pt)
  show heading: set text(size: size)
  show heading: it => block(
    above: size * 1.2 * fit.air,
    below: size * 0.5 * fit.air,
    sticky: true,
    (theme.heading)(it.body),
  )
  masthead(theme)
  for chapter in outline.chapters {
    heading(words(chapter.title))
    for (number, entry) in chapter.entries.enumerate() {
      if number > 0 { v(step + 0.6em * fit.air, weak: true) }
      for (index, row) in entry.rows.enumerate() {
        let is-last = index + 1 == entry.rows.len() and entry.paragraphs == ()
        block(sticky: not is-last, title-row(theme, index, row))
      }
      for item in entry.paragraphs { paragraph(theme, item) }
    }
  }
}

// The most open setting that fits on one page. A resume too long for any is not squeezed.
#let best-fit(theme) = {
  let filled(fit) = {
    measure(body(theme, fit), width: width - 2 * fit.x).height / (height - 2 * fit.y)
  }
  let share = filled(normal)
  let choices = if share < 0.68 { (roomy,) } else if share < 0.85 { (easy,) } else if share <= 1 {
    ()
  } else if share < 1.2 { (snug, tight) } else if share < 1.42 { (tight,) } else { () }
  let found = choices.find(fit => filled(fit) <= 1)
  if found == none { normal } else { found }
}

#let resume(theme) = {
  set document(title: if outline.name == "" { "Resume" } else { outline.name + ": resume" })
  set document(author: outline.name) if outline.name != ""
  set text(
    font: (theme.font, "Libertinus Serif", "Source Sans 3"),
    fill: luma(20),
    top-edge: 0.76em,
    bottom-edge: -0.24em,
    // Parsers misread ligatures and words that are broken across lines.
    ligatures: false,
    hyphenate: false,
  )
  context {
    let fit = best-fit(theme)
    set page(paper, margin: (x: fit.x, y: fit.y))
    body(theme, fit)
    let points(setting) = calc.round((setting.size * theme.scale).pt(), digits: 1)
    let chosen = (points: points(fit), usual: points(normal), pages: counter(page).final().first())
    [#metadata(chosen) <setting>]
  }
}
