# Which cameras show which hit: see components/shots.py. Lengths are metres.
angles:
  behind_plate: &behind_plate {at: plate, places: [[0, 4, 4.3]], fov: 50, spans: 32}
  skimming: &skimming {at: landing, places: [[7, 4, 21], [9, 6, 16], [6, 11, 12]], spans: 12}
  low: &low {at: landing, places: [[-8, -0.2, 18], [-12, 0, 12], [-14, 0, -2], [-10, 7, 12]], fov: 40, spans: 9, lead: 1}
  over_the_grass: &over_the_grass {at: landing, places: [[9, 4.5, 27], [12, 8, 18], [8, 14, 10]], fov: 54, spans: 10, climb: 0.65}
  from_above: &from_above {at: landing, places: [[12, 4.5, 27], [14, 10, 18]], fov: 58, spans: 10, climb: 1.2}
  to_the_wall: &to_the_wall
    {at: wall, places: [[9, 7, 30], [14, 14, 24], [12, 22, 14], [18, 20, -2], [20, 22, -24], [6, 34, -8]],
     fov: 50, spans: 22, headroom: 2, climb: 0.5}
  off_the_wall: &off_the_wall {at: landing, places: [[10, 3, 27], [14, 8, 18]], fov: 50, spans: 17, climb: 0.5}
  toward_the_wall: &toward_the_wall {at: wall, places: [[14, 10, 42], [14, 22, 36]], fov: 50, climb: 0.45}
  seats: &seats
    {at: landing, places: [[12, 2.5, 24], [17, 3, -17], [17, 10, 16], [13, 9, -22], [8, 28, 8]], fov: 54, spans: 14, lead: 1.1}
  at_the_target: &at_the_target {at: target, places: [[10, 1, 22], [15, 5, 15], [6, 9, 26], [12, 16, 10]], fov: 50, spans: 23, lead: 0.9}
  after_them: &after_them
    {at: wall, places: [[4, 12, 38], [8, 22, 32], [5, 34, 22]], fov: 46, spans: 26, headroom: 2, climb: 0.35}
  over_them: &over_them {at: landing, places: [[4, 8, 26], [8, 14, 18]], fov: 50, spans: 14, climb: 0.6}
  at_the_toy: &at_the_toy {at: toy, places: [[16, 5, 22], [20, 10, 8], [8, 14, 24], [18, 8, -16], [8, 26, 12]], fov: 54, lead: 0.8}
  at_the_exit: &at_the_exit {at: exit, places: [[21, 1, -5], [20, 5, 9], [16, 6, -18], [8, 12, 26]], fov: 54, lead: 0}
  at_the_bonus: &at_the_bonus
    {at: bonus, places: [[13, 8, 27], [22, 10, 16], [9, 17, 25], [20, 12, -18], [8, 28, 12]], fov: 50, spans: 23, headroom: 1, lead: 1.3}
  with_the_ball: &with_the_ball {at: ball, places: [[4, 2.5, 8], [7, 6, 10], [10, 12, 6], [4, 22, 12]], fov: 54}
  once_more: &once_more
    {at: highlight, places: [[-17, 7, 25], [-24, 9, 12], [-9, 16, 25], [-20, 10, -16], [-8, 28, 12]], fov: 50, spans: 25}
  at_the_split: &at_the_split {at: highlight, places: [[-5, 5, 11], [-4, 12, 10]], fov: 44}
  hero: &hero {at: batter, places: [[3.6, 0.55, -1.7]], fov: 40, headroom: 0.3}
  head_on: &head_on {at: batter, places: [[2.8, 1.3, -5.4]], fov: 28, headroom: 0.2}
  close: &close {at: landing, places: [[-12, 4, 17], [-11, 10, 13], [-14, 12, -8], [-9, 18, 10], [-5, 28, 4]], fov: 44, spans: 10}
  across: &across {at: landing, places: [[-15, -1, 19], [-13, 6, 16], [-16, 12, -6], [-9, 18, 10]], fov: 44, spans: 16}
  reverse: &reverse {at: landing, places: [[-10, 4, -16], [-17, 7, -4], [-12, 14, -10], [-12, 8, 12], [-6, 26, -4]], fov: 48, spans: 11}

hits:
  split_home_run:
    when: {balls: [2, 8], home_run: [1, 1]}
    live: [*after_them]
    replay: [*hero, *at_the_split]
  split:
    when: {balls: [2, 8], fair: [1, 1]}
    live: [*over_them]
    replay: [*hero, *at_the_split]
  teleport:
    when: {teleports: [1, 1000]}
    live: [*toward_the_wall, *at_the_toy, *at_the_exit, *at_the_bonus, *with_the_ball, *seats]
    replay: [*hero, *once_more]
  toy:
    when: {toys: [1, 1000]}
    live: [*toward_the_wall, *at_the_toy, *at_the_bonus, *with_the_ball, *seats]
    replay: [*hero, *once_more]
  bonus:
    when: {bonuses: [1, 1000]}
    live: [*toward_the_wall, *at_the_bonus, *with_the_ball, *seats]
    replay: [*hero, *once_more]
  near_thing:
    when: {from_target: [0, 2]}
    live: [*toward_the_wall, *at_the_target, *close]
    replay: [*head_on, *across]
  foul:
    when: {fair: [0, 0]}
    live: [*behind_plate]
    replay: [*hero, *close]
  steered_home_run:              # the chase stays inside the park, from where the wall could hide the landing
    when: {home_run: [1, 1], steers: [1, 1000]}
    live: [*toward_the_wall, *seats]
    replay: [*hero, *close]
  sent_on_home_run:
    when: {home_run: [1, 1], turns: [1, 1000], beyond_wall: [22, 10000]}
    live: [*toward_the_wall, *with_the_ball, *seats]
    replay: [*hero, *close]
  long_home_run:
    when: {home_run: [1, 1], beyond_wall: [22, 10000]}
    live: [*toward_the_wall, *seats]
    replay: [*hero, *close]
  home_run:
    when: {home_run: [1, 1]}
    live: [*to_the_wall]
    replay: [*hero, *close]
  wall_ball:
    when: {beyond_wall: [-0.5, 0.5]}
    live: [*off_the_wall]
    replay: [*head_on, *close]
  grounder:
    when: {carry: [0, 45], apex: [0, 5]}
    live: [*skimming]
    replay: [*head_on, *reverse]
  liner:
    when: {apex: [0, 11]}
    live: [*skimming, *low]
    replay: [*head_on, *reverse]
  pop_up:
    when: {carry: [0, 75], apex: [25, 10000]}
    live: [*from_above]
    replay: [*hero, *close]
  fly:
    live: [*over_the_grass]
    replay: [*hero, *close]
