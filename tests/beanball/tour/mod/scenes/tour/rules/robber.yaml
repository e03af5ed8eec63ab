robber:
  name: Robber
  blurb: A home run that clears the wall by less than 15 feet is an out.
  goal: 0.5
  from_park: 99
  triggers: [{when: {clears_by: 15 ft}, void: true, cost: out}]
