Box: {size: [38, 38]}
Icon: {}
entities:
  Count: {Box: {anchor: [1, 1], offset: [5, 5]}, Label: {size: 15, outline: "#1d2448"}}
