rounds:
  - {park: quarry, quota: 1, outs: 20}
  - {park: farmyard, quota: 1, outs: 20, boss: true}
