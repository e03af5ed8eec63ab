# The plain park with no scenery. The editor's catalogue shows in it whatever follows a wall.
extends: parks/base.yaml
remove: [Trees, Hills, Clouds, Stands/Outfield, Stands/ThirdBase, Stands/FirstBase, Marks, Scoreboard]
overrides:
  Cameras/Aerial: {Transform: {position: [0, 46, 10]}, Camera: {look_at: [0, 26, -160]}}
