export interface Noun {
  one: string;
  many: string;
}

/** What a campaign calls its things, where its referee has chosen. Shared messages speak in them. */
export interface Words {
  /** A ship. */
  unit: Noun;
  /** A squadron, and all that is on a house's sheet. */
  force: Noun;
  /** An area. */
  place: Noun;
  /** Its houses have no ships of their own, so no message asks for a sheet. */
  takesNoSheet?: boolean;
}

/** A view, a receipt or a refusal. */
export interface Worded {
  words?: Words | undefined;
}
