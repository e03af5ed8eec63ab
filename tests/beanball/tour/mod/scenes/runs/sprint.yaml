name: Sprint
tour:
  parks: {sandlot-field: {factor: 1}, farmyard: {factor: 1}, quarry: {boss: the-foreman, factor: 1}}
  goals: [500, 900]
  rounds: [1, 1.5]
  endless: 2
  outs: 15
  slots: 5
  wage: 60
  most_outs_paid: 10
  shop: {shelf: 4, odds: {common: 6, uncommon: 3, rare: 1}, buys_back: 50%, reroll: 40, reroll_rises: 20}
  prizes:
    treasure: {name: Treasure, blurb: A rare item., gift: rare, coins: 7, outs: 2}
  stakes:
    - {name: Low, blurb: As it comes.}
    - {name: High, blurb: Harder., goals: 2, prices: 2, outs: -3, rule_in_every_round: true}
