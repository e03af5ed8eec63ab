# One thing in the collection's grid.
Box: {size: [62, 62]}
Panel: {color: "#2b3570", bottom: "#171c3c", radius: 14, border: 3}
Button: {}
entities:
  Icon: {Box: {size: [50, 50]}, Icon: {}}
  Shade: {Box: {fill: true}, Panel: {color: "#10142e", opacity: 0.5, radius: 14}}
  Won: {visible: false, Box: {anchor: [1, 0], offset: [7, -7], size: [26, 26]}, Icon: {}}
