# Hundreds of syllables on three vowels with their hisses, over the wash of the stands.
# A few calls and claps stand out, or it would pass for wind.
peak: -17
loop: 13
reverb: {mix: 0.7, decay: 1.4}
layers:
  - &chatter {tone: saw, pitch: 210, bend: [0, 2, -2], formants: [760, 1250, 2700, 3700], attack: 0.04, length: 0.11, release: 0.1, scatter: {count: 170, over: 13, detune: 8}}
  - {<<: *chatter, bend: [2, 0, -3], formants: [480, 1900, 2700, 3700], gain: 0.8}
  - {<<: *chatter, pitch: 170, bend: [-2, 1, 1], formants: [450, 850, 2600, 3500], gain: 0.6}
  - {<<: *chatter, pitch: 340, bend: [-4, 1, 2, 1, -4], vibrato: [6, 0.3], formants: [650, 1700, 2800, 3800], length: 0.35, release: 0.2, gain: 0.6, scatter: {count: 9, over: 13, detune: 6}}
  - {noise: 1, pitch: 5000, attack: 0.03, length: 0.05, release: 0.05, gain: 0.07, scatter: {count: 110, over: 13, detune: 5}}
  - {noise: 1.3, pitch: 1500, attack: 0.001, decay: 0.04, length: 0.03, gain: 0.4, scatter: {count: 16, over: 13, detune: 6}}
  - {noise: 3, pitch: 700, attack: 1, length: 1, release: 1, notes: F5, times: 13, step: 1, gain: 0.25}
