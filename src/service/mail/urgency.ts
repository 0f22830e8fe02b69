/** What goes first when there is more mail than Discord will take at once. */
export const URGENCIES = ["answer", "channel", "seat", "status"] as const;
export type Urgency = (typeof URGENCIES)[number];

export const moreUrgent = (a: Urgency, b: Urgency = a): Urgency =>
  URGENCIES.indexOf(a) <= URGENCIES.indexOf(b) ? a : b;

/** Lanes of the outbox, each with the most urgent thing that it has to send. */
export type Mail = ReadonlyMap<string, Urgency>;
