import { createHash } from "node:crypto";

const DISCORD_EPOCH = 1_420_070_400_000;
const SLOT = 1n << 16n;

/** The same id in every run, dated 2016 to 2018. */
export function idOfName(...names: string[]): string {
  const hash = createHash("sha256").update(JSON.stringify(names)).digest().readBigUInt64BE();
  return String((1n << 57n) + (hash >> 6n));
}

/**
 * Strictly increasing snowflakes. A user's action opens a new slot of 65,536 ids and the bot's
 * messages fill it, so what the bot sends never shifts the id of the next action.
 */
export class Ids {
  constructor(
    private readonly now: () => number,
    public last = 0n,
  ) {}

  forAction(): string {
    this.last = (this.floor() / SLOT + 1n) * SLOT;
    return String(this.last);
  }

  next(): string {
    this.last = this.floor() + 1n;
    return String(this.last);
  }

  private floor(): bigint {
    const clock = BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n;
    return clock > this.last ? clock : this.last;
  }
}
