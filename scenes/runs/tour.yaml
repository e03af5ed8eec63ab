# The Tour. docs/tour.md says what each key does. The difficulty multiplies each goal (tuning/difficulty.yaml).
name: The Tour
blurb: Eight parks, each with a boss. Buy items that make your home runs score more.

daily:                       # each day draws one from each list
  batters: [peapod, baked-bean, string-bean, pinto]
  difficulties: [normal]

tour:
  parks:                     # it starts in the first
    sandlot-field: {factor: 1, boss_factor: 1.25}
    farmyard: {factor: 0.5, boss_factor: 0.75, why: Short fences}
    windy-city-yard: {factor: 1, boss_factor: 1.5}
    midnight-yard: {factor: 1.5, boss_factor: 5, why: Heavy air, outs: 12}
    moon-stadium: {factor: 0.75, boss_factor: 1.25, why: Low gravity}
    quarry: {boss: the-foreman, factor: 0.75, boss_factor: 0.9, why: Thin air}
    frozen-pond: {boss: the-yeti, factor: 1.5, boss_factor: 1.75, why: Head wind, outs: 2}
    volcano: {boss: madame-magma, factor: 0.8, boss_factor: 1.5, why: Thin air}
  goals: [1400, 10000, 65000, 260000, 670000, 1400000, 2700000, 4600000]
  rounds: [1, 1.4]
  endless: 2

  outs: 13
  slots: 5
  wage: 8
  most_outs_paid: 8
  shop:
    shelf: 4
    odds: {common: 64, uncommon: 30, rare: 6}
    buys_back: 50%
    reroll: 4
    reroll_rises: 2
    kin: 25%
    pocket: 3
    level_price: 1
    more_slots: [50]

  prizes:
    purse: {name: Fat Purse, blurb: 25 coins., coins: 25}
    parcel: {name: Parcel, blurb: The next shop gives away an uncommon item. 8 coins., gift: uncommon, coins: 8}
    treasure: {name: Treasure Chest, blurb: The next shop gives away a rare item., gift: rare}
    stamina: {name: Second Wind, blurb: Two more outs in every round., outs: 2}
    coupons: {name: Coupon Book, blurb: Items cost 15% less., prices: 0.85}
    big-shelf: {name: Bigger Shelf, blurb: Every shop shows one more item., shelf: 1}
    free-spin: {name: Free Spin, blurb: Every shop's first reroll is free., free_rerolls: 1}
    sponsor: {name: Sponsor, blurb: Every round pays 3 more coins., wage: 3}
    home-crowd: {name: Home Crowd, blurb: Every goal is 8% lower., goals: 0.92}

  stakes:
    - {name: Backyard, blurb: The Tour as it comes.}
    - {name: Little League, blurb: Goals are 50% higher., goals: 1.5}
    - {name: Minors, blurb: Items cost 25% more., prices: 1.25}
    - {name: Majors, blurb: Six outs fewer in every round., outs: -6}
    - {name: Hall of Fame, blurb: A boss's rule holds in both of a park's rounds. Goals are 3 times as high., rule_in_every_round: true, goals: 3}
