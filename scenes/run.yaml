# Classic's rounds, in order. The difficulty multiplies each quota (tuning/difficulty.yaml).
name: Classic
blurb: Five parks, their bosses and a shop. Each round asks for home runs.
rounds:
  - {park: sandlot-field, quota: 3, outs: 15}
  - {park: sandlot-field, quota: 3, outs: 15, boss: true}
  - {park: farmyard, quota: 4, outs: 12}
  - {park: farmyard, quota: 5, outs: 12, boss: true}
  - {park: windy-city-yard, quota: 5, outs: 12}
  - {park: windy-city-yard, quota: 6, outs: 12, boss: true}
  - {park: midnight-yard, quota: 5, outs: 12}
  - {park: midnight-yard, quota: 4, outs: 12, boss: true}
  - {park: moon-stadium, quota: 8, outs: 10}
  - {park: moon-stadium, quota: 10, outs: 10, boss: true}

daily:                     # each day draws one from each list
  batters: [peapod, baked-bean, string-bean, pinto]
  difficulties: [normal, normal, medium]
