words: { place: system, force: fleet, money: credits }
rules: { forces: banners, fog: 0, battle_points: 800 }
finds:
  dust: { weight: 3 }
  colony: { weight: 2, income: 2d6x10, score: 1 }
  pirates: { guard: 500, score: 3 }
places:
  Sol: { home: yes, holds: [Luna], links: [Luna, Vega] }
  Luna: { income: 10 }
  Vega: { finds: [dust, colony, pirates], links: [Deneb] }
  Deneb: { finds: [dust, colony, pirates], links: [Rigel] }
  Rigel: { home: yes }
