# An icon, with a name and a few words beside it. Code sets its size.
Box: {stack: row, gap: 10}
entities:
  Icon: {Box: {}, Icon: {}}
  Words:
    Box: {stack: column, gap: 1}
    children:
      Name: {Box: {}, Label: {size: 18, align: start}}
      Blurb: {Box: {}}
