# The plain park inside two decks of seats. Extend it, and give it a wall: the seats follow.
extends: parks/base.yaml
remove: [Trees, Stands/Outfield, Stands/ThirdBase, Stands/FirstBase]

overrides:
  Cameras/Aerial:              # high enough to see the plate over the seats behind it
    Transform: {position: [0, 84, 62]}
    Camera: {look_at: [0, 0, -52], fov: 50}
  Scoreboard:
    place: {along: Wall, at: 16, offset: 22, top: true}
    Transform: {position: [0, 13, 0]}

entities:
  Bowl:
    Seating: {tiers: [8, 6]}
