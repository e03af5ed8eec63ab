# Hundreds of syllables on three vowels, over the wash of the stands.
peak: -20
loop: 11
reverb: {mix: 0.9, decay: 1.5}
layers:
  - &chatter {tone: saw, pitch: 210, bend: [0, 2, -2], formants: [760, 1250, 2700], attack: 0.05, length: 0.13, release: 0.12, scatter: {count: 240, over: 11, detune: 8}}
  - {<<: *chatter, bend: [2, 0, -3], formants: [480, 1900, 2700], gain: 0.7}
  - {<<: *chatter, pitch: 170, bend: [-2, 1, 1], formants: [450, 850, 2600], gain: 0.8}
  - {noise: 2.6, pitch: 600, attack: 1, length: 1, release: 1, notes: D5, times: 11, step: 1, gain: 0.45}
