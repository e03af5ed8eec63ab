# A till: the drawer, its bell, and change.
peak: -13
reverb: {mix: 0.2, decay: 0.8}
layers:
  - {noise: 1.6, notes: B5 E6, step: 0.05, attack: 0.001, decay: 0.05, length: 0.05, gain: 0.6}
  - {modes: [[1, 1, 0.9], [2.76, 0.25, 0.3], [5.4, 0.08, 0.12]], notes: C6+G6 E6+C7, step: 0.07, at: 0.1, length: 0.8}
  - {modes: [[1, 1, 0.1], [1.5, 0.6, 0.07]], pitch: 4200, at: 0.16, length: 0.1, gain: 0.25, scatter: {count: 9, over: 0.35, detune: 3, thinning: true}}
