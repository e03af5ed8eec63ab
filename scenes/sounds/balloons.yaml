# A bunch of balloons, going one after another.
peak: -7
reverb: {mix: 0.25, decay: 0.8, echo: 0.15}
layers:
  - {noise: 2.4, pitch: 1100, attack: 0.001, decay: 0.07, length: 0.07, scatter: {count: 6, over: 0.5, detune: 6}}
