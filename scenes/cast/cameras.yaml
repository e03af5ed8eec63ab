# Which cameras show which hit: see components/shots.py. Lengths are metres.
angles:
  behind_plate: &behind_plate {at: plate, places: [[0, 3.2, 4.3]]}
  skimming: &skimming {at: landing, places: [[7, 3.4, 20], [9, 6, 16], [6, 11, 12]], spans: 12}
  low: &low {at: landing, places: [[-6, 1.1, 17], [-12, 1.3, 12], [-14, 1.5, -2], [-10, 7, 12]], fov: 40, spans: 9, lead: 1}
  over_the_grass: &over_the_grass {at: landing, places: [[9, 4.5, 21], [12, 8, 16], [8, 14, 10]], fov: 50, spans: 10, climb: 0.6}
  to_the_wall: &to_the_wall
    {at: wall, places: [[9, 7, 30], [14, 14, 24], [12, 22, 14], [18, 20, -2], [8, 30, 0]], fov: 50, spans: 24, climb: 0.5}
  toward_the_wall: &toward_the_wall {at: wall, places: [[14, 10, 42], [14, 22, 36]], fov: 50, climb: 0.45}
  seats: &seats
    {at: landing, places: [[11, 4, -17], [17, 7, -8], [18, 8, 9], [12, 17, -14], [8, 26, 8]], fov: 52, spans: 14, lead: 1.5}
  at_the_target: &at_the_target {at: target, places: [[10, 1, 17], [15, 5, 12], [6, 9, 22]], fov: 48, spans: 15, lead: 0.9}
  hero: &hero {at: plate, places: [[2.9, 0.6, -2.9]], fov: 42, follows: 0}
  over_the_shoulder: &over_the_shoulder {at: plate, places: [[3.3, 0.8, 0.6]], fov: 48, follows: 0.5}
  close: &close {at: landing, places: [[-11, 3.5, 8], [-12, 7, -6], [-9, 13, 9], [-5, 20, 4]], fov: 44, spans: 10}
  reverse: &reverse {at: landing, places: [[-8, 3, -12], [-14, 6, -3], [-11, 12, -9], [-6, 20, -4]], fov: 48, spans: 11}

hits:
  near_thing:
    when: {from_target: [0, 3]}
    live: [*toward_the_wall, *at_the_target, *close]
    replay: [*over_the_shoulder, *close]
  foul:
    when: {fair: [0, 0]}
    live: [*behind_plate]
    replay: [*hero, *close]
  long_home_run:
    when: {home_run: [1, 1], beyond_wall: [22, 10000]}
    live: [*toward_the_wall, *seats]
    replay: [*hero, *close]
  home_run:
    when: {home_run: [1, 1]}
    live: [*to_the_wall]
    replay: [*hero, *reverse]
  grounder:
    when: {carry: [0, 45], apex: [0, 5]}
    live: [*skimming]
    replay: [*over_the_shoulder, *reverse]
  liner:
    when: {apex: [0, 11]}
    live: [*skimming, *low]
    replay: [*over_the_shoulder, *reverse]
  fly:
    live: [*over_the_grass]
    replay: [*hero, *close]
