Mesh: {shape: sphere, size: 0.3, color: "#ffffff", glow: 0.35, shine: 0.8, outline: 1.5}
Body: {bounce: 0.72, friction: 2.2}
