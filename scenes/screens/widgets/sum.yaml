# A line of a bill.
Box: {size: [276, 28]}
entities:
  Name: {Box: {anchor: [0, 0.5], size: [160, 26]}, Label: {size: 18, align: start}}
  Value: {Box: {anchor: [1, 0.5], size: [110, 28]}, Label: {size: 24, color: "#ffe57a", align: end}}
