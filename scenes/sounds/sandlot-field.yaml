# "Paper Round": a whistle over a ukulele. Sixteen bars.
peak: -18
bus: music
loop: 35.84
reverb: {mix: 0.22, decay: 1}
layers:
  # The whistle.
  - tone: [1, 0.06]
    vibrato: [5.5, 0.14]
    attack: 0.03
    decay: 4
    release: 0.06
    gain: 0.6
    pan: 0.15
    step: &step 0.28
    notes: >
      E5:2 G5 A5 G5:3 -    | E5:2 C5 D5 E5:3 -   | F5:2 A5 C6 A5:2 F5:2 | G5:4 -:4         |
      E5:2 G5 A5 G5:2 C6:2 | A5:2 E5 G5 A5:3 -   | G5 F5 E5 D5:3 B4:2   | C5:4 -:4         |
      -:2 C6 B5 C6:2 G5:2  | -:2 A5 G5 A5:2 E5:2 | -:2 F5 G5 A5:2 C6:2  | B5:2 A5 G5:3 -:2 |
      -:2 C6 B5 C6:2 G5:2  | A5 G5 E5 C5:3 D5 E5 | D5:2 G5:2 F5 E5 D5:2 | C5:3 -:5         |
  # The ukulele.
  - modes: [[1, 1, 0.7], [2, 0.5, 0.4], [3, 0.25, 0.2]]
    length: 0.3
    release: 0.08
    gain: 0.8
    pan: -0.35
    step: *step
    times: 2
    notes: >
      C4+E4+G4:2 C4+E4+G4 C4+E4+G4:2 C4+E4+G4 C4+E4+G4:2 | C4+E4+A4:2 C4+E4+A4 C4+E4+A4:2 C4+E4+A4 C4+E4+A4:2 |
      C4+F4+A4:2 C4+F4+A4 C4+F4+A4:2 C4+F4+A4 C4+F4+A4:2 | D4+G4+B4:2 D4+G4+B4 D4+G4+B4:2 D4+G4+B4 D4+G4+B4:2 |
      C4+E4+G4:2 C4+E4+G4 C4+E4+G4:2 C4+E4+G4 C4+E4+G4:2 | C4+E4+A4:2 C4+E4+A4 C4+E4+A4:2 C4+E4+A4 C4+E4+A4:2 |
      D4+G4+B4:2 D4+G4+B4 D4+G4+B4:2 D4+G4+B4 D4+G4+B4:2 | C4+E4+G4:2 C4+E4+G4 C4+E4+G4:2 C4+E4+G4 C4+E4+G4:2 |
  # The bass.
  - tone: [1, 0.55, 0.2]
    attack: 0.01
    decay: 1.6
    release: 0.06
    gain: 0.55
    step: *step
    times: 2
    notes: >
      C3:3 C3 G2:3 - | A2:3 A2 E2:3 - | F2:3 F2 C3:3 - | G2:3 G2 D3:3 - |
      C3:3 C3 G2:3 - | A2:3 A2 E2:3 - | G2:3 G2 D3:3 - | C3:3 C3 G2:3 - |
  # A shaker.
  - {noise: 1, attack: 0.01, decay: 0.09, length: 0.06, gain: 0.1, pan: 0.5, step: *step, times: 64, notes: "- A8"}
