Box: {size: [612, 54], padding: [16, 0]}
Panel: {color: "#10142e", radius: 14}
TextBox: {size: 34, color: "#ffe57a"}
Button: {}
