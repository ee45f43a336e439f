#import "layout.typ": resume

#resume((
  font: "Libertinus Serif",
  scale: 1.04,
  accent: luma(20),
  muted: luma(70),
  masthead: center,
  name: it => text(size: 2.3em, weight: "regular", it),
  heading: it => block(
    width: 100%,
    inset: (bottom: 0.2em),
    stroke: (bottom: 0.5pt + luma(20)),
    text(size: 1.1em, weight: "bold", upper(it)),
  ),
  second: emph,
  note: emph,
  link: it => underline(stroke: 0.4pt + luma(120), offset: 0.17em, it),
))
