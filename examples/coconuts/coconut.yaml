Mesh: {shape: sphere, size: 0.42, color: "#7b4a2a", pattern: speckle, pattern_size: 0.4, outline: 1.5}
Collider: {}
RigidBody: {mass: 6, bounce: 0.3}
