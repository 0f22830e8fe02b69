/** What every game's `/rules pacts` begins with. */
export const PACT_RULES = [
  "`/pact offer` proposes a pact in private, and `/pact accept` makes you allies from the next reveal. Your orders for that reveal are checked as if you were already.",
  "Allies never fight each other. In a battle they are one side, and naming either makes both win. A house that is allied to both enemies stays out.",
  "`break with Sigurd` is a sealed order. It takes effect at the reveal, before any move, so it can stand beside an attack. Your ally learns nothing until then.",
];
