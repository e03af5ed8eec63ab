# A heading over whatever code lists beside a page.
extends: screens/widgets/plate.yaml
Box: {stack: column, gap: 8, padding: [16, 14]}
entities:
  Heading: {Label: {size: 16, color: "#aab6e8"}}
