extends: cast/pitcher.yaml

Pitcher:
  name: The Phantom
  blurb: Three balls leave his hand. One has a shadow.
  speed: 0.8
  mix: {fastball: 3, slider: 2, changeup: 1, curveball: 1}
Decoys: {count: 2}

params: {skin: "#a99be0", shirt: "#241d3d", trim: "#c2304a", hat: cast/hats/brimmed.yaml, hat_color: "#3a2f63", shoes: "#241d3d", glare: 22}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.901, 0]}, Mesh: {size: [0.607, 1.48, 0.607]}}
  Torso/Clothes: {Transform: {scale: [0.92, 1.29, 0.92]}}
  Torso/Head:
    Transform: {position: [0, 1.34, 0], scale: 0.92}
    children:
      Mask:
        Mesh: {shape: cylinder, size: [0.672, 0.24, 0.672], arc: 150, color: "#241d3d", segments: 20}
  Torso/Head/Hat/Brim: {Mesh: {size: [0.85, 0.06, 0.85]}}
  Torso/Head/Hat/Brim/Crown: {Transform: {position: [0, 0.27, 0]}, Mesh: {size: [0.5, 0.54, 0.5], taper: 1.15}}
  Torso:
    children:
      Cape: {instance: cast/cape.yaml}
