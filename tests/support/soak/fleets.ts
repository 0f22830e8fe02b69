// What the games' soak files share.

export const row = (...cells) => cells.join(",");

/** Sigurd's ships and squadrons have other names in the twin world, more often than not. */
const WORDS = {
  Espan: ["Dart", "Pike"],
  Colos: ["Wasp", "Fang"],
  Sigurd: ["Psalm", "Hymn", "Canon", "Vesper"],
  Yoka: ["Kite", "Reed"],
};
export const namesFor = (house, { shuffle }) => shuffle(WORDS[house]).slice(0, 2);

export const THREE = { ana: "Espan", bo: "Colos", cy: "Sigurd" };

export const only = (object, ...keys) => keys.map((key) => object[key]);
