# A Tour's boss rule, on the ballpark card.
extends: screens/widgets/plate.yaml
Box: {anchor: [1, 0], offset: [-40, 14], stack: column, padding: [20, 10]}
