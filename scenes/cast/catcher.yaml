# It is seen from close behind, so it is rounder than a fielder, and wears its cap backward.
extends: cast/fielder.yaml
params: {skin: "#f2c744", sides: 22, few: 12}
overrides:
  Torso/Skin: {Mesh: {shine: 0.2}}
  Torso/Head/Cap:
    Transform: {rotation: [0, 180, 0]}
    Mesh: {points: [[0.35, 0.13], [0.345, 0.2], [0.315, 0.28], [0.25, 0.355], [0.14, 0.405], [0, 0.42]], shine: 0.5}
    children:
      Button: {Transform: {position: [0, 0.425, 0]}, Mesh: {shape: sphere, size: 0.07, segments: 8}}
  Torso/Head/Cap/Peak: {Transform: {position: [0, 0.16, 0.3]}, Mesh: {shape: sphere, size: [0.48, 0.06, 0.44], outline: 1.3}}
  Hand: {Mesh: {outline: 1.3}}
