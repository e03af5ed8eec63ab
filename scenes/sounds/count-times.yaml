# A thump under a chord: the biggest thing that an item does.
peak: -7
reverb: {mix: 0.2, decay: 0.7}
layers:
  - {modes: [[1, 1, 0.45], [2, 0.6, 0.3], [3.01, 0.3, 0.15]], notes: C5 G5+C6, step: 0.05, attack: 0.001, length: 0.45}
  - {modes: [[1, 1, 0.15]], notes: C3, attack: 0.002, length: 0.15, gain: 0.9}
