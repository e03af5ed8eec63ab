# Laid over the surface's own sound: a fairground's prize bell.
peak: -10
reverb: {mix: 0.25, decay: 0.9}
layers:
  - {modes: [[1, 1, 0.5], [2, 0.3, 0.3], [3.01, 0.15, 0.15]], notes: G5 C6 E6 G6+C6, step: 0.07, at: 0.08, attack: 0.001, length: 0.55}
