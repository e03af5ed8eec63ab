# Through the net, then three notes on the organ.
peak: -9
reverb: {mix: 0.25, decay: 0.9}
layers:
  - {noise: 1.5, pitch: 4200, bend: [4, -8], attack: 0.03, decay: 0.3, length: 0.28}
  - {tone: [1, 0.6, 0.2, 0.4], notes: "G4 C5 E5+G5:4", step: 0.1, at: 0.25, attack: 0.01, release: 0.08, gain: 0.5}
