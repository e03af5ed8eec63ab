# Items that pay for poor contact.

corked-handle:
  name: Cork Grip
  blurb: WEAK contact flies true and 12% harder, and any contact but PERFECT scores +1000 feet.
  rarity: common
  price: 13
  color: "#c89f6d"
  build: scrappy
  on_contact: {zones: [sour], speed: 1.12, launch: [22, 34]}
  triggers: [{unless: {grades: [perfect]}, feet: 1000}]

warning-track:
  name: Wall Scraper
  blurb: An out that lands within 45 feet of the wall still scores, for the items to its right.
  rarity: common
  price: 14
  color: "#d9825b"
  build: scrappy
  triggers: [{when: {results: [out], short_by: 45 ft}, scores: carry}]
