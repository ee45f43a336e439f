#import "layout.typ": resume

#resume((
  font: "New Computer Modern",
  scale: 0.99,
  accent: luma(20),
  muted: luma(70),
  masthead: center,
  name: it => text(size: 2.4em, weight: "bold", it),
  heading: it => grid(
    columns: (auto, 1fr),
    column-gutter: 0.5em,
    align: bottom,
    text(size: 1.25em, weight: "bold", it),
    pad(bottom: 0.3em, line(length: 100%, stroke: 0.5pt + luma(20))),
  ),
  second: emph,
  note: it => it,
  link: it => underline(stroke: 0.4pt + luma(120), offset: 0.17em, it),
))
