# The bowl, under a roof that fits itself to the seats.
extends: stadiums/bowl.yaml
remove: [Clouds]

entities:
  Roof:
    Roof: {height: 68, eaves: 34}
    Collider: {surface: soft}
