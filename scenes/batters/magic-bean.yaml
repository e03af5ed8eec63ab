extends: cast/batter.yaml

Batter:
  name: Magic Bean
  blurb: Was swapped for a cow, and has been growing ever since.
  power: 0.98
  trajectory: high
Talent:
  name: Overnight Growth
  blurb: Holding LIFT costs him no power. On the Tour he scores +5 feet for each earlier score.
  on_contact: {holding: lift, speed: 1.064}
  triggers: [{per: {count: plays}, feet: 5}]
  unlock: {how: Win a Tour., measure: stake}

params: {skin: "#8f7bff", spots: "#ffe066", markings: mottle, trim: "#ffe066", shirt: "#2b2f55", hat: cast/hats/sprout.yaml, hat_color: "#5fc247", wood: "#5fc247"}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.901, 0]}, Mesh: {size: [0.66, 1.48, 0.66]}}
  Torso/Clothes: {Transform: {scale: [1, 1.23, 1]}}
  Torso/Head:
    Transform: {position: [0, 1.31, 0]}
