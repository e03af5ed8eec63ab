# The seats and roofs in the editor's catalogue. Each is copied into the scene as it is written here.
entities:
  LeftFieldSeats: {Seating: {from: -45, to: -12, tiers: [8]}}
  RightFieldSeats: {Seating: {from: 12, to: 45, tiers: [8]}}
  Grandstand: {Seating: {from: 55, to: -55, tiers: [7]}}
  Bowl: {Seating: {tiers: [8, 6]}}
  Roof: {Roof: {height: 68}, Collider: {surface: soft}}
  Lights: {instance: props/light-tower.yaml, repeat: {along: Wall, from: -44, to: 44, count: 4, offset: 6}}
  Mascot: {instance: props/mascot.yaml}
