import type { JournalAction } from "./journal-actions.ts";

type Trait =
  /** A house's own secret, listed under its orders in the log. */
  | "order"
  /** It may make saved orders impossible, so computer houses check theirs. */
  | "upsets-orders"
  /** `/ref undo` cannot take it back: a seat is no part of the world, and a word once said cannot be unsaid. */
  | "final"
  /** A player did it in public, which shows that the campaign is not abandoned. */
  | "public";

/** Every kind is listed, so that a new one does not compile until somebody has thought about it. */
const TRAITS: Record<JournalAction["kind"], readonly Trait[]> = {
  "add-house": ["final"],
  "remove-house": ["final"],
  fleet: [],
  start: [],
  orders: ["order"],
  unsubmit: ["order"],
  clear: ["order"],
  undo: ["order"],
  pact: ["order"],
  style: [],
  reveal: [],
  report: ["public"],
  confirm: ["public"],
  dispute: ["public"],
  concede: ["public"],
  auto: [],
  date: [],
  postpone: [],
  draw: [],
  "stand-in": ["final"],
  answer: [],
  set: ["upsets-orders"],
  "house-rule": ["upsets-orders"],
  tables: ["upsets-orders"],
  backdrop: [],
  "add-ships": [],
  "remove-ships": ["upsets-orders"],
  "create-battle": [],
  "cancel-battle": [],
  whisper: ["final"],
  end: [],
  "end-date": [],
  "take-back": ["final"],
  "re-report": [],
  rewind: [],
  dice: [],
  deadline: ["final"],
  extend: ["final"],
  pause: ["final"],
  resume: ["final"],
  seat: ["final"],
  computer: ["final"],
  "referee-added": ["final"],
  "referee-removed": ["final"],
  new: ["final"],
  move: ["final"],
  forget: ["final"],
  announce: ["final"],
  "seated-after-secrets": ["final"],
  "team-joined": ["final"],
  "team-left": ["final"],
  peek: ["final"],
  hindsight: ["final"],
  export: ["final"],
  import: ["final"],
};

/** An imported journal may hold kinds of any name. */
export const has = ({ kind }: Pick<JournalAction, "kind">, trait: Trait): boolean =>
  Object.hasOwn(TRAITS, kind) && TRAITS[kind].includes(trait);

export const kindsWith = (trait: Trait): string[] =>
  Object.entries(TRAITS).flatMap(([kind, traits]) => (traits.includes(trait) ? [kind] : []));
