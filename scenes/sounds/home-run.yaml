# The organist answers with the title tune's opening, in a hurry.
peak: -4
bus: music
reverb: {mix: 0.35, decay: 1.3}
layers:
  - &organ {tone: [1, 0.7, 0.55, 0.3, 0, 0.14, 0, 0.1], vibrato: [6.6, 0.12], attack: 0.006, release: 0.04, step: 0.085, notes: "G4 A4 C5 E5 G5:2 - A5 G5 A5 C6+G5:7"}
  - {<<: *organ, notes: "-:4 C4+E4+G4:2 - C4+F4+A4:2 - E4+G4+C5:7", gain: 0.6, pan: -0.3}
  - {<<: *organ, tone: [1, 0.6, 0.25], notes: "-:4 C3:2 - F2:2 - C3:7", gain: 0.4}
