# What the editor's Variant button offers. An override is left out if the park has no such entity.
night:
  about: Under the moon, with lit windows and floodlights along the wall.
  name: "{} at Night"
  tints: {grass: "#238f94", grass_dark: "#1a7384", dirt: "#8f7ab8", dirt_dark: "#6a5a9c"}  # mixed into the park's own
  lamplight: "#ffcf66"
  Environment: {sky: "#080a33", horizon: "#3d4aa6", sunlight: "#b8c4ff", shade: "#4d529c", rim: "#a8f0ff", sun_glare: 0, haze: 700, stars: 1400}
  overrides:
    Clouds: {params: {color: "#4a55a8"}}
    Hills: {Mesh: {color: "#23406a"}}
    Ground: {Mesh: {color: "#2c6078", accent: "#27456a"}}
  entities:
    Moon: {instance: props/night/moon.yaml, Transform: {position: [-420, 330, -1700], rotation: [10, 14, 0], scale: 230}}
    Floodlights: {instance: props/light-tower.yaml, repeat: {along: Wall, from: -38, to: 38, count: 4, offset: 20}}
    Lanterns: {instance: props/night/lantern.yaml, repeat: {along: Wall, from: -44, to: 44, count: 8, offset: 1.5}, Transform: {scale: 1.2}}
sunset:
  about: A low sun and long shadows.
  name: "{} at Sunset"
  Environment: {sky: "#4a4fb0", horizon: "#ffb27a", sunlight: "#ffd2a1", shade: "#8a76b8", rim: "#ffc98a", sun_angle: 115, sun_height: 16, stars: 0}
  overrides:
    Clouds: {params: {color: "#ffc9b0"}}
other:
  about: The same park, for you to change. Each is a new one.
  name: "{} II"
