# A live scoreboard, 26 m wide and 20 m high on its legs.
params: {frame: "#f6efdc", face: "#1f4d3a", legs: "#7b5a3c", title: "#ffffff", digits: "#ffd447", glow: 0.9}

entities:
  Legs:
    repeat: {layout: row, count: 2, step: [18, 0, 0]}
    Transform: {position: [-9, 5, -0.9]}
    Mesh: {size: [1.1, 10, 1.1], color: $legs}
    Collider: {}
  Board:
    Transform: {position: [0, 13.5, 0]}
    Mesh: {size: [26, 13, 1.4], round: 0.6, color: $frame}
    Collider: {surface: metal}
    children:
      Face:
        Transform: {position: [0, 0, 0.5]}
        Mesh: {size: [24.6, 11.6, 0.6], round: 0.3, color: $face}
        children:
          Name:
            Transform: {position: [0, 3.9, 0.32]}
            Sign: {height: 2.7, width: 22.5, color: $title, glow: $glow}
            Readout: {shows: park}
          HomeRunsTitle:
            Transform: {position: [-8, 0.9, 0.32]}
            Sign: &title {text: HR, height: 1.7, color: $title, glow: $glow}
          HomeRuns:
            Transform: {position: [-8, -2.6, 0.32]}
            Sign: &digits {height: 4.6, width: 6.6, color: $digits, glow: $glow}
            Readout: {shows: home-runs}
          OutsTitle:
            Transform: {position: [-1.2, 0.9, 0.32]}
            Sign: {<<: *title, text: OUTS}
          Outs:
            Transform: {position: [-1.2, -2.6, 0.32]}
            Sign: *digits
            Readout: {shows: outs}
          LongestTitle:
            Transform: {position: [7, 0.9, 0.32]}
            Sign: {<<: *title, text: LONGEST}
          Longest:
            Transform: {position: [7, -2.6, 0.32]}
            Sign: {<<: *digits, width: 8.6}
            Readout: {shows: longest}

connections:
  - {signal: home_run, target: Board/Face/HomeRuns, action: flash, with: {color: "#ffffff", times: 6, seconds: 3}}
