# The editor's catalogue shows each field's colours in this.
extends: workshop/bare-park.yaml
overrides:
  Cameras/Aerial: {Transform: {position: [0, 26, 14]}, Camera: {look_at: [0, 0, -30]}}
