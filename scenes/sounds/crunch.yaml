# Stone is ground up, and gold comes out.
peak: -8
drive: 2
reverb: {mix: 0.2, decay: 0.7}
layers:
  - {noise: 2.5, pitch: 420, attack: 0.002, decay: 0.09, length: 0.08, scatter: {count: 18, over: 0.7, detune: 7}}
  - {tone: [1, 0, 0.3], pitch: 2100, at: 0.5, attack: 0.001, decay: 0.15, length: 0.12, gain: 0.25, scatter: {count: 12, over: 0.7, detune: 5, thinning: true}}
