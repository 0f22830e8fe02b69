import { Refused, type Result } from "../../../../engine/refusal.ts";
import type { Edition } from "../../rules/edition.ts";
import { readEdition } from "./read.ts";

export interface ReadJob {
  bytes: Uint8Array;
  current: Edition | null;
}

export default ({ bytes, current }: ReadJob): Promise<Result<Edition>> =>
  readEdition(Buffer.from(bytes), current).then(
    (value) => ({ ok: true, value }),
    (error: unknown) => (error instanceof Refused ? { ok: false, refusal: error.refusal } : Promise.reject(error)),
  );
