# It is seen from close behind, so it is rounder than a fielder, and wears its cap backward.
extends: cast/fielder.yaml
params: {skin: "#f2c744", sides: 22, few: 12}
overrides:
  Torso/Skin: {Mesh: {shine: 0.2}}
  Torso/Shirt: {Mesh: {points: [[0, 0.14], [0.16, 0.17], [0.29, 0.27], [0.36, 0.43], [0.365, 0.6], [0.35, 0.79], [0.32, 0.81]]}}
  LeftFoot: {Mesh: &shoe {points: [[0.5, 0], [0.47, 0.4], [0.3, 0.82], [0, 1]]}}
  RightFoot: {Mesh: *shoe}
  Torso/Head/Cap:
    Transform: {rotation: [0, 180, 0]}
    Mesh: {points: [[0.35, 0.13], [0.345, 0.2], [0.315, 0.28], [0.25, 0.355], [0.14, 0.405], [0, 0.42]], shine: 0.5}
    children:
      Button: {Transform: {position: [0, 0.425, 0]}, Mesh: {shape: sphere, size: 0.07, segments: 8}}
  Torso/Head/Cap/Peak: {Transform: {position: [0, 0.16, 0.3]}, Mesh: {shape: sphere, size: [0.48, 0.06, 0.44], outline: 1.3}}
  OtherHand:
    children:
      Thumb:
        Transform: {position: [-0.19, -0.02, 0.02], rotation: [0, 0, 28]}
        Mesh: {shape: sphere, size: [0.15, 0.3, 0.17], color: $mitt, outline: 1.3, segments: 10}
      Cuff:
        Transform: {position: [0, -0.14, -0.08]}
        Mesh: {shape: sphere, size: [0.24, 0.16, 0.2], outline: 1.3, segments: 10}
  Hand: {Mesh: {outline: 1.3}}
