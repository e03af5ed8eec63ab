Box: {size: [136, 74], stack: column}
Panel: {color: "#1a2048", radius: 14}
entities:
  Value: {Box: {size: [124, 38]}, Label: {size: 30, color: "#ffe57a"}}
  Name: {Box: {size: [124, 18]}, Label: {size: 13, color: "#aab6e8"}}
