peak: -9
reverb: {mix: 0.2, decay: 0.8}
layers:
  - {tone: saw, pitch: 125, bend: [-3, 1, 2, 1, -5], vibrato: [6, 0.2], formants: [380, 760, 2400], attack: 0.15, length: 0.9, release: 0.2}
