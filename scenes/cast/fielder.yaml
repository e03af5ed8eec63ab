# A bean of few triangles, since there are many and they are seen from afar. Its parts are named as in bean.yaml.
params: {skin: "#8fd14f", shirt: "#39477f", trim: "#3f7fd6", mitt: "#b86f35", sides: 10, few: 6}

entities:
  Torso:
    children:
      Skin:
        Mesh: {shape: lathe, points: [[0.335, 0.7], [0.335, 1.13], [0.29, 1.3], [0, 1.44]], color: $skin, shine: 0.3, outline: &ink 1.3, segments: $sides}
      Shirt:
        Mesh: {shape: lathe, points: [[0, 0.14], [0.25, 0.22], [0.365, 0.45], [0.35, 0.79], [0.32, 0.81]], color: $shirt, outline: *ink, segments: $sides}
      Head:
        Transform: {position: [0, 1.1, 0]}
        children:
          Eyes:
            children:
              Left:
                Transform: {position: [0.125, 0, 0.295], rotation: [0, 22, 0]}
                Mesh: &eye {shape: sphere, size: [0.19, 0.23, 0.09], glow: 0.6, segments: $few, shadow: false}
                children:
                  Pupil: &pupil
                    Transform: {position: [0, 0, 0.052], rotation: [90, 0, 0]}
                    Mesh: {shape: disc, size: [0.1, 1, 0.135], color: "#1d1a33", segments: 8, shadow: false}
              Right:
                Transform: {position: [-0.125, 0, 0.295], rotation: [0, -22, 0]}
                Mesh: *eye
                children: {Pupil: *pupil}
          Mouth:
            Transform: {position: [0, -0.19, 0.342], rotation: [90, 0, 0]}
            children:
              Smile:
                Mesh: &lips {shape: plane, points: [[-0.09, -0.03], [0.09, -0.03], [0.05, 0.03], [-0.05, 0.03]], color: "#4a1f2a", shadow: false}
              Frown: {visible: false, Transform: {rotation: [0, 180, 0], scale: [0.9, 1, 0.6]}, Mesh: *lips}
              Shout: {visible: false, Mesh: {shape: disc, size: [0.17, 1, 0.15], color: "#4a1f2a", segments: 8, shadow: false}}
          Cap:
            Mesh: {shape: lathe, points: [[0.35, 0.15], [0.32, 0.29], [0.19, 0.39], [0, 0.42]], color: $trim, outline: *ink, segments: $sides}
            children:
              Peak:
                Transform: {position: [0, 0.19, 0.3], rotation: [-8, 0, 0]}
                Mesh: {shape: cylinder, size: [0.48, 0.04, 0.44], color: $trim, segments: $few}
  Hand:
    Mesh: {shape: sphere, size: 0.2, segments: $few}
  OtherHand:
    Mesh: {shape: sphere, size: [0.4, 0.42, 0.26], color: $mitt, outline: *ink, segments: $few}
  LeftFoot:
    Mesh: &shoe {shape: lathe, points: [[0.5, 0], [0.38, 0.7], [0, 1]], size: [0.25, 0.17, 0.4], color: $trim, segments: $few}
  RightFoot:
    Mesh: *shoe
  Shadow:
    Mesh: {shape: disc, size: 1.15, color: "#14122a", opacity: 0.3, feather: 0.6, layer: 10, segments: 8}
