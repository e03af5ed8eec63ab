# A gulp, a rush of bubbles and a giggle.
peak: -8
reverb: {mix: 0.35, decay: 1}
seed: 13
layers:
  - {tone: [1, 0.2], pitch: 130, bend: [-5, 2, 12], attack: 0.004, decay: 0.25, length: 0.2}
  - {tone: [1], pitch: 420, bend: [-3, 9], at: 0.1, attack: 0.003, decay: 0.08, length: 0.07, gain: 0.5, scatter: {count: 14, over: 0.8, detune: 8}}
  - {tone: saw, notes: "E5 - D#5 - D5 - C#5 - C5", step: 0.06, formants: [600, 1900, 2800], at: 0.5, attack: 0.01, release: 0.03, gain: 0.45}
