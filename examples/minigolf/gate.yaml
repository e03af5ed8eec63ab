params: {color: "#ffd447", start: 0}

entities:
  Track: {Mesh: {shape: plane, size: [4, 1, 0.12], color: "#2b9149", layer: 1}}
  Block:
    Mesh: {size: [1.5, 0.6, 0.45], round: 0.14, color: $color, shine: 0.5, outline: 1}
    Collider: {}
    Animation:
      playing: slide
      time: $start
      clips:
        slide:
          loop: true
          keys:
            - {at: 0, position: [-0.85, 0.26, 0]}
            - {at: 1.2, position: [0.85, 0.26, 0]}
            - {at: 1.8, position: [0.85, 0.26, 0]}
            - {at: 3, position: [-0.85, 0.26, 0]}
            - {at: 3.6, position: [-0.85, 0.26, 0]}
