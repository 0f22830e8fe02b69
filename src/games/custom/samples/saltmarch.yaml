# The Saltmarch: six lords contend for an island and its abbey. For 2 to 6 houses, over 10 turns.
# Armies have no roster: each battle's briefing gives the points, and you bring any list of that size.
words: { place: territory, force: banner, unit: regiment, money: crowns }

rules:
  forces: banners
  battle_points: 1500
  support_points: 200
  fortify_points: 200
  underdog_points: 25
  places_per_banner: 3
  stack: 1
  money: 20
  # Of five houses, the three that have a neighbour on each side start with some score.
  handicap: 125
  last_turn: 10

grid: hex 7x7
every_place: { score: 1 }

features:
  sea: { blocked: yes }
  castle: { defence: 400 }
  hills: { defence: 150 }
  marsh: { halt: 2 }
  market: { income: 20 }
  palisade: { price: 80, defence: 150 }
  shrine: { price: 160, score: 1 }
  flood: { halt: 4 }

places:
  # A castle that no house takes keeps its guard.
  Northwatch: { cell: D1, home: yes, score: 2, income: 20, guard: 1500, features: [castle] }
  Gullhaven: { cell: G3, home: yes, score: 2, income: 20, guard: 1500, features: [castle] }
  Eastmere: { cell: G6, home: yes, score: 2, income: 20, guard: 1500, features: [castle] }
  Southgate: { cell: D7, home: yes, score: 2, income: 20, guard: 1500, features: [castle] }
  Wrackham: { cell: A6, home: yes, score: 2, income: 20, guard: 1500, features: [castle] }
  Westerly: { cell: A3, home: yes, score: 2, income: 20, guard: 1500, features: [castle] }
  # Each market town lies between two castles.
  Brinewick: { cell: E3, score: 2, features: [market], note: Fight among the houses of a small town. }
  Cockle: { cell: F4, score: 2, features: [market], note: Fight among the houses of a small town. }
  Eelby: { cell: E6, score: 2, features: [market], note: Fight among the houses of a small town. }
  Samphire: { cell: C6, score: 2, features: [market], note: Fight among the houses of a small town. }
  Tidewell: { cell: B4, score: 2, features: [market], note: Fight among the houses of a small town. }
  Panhouse: { cell: C3, score: 2, features: [market], note: Fight among the houses of a small town. }
  Salt Abbey:
    cell: D4
    score: 5
    guard: 1000
    note: The abbey stands at the centre of the table. Whoever holds it at the end wins.
  D3: { features: [hills] }
  E4: { features: [hills] }
  E5: { features: [hills] }
  D5: { features: [hills] }
  C5: { features: [hills] }
  C4: { features: [hills] }
  E2: { features: [marsh] }
  G4: { features: [marsh] }
  F6: { features: [marsh] }
  C7: { features: [marsh] }
  A5: { features: [marsh] }
  B2: { features: [marsh] }
  A1: { score: 0, features: [sea] }
  B1: { score: 0, features: [sea] }
  C1: { score: 0, features: [sea] }
  E1: { score: 0, features: [sea] }
  F1: { score: 0, features: [sea] }
  G1: { score: 0, features: [sea] }
  A2: { score: 0, features: [sea] }
  G2: { score: 0, features: [sea] }
  A7: { score: 0, features: [sea] }
  B7: { score: 0, features: [sea] }
  F7: { score: 0, features: [sea] }
  G7: { score: 0, features: [sea] }

results:
  victory: { loser: retreats, money: 10, counters: { Renown: 1 } }
  massacre: { loser: destroyed, score: 1, money: 20, counters: { Renown: 3 } }

counters: [Renown]

events:
  - { name: Fair weather, text: The roads are dry., weight: 5 }
  - { name: Spring tide, text: The sea comes over the dykes., weight: 2, feature: flood, place: random, turns: 2 }
  - { name: Alms, text: The abbot takes pity on the poorest lord., weight: 2, money: 40, to: last }
  - { name: Salt tax, text: The crown remembers its greatest vassal., weight: 1, money: -30, to: leader }
  - { name: Wreck, text: A merchantman breaks up on the shore., weight: 1, money: 40, to: random }
