params: {title: ""}
Box: {stack: column, gap: 4, padding: [8, 10]}
Panel: {color: "#10142e", radius: 18, border: 4}
entities:
  Title: {Box: {size: [280, 30]}, Label: {text: $title, size: 22}}
  Cells: {Box: {size: [288, 234]}}
