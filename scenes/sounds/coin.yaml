peak: -17
reverb: {mix: 0.2, decay: 0.6}
layers:
  - {modes: [[1, 1, 0.45], [2.01, 0.25, 0.2], [3.9, 0.15, 0.08]], notes: G6 C7, step: 0.06, attack: 0.001, length: 0.45}
  - {noise: 1, pitch: 6500, attack: 0.001, decay: 0.02, length: 0.02, gain: 0.2}
