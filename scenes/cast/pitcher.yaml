# A bean with a mitt.
extends: cast/bean.yaml
params: {trim: "#3f7fd6", shirt: "#39477f", gloves: $skin, glare: 10}
overrides:
  OtherHand:
    Mesh: {size: [0.32, 0.36, 0.2], color: "#a5622f"}
