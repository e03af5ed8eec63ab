# Two quick beeps: it has seen something.
peak: -17
layers:
  - {tone: [1, 0, 0.25], notes: B5 E6, step: 0.08, length: 0.05}
