# Brass joins the organ for the title tune's opening, slowly and in triumph.
peak: -3
bus: music
reverb: {mix: 0.35, decay: 1.6}
layers:
  - &brass {tone: [1, 0.85, 0.7, 0.5, 0.35, 0.22, 0.12], vibrato: [5.5, 0.08], attack: 0.02, release: 0.07, step: 0.15, notes: "C6:4 G5 G5 A5 C6 E6:4 D6 C6 A5 C6 D6:2 Eb6:2 F6:2 G6+E6:12"}
  - {<<: *brass, notes: "E4+G4+C5:6 F4+A4+C5:2 G4+C5+E5:4 F4+A4+C5:4 F4+Bb4+D5:2 Ab4+C5+Eb5:2 Bb4+D5+F5:2 G4+C5+E5:12", gain: 0.8, pan: -0.3}
  - {<<: *brass, tone: [1, 0.6, 0.25], notes: "C3:6 F2:2 C3:4 F2:4 Bb2:2 Ab2:2 Bb2:2 C3:12", gain: 0.55}
  - {modes: [[1, 1, 0.7], [1.5, 0.5, 0.4]], notes: "C2:8 C2:8 Bb1:2 Ab1:2 Bb1:2 C2", step: 0.15, length: 0.7, gain: 0.6}
  - {modes: [[1, 1, 0.9], [2.76, 0.15, 0.25]], notes: C6 E6 G6 C7 E7 G7, step: 0.07, at: 3.3, length: 0.9, gain: 0.3, pan: 0.4}
  - {noise: 1.6, notes: "A8 A8", step: 3.3, decay: 2, length: 1.6, gain: 0.25}
