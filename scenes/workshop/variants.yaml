# What the editor's Variant button offers. In `name`, {} stands for the park's own.
night:
  about: Under the stars, with floodlights along the wall.
  name: "{} at Night"
  Environment:
    sky: "#0a1038"
    horizon: "#35478f"
    sunlight: "#d9e2ff"
    shade: "#4d569c"
    rim: "#cfe0ff"
    sun_glare: 0
    haze: 420
    stars: 1400
  entities:
    Floodlights:
      instance: props/light-tower.yaml
      repeat: {along: Wall, from: -38, to: 38, count: 4, offset: 20}
sunset:
  about: A low sun and long shadows.
  name: "{} at Sunset"
  Environment:
    sky: "#4a4fb0"
    horizon: "#ffb27a"
    sunlight: "#ffd2a1"
    shade: "#8a76b8"
    rim: "#ffc98a"
    sun_angle: 115
    sun_height: 16
    stars: 0
other:
  about: The same park, for you to change.
  name: "{} II"
