# A tower bell, with its hum and its minor third, in the organ's key.
peak: -6
reverb: {mix: 0.3, decay: 1.2}
layers:
  - {modes: [[0.5, 0.5, 1.8], [1, 1, 1.6], [1.19, 0.6, 1.2], [1.5, 0.3, 0.9], [2, 0.8, 1], [3, 0.3, 0.5], [4.1, 0.2, 0.3]], notes: C5, attack: 0.001, length: 1.6}
  - {noise: 1.5, pitch: 2600, attack: 0.001, decay: 0.02, length: 0.02, gain: 0.4}
