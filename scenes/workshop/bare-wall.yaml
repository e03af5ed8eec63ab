# The editor's catalogue shows each style of wall in this.
extends: workshop/bare-park.yaml
overrides:
  Cameras/Aerial: {Transform: {position: [-4, 2.5, -112]}, Camera: {look_at: [0, 1.5, -122], near: 1}}
