# The bowl, under a roof that fits itself to the seats.
extends: stadiums/bowl.yaml
remove: [Clouds]

overrides:
  Ground:
    Mesh: {color: "#6d7489", accent: "#646b80"}

entities:
  Roof:
    Roof: {height: 68, eaves: 34}
    Collider: {surface: soft}
