# The rounds of a run, in order. The difficulty multiplies each quota (tuning/difficulty.yaml).
outs: 6
rounds:
  - {park: sandlot-field, quota: 2}
  - {park: sandlot-field, quota: 3, boss: true}
  - {park: farmyard, quota: 4}
  - {park: farmyard, quota: 4, boss: true}
  - {park: windy-city-yard, quota: 4}
  - {park: windy-city-yard, quota: 5, boss: true}
  - {park: midnight-yard, quota: 5}
  - {park: midnight-yard, quota: 5, boss: true}
  - {park: moon-stadium, quota: 6}
  - {park: moon-stadium, quota: 7, boss: true}

daily:                     # each day draws one from each list
  batters: [peapod, baked-bean, string-bean, pinto]
  difficulties: [normal, normal, medium]
