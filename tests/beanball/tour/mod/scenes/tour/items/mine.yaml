snowball:
  name: Snowball
  blurb: A thousand times more for each score.
  rarity: rare
  price: 1
  triggers: [{per: {over: -20}, times: 1000, compounds: true}, {per: {over: -60}, feet: 1000}]
