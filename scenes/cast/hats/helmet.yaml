extends: cast/hats/cap.yaml
overrides:
  Crown: {Transform: {position: [0, 0.275, -0.01]}, Mesh: {size: [0.7, 0.27, 0.7], shine: 0.9}}
  Peak: {Mesh: {size: [0.46, 0.05, 0.36], shine: 0.6}}
  Badge: {Transform: {position: [0, 0.285, 0.287]}}
remove: [Button]
entities:
  EarFlap:
    Transform: {position: [0.31, 0.07, -0.04]}
    Mesh: {shape: sphere, size: [0.1, 0.28, 0.27], color: $color, shine: 0.9, outline: 1.6, segments: 14}
