Box: {size: [124, 36]}
Panel: {color: "#1a2048", radius: 18}
Label: {size: 17}
Button: {}
