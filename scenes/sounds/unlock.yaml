# A latch, and a run of bells.
peak: -10
reverb: {mix: 0.3, decay: 1.2}
layers:
  - {noise: 2, notes: E6 B6, step: 0.07, attack: 0.001, decay: 0.03, length: 0.03, gain: 0.5}
  - {modes: [[1, 1, 0.7], [2, 0.3, 0.35], [3.01, 0.12, 0.15]], notes: C5 E5 G5 C6 E6+G6+C7, step: 0.09, at: 0.16, attack: 0.001, length: 0.8}
