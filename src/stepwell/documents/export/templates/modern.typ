#import "layout.typ": resume

#let navy = rgb("#17436b")

#resume((
  font: "Source Sans 3",
  scale: 1.0,
  accent: navy,
  muted: luma(85),
  masthead: left,
  name: it => text(size: 2.5em, weight: "bold", fill: navy, it),
  heading: it => block(
    width: 100%,
    inset: (bottom: 0.2em),
    stroke: (bottom: 0.6pt + navy.lighten(45%)),
    text(size: 1.25em, weight: "bold", fill: navy, it),
  ),
  second: it => text(fill: navy, it),
  note: it => text(fill: luma(70), it),
  link: it => underline(stroke: 0.4pt + navy.lighten(50%), offset: 0.17em, text(fill: navy, it)),
))
