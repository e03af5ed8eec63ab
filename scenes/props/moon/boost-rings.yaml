# Three floating rings. The first catches a falling hit and aims it through the others, which speed it on.
# `push` is the ball's new velocity in the park, so it turns with the rings.
params: {push: [0, 3, -34]}

Sway: {offset: [0, 1, 0], period: 6}
entities:
  First:
    instance: boost-ring.yaml
    Booster: {times: 0, push: $push}
  Second:
    instance: boost-ring.yaml
    params: {color: "#ff7ac8", pitch: 1.26}
    Transform: {position: [0, 1.5, -15]}
    Booster: {times: 1.08}
  Third:
    instance: boost-ring.yaml
    params: {color: "#b6ff7a", pitch: 1.5}
    Transform: {position: [0, 3, -30]}
    Booster: {times: 1.08}
