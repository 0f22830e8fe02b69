/** Far above what clubs use. docs/custom-reference.md states them. */
export const LIMITS = {
  places: 4000,
  /** Of one place, besides its neighbours on a grid. */
  links: 100,
  features: 100,
  finds: 100,
  units: 500,
  results: 20,
  ranks: 20,
  counters: 20,
  events: 200,
  /** Characters of a note or an event's text. */
  text: 500,
  figure: 1_000_000,
  /** Characters of the campaign with every default filled in, which is saved with each turn. */
  edition: 2_000_000,
  /** Commas, colons and lines of YAML, which are counted before it is parsed. */
  values: 250_000,
  mistakes: 100,
} as const;
