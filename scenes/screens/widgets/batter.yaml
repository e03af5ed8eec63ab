# A batter's card, under the batter.
extends: screens/widgets/plate.yaml
Box: {anchor: [1, 1], offset: [-70, -22], size: [480, 176], padding: [10, 12]}
entities:
  Value: {Box: {anchor: [0.5, 0], size: [340, 42]}, Label: {size: 34}}
  Style: {Box: {anchor: [0.5, 0], offset: [0, 45], size: [440, 22]}, Label: {size: 17, color: "#ffe57a"}}
  Blurb: {Box: {anchor: [0.5, 0], offset: [0, 69], size: [440, 42]}}
  Stats: {Box: {anchor: [0.5, 1], size: [430, 36]}}
