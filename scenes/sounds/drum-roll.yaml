# A snare and a kettledrum swell until the champion lifts the trophy.
peak: -9
bus: music
reverb: {mix: 0.3, decay: 1.2}
layers:
  - {noise: 2.2, notes: "G7 F7", step: 0.04, times: 64, decay: 0.1, length: 0.07, gain: 0.3}
  - {noise: 2.2, pitch: 3200, vibrato: [25, 6], at: 1.2, attack: 3.9, length: 3.9, release: 0.05, gain: 0.7}
  - {modes: [[1, 1, 0.7], [1.5, 0.5, 0.4], [2, 0.3, 0.3]], notes: "G2:6 G2:6 G2:4 G2:4 G2:2 G2:2 G2:2 G2:2 G2 G2 G2 G2", step: 0.16, length: 0.5}
