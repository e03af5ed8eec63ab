# An item, a rule, a prize or a stake. Code sets its size, and the blurb takes what room is left.
Box: {stack: column, gap: 2}
Panel: {color: "#2b3570", bottom: "#171c3c", radius: 18, border: 4, shadow: 5}
entities:
  Icon: {Box: {}, Icon: {}}
  Name: {Box: {}, Label: {size: 22}}
  Kind: {Box: {}, Label: {size: 14}}
  Blurb: {Box: {}}
  Foot:
    Box: {stack: row, gap: 5, padding: [10, 0]}
    Panel: {color: "#10142e", radius: 16}
    children:
      Coin: {visible: false, Box: {size: [24, 24]}, Icon: {name: coin}}
      Text: {Box: {}, Label: {size: 20, color: "#ffe57a"}}
