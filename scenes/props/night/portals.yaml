# A pair of haunted portals: a hit into `In` comes out of `Out`. The park stands each where it wants it.
entities:
  In:
    instance: props/night/portal.yaml
    Portal: {to: Out, turn: 25, up: 10}
  Out:
    instance: props/night/portal.yaml
    params: {rim: "#ff8fe0", swirl: "#c58aff", depths: "#35125c"}
    Transform: {position: [30, 15, 0]}

connections:
  - {signal: toy_used, target: In/Gate, action: animate, with: {clip: gulp}}
  - {signal: toy_used, target: Out/Gate, action: animate, with: {clip: gulp}}
  - {signal: toy_used, target: ., action: burst, with: {times: 2, every: 0.2}}
  - {signal: toy_used, target: Out, action: sound, with: {name: portal, reach: 300}}
