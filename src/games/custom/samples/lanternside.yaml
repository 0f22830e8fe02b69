# Lanternside: gangs fight for a city by night. For 2 to 6 houses, over at most 10 turns.
# Nothing stands on the map. Each turn a gang attacks one district next to its own, in secret.
words: { place: district, force: crew, unit: fighter, money: marks }

rules:
  forces: none
  attacks: 1
  battle_points: 500
  underdog_points: 25
  money: 20
  # Of five houses, the three that have a neighbour on each side start with some score.
  handicap: 50
  last_turn: 10
  victory_score: 24

features:
  hideout: { defence: 150 }
  barricade: { price: 60, defence: 75 }
  gaming den: { price: 120, income: 20, score: 1 }
  watch patrol: { defence: 100 }
  festival: { income: 40 }

places:
  # A hideout that no gang takes keeps its guard.
  Ashpits:
    home: yes
    income: 20
    score: 1
    guard: 400
    features: [hideout]
    links: [Shambles, Night Market, Guildhall]
  Bell Yard:
    home: yes
    income: 20
    score: 1
    guard: 400
    features: [hideout]
    links: [Night Market, Old Bridge, Hanging Gardens]
  Chandlers:
    home: yes
    income: 20
    score: 1
    guard: 400
    features: [hideout]
    links: [Old Bridge, Playhouse, Inns of Court]
  Dyeworks:
    home: yes
    income: 20
    score: 1
    guard: 400
    features: [hideout]
    links: [Playhouse, Quayside, Jewel Row]
  Eel Stairs:
    home: yes
    income: 20
    score: 1
    guard: 400
    features: [hideout]
    links: [Quayside, Ropewalk, Kings Baths]
  Foundry: { home: yes, income: 20, score: 1, guard: 400, features: [hideout], links: [Ropewalk, Shambles, Library] }
  # The low town pays.
  Night Market: { income: 1d4x10, score: 1, links: [Guildhall, Hanging Gardens], note: Crowd the table with stalls. }
  Old Bridge:
    income: 1d4x10
    score: 1
    links: [Hanging Gardens, Inns of Court]
    note: A river with two crossings cuts the table in half.
  Playhouse:
    income: 1d4x10
    score: 1
    links: [Inns of Court, Jewel Row]
    note: Fight indoors among seats and scenery.
  Quayside: { income: 1d4x10, score: 1, links: [Jewel Row, Kings Baths], note: One table edge is deep water. }
  Ropewalk: { income: 1d4x10, score: 1, links: [Kings Baths, Library], note: Play along a table half as wide as usual. }
  Shambles: { income: 1d4x10, score: 1, links: [Library, Guildhall], note: No alley is wider than two models. }
  # The high town counts.
  Guildhall: { income: 10, score: 2, links: [Great Lantern] }
  Hanging Gardens: { income: 10, score: 2, links: [Great Lantern] }
  Inns of Court: { income: 10, score: 2, links: [Great Lantern] }
  Jewel Row: { income: 10, score: 2, links: [Great Lantern] }
  Kings Baths: { income: 10, score: 2, links: [Great Lantern] }
  Library: { income: 10, score: 2, links: [Great Lantern] }
  Great Lantern:
    score: 4
    guard: 500
    note: A tower stands at the centre of the table. The highest model at the end wins.

results:
  victory: { money: 10, counters: { Infamy: 1 } }
  rout: { score: 1, money: 20, counters: { Infamy: 2 } }

counters: [Infamy]

events:
  - { name: A quiet night, text: The lamplighters go their rounds., weight: 4 }
  - { name: Crackdown, text: The watch is out in strength., weight: 2, feature: watch patrol, place: random, turns: 2 }
  - { name: Festival, text: The streets are full of purses., weight: 2, feature: festival, place: random, turns: 2 }
  - { name: A patron, text: Somebody rich wants the race kept close., weight: 2, money: 40, to: last }
  - { name: Bribes, text: The magistrates know who is doing well., weight: 1, money: -30, to: leader }
