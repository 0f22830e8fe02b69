/** Why something was not done, as data. `scope` names the table, outside the core, that words it. */
export interface Refusal {
  readonly scope: string;
  readonly kind: string;
}

export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

/** Unwinds to the nearest `attempt`, so that a rule need not pass failure up by hand. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(`refused: ${refusal.scope}/${refusal.kind}`);
    this.refusal = refusal;
  }
}

/** Annotate the result (`const refuse: Refuse<X> = …`), or TypeScript will not see that it never returns. */
export type Refuse<R> = (reason: R) => never;

export function refuser<R extends { kind: string }>(scope: string): Refuse<R> {
  return (reason) => {
    throw new Refused({ ...reason, scope });
  };
}

export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result.refusal);
  return result.value;
}
