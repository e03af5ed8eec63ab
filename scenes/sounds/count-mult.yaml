# A small bell, brighter than the feet's bar.
peak: -9
reverb: {mix: 0.15, decay: 0.5}
layers:
  - {modes: [[1, 1, 0.35], [2, 0.6, 0.25], [3.01, 0.3, 0.12]], notes: C5, attack: 0.001, length: 0.35}
