# The Ember Reach: six houses close in on a dying star. For 2 to 6 houses, over 10 turns.
# Each home has a mine and a colony behind the crossroads that it shares with its neighbours.
words: { place: system, force: fleet, unit: ship, money: credits }

rules:
  forces: units
  fog: 2
  fleet_points: 1000
  money: 100
  upkeep: 10
  build_at: yard
  repair_at: yard
  repair_cost: 2
  # Of five houses, the three that have a neighbour on each side start with some score.
  handicap: 50
  last_turn: 10

features:
  yard: { price: 200 }
  refinery: { price: 100, income: 30 }
  beacon: { price: 250, score: 1 }
  nebula: { hides: yes }
  ion storm: { halt: 3 }
  rich vein: { income: 60 }

units:
  Corvette: { points: 50, speed: 3, hull: 6 }
  Frigate: { points: 80, speed: 2, hull: 10 }
  Destroyer: { points: 120, speed: 2, hull: 16 }
  Cruiser: { points: 200, speed: 2, hull: 30 }
  Battleship: { points: 350, speed: 1, hull: 60, turns: 2 }

places:
  # A home that no house takes keeps its guard.
  Aldermark: { home: yes, income: 120, score: 2, guard: 600, features: [yard], links: [Anvil, Arcady] }
  Brightwater: { home: yes, income: 120, score: 2, guard: 600, features: [yard], links: [Bellows, Bounty] }
  Cinder: { home: yes, income: 120, score: 2, guard: 600, features: [yard], links: [Crucible, Clover] }
  Dunmore: { home: yes, income: 120, score: 2, guard: 600, features: [yard], links: [Dross, Demeter] }
  Evenfall: { home: yes, income: 120, score: 2, guard: 600, features: [yard], links: [Etna, Eden] }
  Farhold: { home: yes, income: 120, score: 2, guard: 600, features: [yard], links: [Flint, Fallow] }
  # Mines
  Anvil: { income: 2d4x10, links: [Lodestar] }
  Bellows: { income: 2d4x10, links: [Gallows] }
  Crucible: { income: 2d4x10, links: [Harrow] }
  Dross: { income: 2d4x10, links: [Ironway] }
  Etna: { income: 2d4x10, links: [Jericho] }
  Flint: { income: 2d4x10, links: [Kestrel] }
  # Colonies
  Arcady: { income: 30, score: 1, links: [Gallows, Mirk] }
  Bounty: { income: 30, score: 1, links: [Harrow, Nightjar] }
  Clover: { income: 30, score: 1, links: [Ironway, Opal] }
  Demeter: { income: 30, score: 1, links: [Jericho, Pall] }
  Eden: { income: 30, score: 1, links: [Kestrel, Quiet] }
  Fallow: { income: 30, score: 1, links: [Lodestar, Rime] }
  # Crossroads
  Gallows:
    income: 40
    score: 2
    links: [Mirk, Nightjar]
    note: Scatter a debris field across the middle of the table.
  Harrow: { income: 40, score: 2, links: [Nightjar, Opal], note: Put a gas giant in one table quarter. }
  Ironway: { income: 40, score: 2, links: [Opal, Pall], note: Deploy in opposite corners. }
  Jericho: { income: 40, score: 2, links: [Pall, Quiet], note: A derelict station stands at the centre of the table. }
  Kestrel: { income: 40, score: 2, links: [Quiet, Rime], note: Deploy on the short edges. }
  Lodestar: { income: 40, score: 2, links: [Rime, Mirk], note: Scatter a dozen asteroids before deployment. }
  # The Veil
  Mirk: { income: 10, score: 1, features: [nebula], links: [Ember] }
  Nightjar: { income: 10, score: 1, features: [nebula], links: [Ember] }
  Opal: { income: 10, score: 1, features: [nebula], links: [Ember] }
  Pall: { income: 10, score: 1, features: [nebula], links: [Ember] }
  Quiet: { income: 10, score: 1, features: [nebula], links: [Ember] }
  Rime: { income: 10, score: 1, features: [nebula], links: [Ember] }
  Ember:
    income: 80
    score: 5
    guard: 300
    note: The star fills one short edge. A ship that leaves by it is destroyed.

results:
  victory: { loser: retreats, score: 1 }
  decisive: { loser: retreats, score: 2, money: 50 }

ranks: { Blooded: 1, Veteran: 3, Elite: 6 }

events:
  - { name: Quiet stars, text: The lanes are calm., weight: 4 }
  - { name: Ion storm, text: A storm rolls off the Ember., weight: 2, feature: ion storm, place: random, turns: 2 }
  - { name: Lucky strike, text: Prospectors find a rich vein., weight: 2, feature: rich vein, place: random, turns: 3 }
  - { name: War bonds, text: The bankers back the long shot., weight: 2, money: 100, to: last }
  - { name: Pirates, text: Raiders fall on the richest convoys., weight: 1, money: -60, to: leader }
  - { name: Trade fair, text: A truce for merchants pays everyone., weight: 1, money: 50, to: all }
