# Who fields: see `Position` in components/cast.py. Nobody stands behind the pitch, where it must be read.
ThirdBase: {angle: -37, share: 0.5, at_most: 33, speed: 9, size: 1.4, skin: "#e8823a"}
Shortstop: {angle: -15, share: 0.55, at_most: 43, speed: 10, size: 1.35, skin: "#f3d9a4"}
SecondBase: {angle: 15, share: 0.55, at_most: 43, speed: 10, size: 1.35, skin: "#9a6bc4"}
FirstBase: {angle: 37, share: 0.5, at_most: 33, speed: 9, size: 1.5, skin: "#8fd14f"}
LeftField: {angle: -28, share: 0.76, speed: 11, size: 1.75, skin: "#f2c744"}
CentreField: {angle: 5, share: 0.76, speed: 12, size: 1.75, skin: "#c9503f"}
RightField: {angle: 28, share: 0.76, speed: 11, size: 1.75, skin: "#8fd14f"}
