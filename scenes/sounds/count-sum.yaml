# The count's last chord, and the score pouring in.
peak: -9
reverb: {mix: 0.25, decay: 0.9}
layers:
  - {modes: [[1, 1, 0.7], [2, 0.4, 0.35]], notes: C5+E5+G5+C6, attack: 0.001, length: 0.7}
  - {modes: [[1, 1, 0.06]], pitch: 3100, at: 0.05, length: 0.06, gain: 0.25, scatter: {count: 10, over: 0.4, detune: 3, thinning: true}}
