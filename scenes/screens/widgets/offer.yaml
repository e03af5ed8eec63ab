Box: {size: [196, 316], stack: column, gap: 6}
Panel: {color: "#2b3570", bottom: "#171c3c", radius: 20, border: 4, shadow: 6}
Button: {}
entities:
  Icon: {Box: {size: [92, 92]}, Icon: {}}
  Name: {Box: {size: [176, 28]}, Label: {size: 22}}
  Blurb: {Box: {size: [172, 108]}, Label: {size: 16, color: "#d4dcff", wrap: true}}
  Price:
    Box: {size: [150, 38], stack: row, gap: 6}
    Panel: {color: "#10142e", radius: 19}
    children:
      Coin: {Box: {size: [26, 26]}, Icon: {name: coin}}
      Text: {Label: {size: 22, color: "#ffe57a"}}
