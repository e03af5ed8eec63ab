# Every character's body. It faces +z, and its hands and feet float, so any build can strike any pose.
params:
  skin: "#8fd14f"
  spots: "#6fb53a"
  markings: none
  shirt: "#fffdf4"
  trim: "#e8503f"
  cloth: none
  hat: cast/hats/cap.yaml
  hat_color: $trim
  gloves: "#ffffff"
  shoes: $trim
  brows: "#3a2a2a"
  glare: 0                     # degrees that the brows slant: above 0 is fierce

entities:
  Torso:
    children:
      Skin:
        Transform: {position: [0, 0.81, 0]}
        Mesh: {shape: capsule, size: [0.66, 1.3, 0.66], color: $skin, accent: $spots, pattern: $markings, pattern_size: 0.7, shine: 0.3, outline: &ink 1.6, segments: 24}
      Clothes:
        children:
          Shirt:
            Mesh:
              shape: lathe
              points: [[0, 0.14], [0.16, 0.17], [0.29, 0.27], [0.36, 0.43], [0.365, 0.6], [0.345, 0.8], [0.3, 0.82]]
              color: $shirt
              accent: $trim
              pattern: $cloth
              pattern_size: 0.28
              outline: *ink
              segments: 24
          Collar:
            Transform: {position: [0, 0.8, 0]}
            Mesh: {shape: cylinder, size: [0.715, 0.06, 0.715], color: $trim, segments: 24}
          Belt:
            Transform: {position: [0, 0.44, 0]}
            Mesh: {shape: cylinder, size: [0.745, 0.05, 0.745], color: "#2b2f55", segments: 24}
      Head:
        Transform: {position: [0, 1.13, 0]}
        children:
          Eyes:
            Transform: {position: [0, -0.01, 0]}
            children:
              Left: {instance: cast/eye.yaml, Transform: {position: [0.12, 0, 0.295], rotation: [0, 22, 0]}}
              Right: {instance: cast/eye.yaml, Transform: {position: [-0.12, 0, 0.295], rotation: [0, -22, 0]}}
          Brows:
            children:
              Left:
                Transform: {position: [0.125, 0.115, 0.31], rotation: [0, 22, $glare]}
                Mesh: &brow {shape: sphere, size: [0.15, 0.035, 0.05], color: $brows, segments: 8}
              Right:
                Transform: {position: [-0.125, 0.115, 0.31], rotation: [0, 158, $glare]}
                Mesh: *brow
          Cheeks:
            repeat: {layout: ring, count: 2, radius: 0.322, from: 138, to: 222}
            Transform: {position: [0, -0.13, 0]}
            Mesh: {shape: sphere, size: [0.1, 0.06, 0.03], color: "#ff8f8f", segments: 8, shadow: false}
          Mouth:               # one shows at a time, by the pose's mood
            Transform: {position: [0, -0.18, 0.322]}
            children:
              Smile:
                Transform: {position: [0, 0.055, 0], rotation: [90, 0, 0]}
                Mesh: &lips {shape: torus, size: [0.19, 0.03, 0.19], arc: 130, color: "#4a1f2a", segments: 8, shadow: false}
              Frown:
                visible: false
                Transform: {position: [0, -0.07, 0], rotation: [-90, 0, 0]}
                Mesh: *lips
              Set:
                visible: false
                Mesh: {shape: sphere, size: [0.11, 0.03, 0.04], color: "#4a1f2a", segments: 8, shadow: false}
              Shout:
                visible: false
                Mesh: {shape: sphere, size: [0.17, 0.14, 0.05], color: "#4a1f2a", segments: 14, shadow: false}
                children:
                  Tongue:
                    Transform: {position: [0, -0.033, 0.012]}
                    Mesh: {shape: sphere, size: [0.1, 0.06, 0.04], color: "#ff6f7f", segments: 8, shadow: false}
          Hat: {instance: $hat, params: {color: $hat_color}}
  Hand:
    Mesh: &hand {shape: sphere, size: 0.18, color: $gloves, outline: *ink, segments: 14}
  OtherHand:
    Mesh: *hand
  LeftFoot:
    children:
      Shoe: &shoe
        Transform: {position: [0, 0.075, 0.06]}
        Mesh: {shape: dome, size: [0.23, 0.15, 0.38], color: $shoes, shine: 0.4, outline: *ink, segments: 14}
  RightFoot:
    children:
      Shoe: *shoe
  Shadow:
    Mesh: {shape: disc, size: 1.15, color: "#14122a", opacity: 0.3, feather: 0.6, layer: 10, segments: 10}
