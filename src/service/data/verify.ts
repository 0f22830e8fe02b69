import { z } from "zod";
import { givesDie, hashOfSecret, type PastSecret, pastSecretSchema, sealedFace, secretFor } from "../../engine/dice.ts";
import { fold } from "../../engine/names.ts";
import type { Roll } from "../../engine/play.ts";
import type { DiceCheck, Fault } from "../../render/data/verify.ts";
import { parsed, rollSchema } from "./archive.ts";
import { checksumOf, unpack } from "./envelope.ts";

/** Only what the dice need, and loosely, so that an altered secret or face is named as such. */
const diceSchema = z.object({
  dice: z.object({
    hash: z.string(),
    secret: z.string().nullable(),
    earlier: z.array(pastSecretSchema.extend({ hash: z.string() })),
  }),
  world: z.object({ campaign: z.object({ phase: z.string() }) }),
  journal: z.array(
    z.object({
      action: z.unknown(),
      rolls: z.array(
        rollSchema.extend({
          face: z.number(),
          sides: z
            .int()
            .min(1)
            .max(2 ** 48),
        }),
      ),
    }),
  ),
});

type Journal = z.infer<typeof diceSchema>["journal"];

const importSchema = z.object({ kind: z.literal("import"), lost: z.string(), knownThrough: z.int() });
const enteringSchema = z.object({ kind: z.literal("dice"), roll: z.string(), faces: z.array(z.int()) });
const skipSchema = z.object({ kind: z.literal("set"), key: z.literal("campaign.turn") });

function checkRolls(
  journal: Journal,
  secret: string,
  pastSecrets: PastSecret[],
  verdict: DiceCheck,
): Fault | undefined {
  const imports = journal.flatMap(({ action }, at) => {
    const parsed = importSchema.safeParse(action).data;
    return parsed ? [{ ...parsed, at }] : [];
  });
  const entered = new Set<string>();
  const counts = new Map<string, number>();
  const highest = new Map<string, number>();
  // A referee who sets the turn's number takes the counts along.
  let carried = new Map<string, number>();

  function faultOf(roll: Roll, at: number): Fault | undefined {
    const key = `${roll.turn} ${roll.name}`;
    const counted = Math.max(counts.get(key) ?? 0, carried.get(roll.name) ?? 0);
    // After a rewind the counts begin again, but none is ever skipped.
    if (roll.count > counted + 1) return { kind: "missing", roll: { ...roll, count: counted + 1 } };
    counts.set(key, Math.max(counted, roll.count));
    highest.set(roll.name, Math.max(highest.get(roll.name) ?? 0, roll.count));
    if (roll.entered) {
      verdict.entered++;
      return entered.has(`${roll.face} ${fold(roll.name)}`) ? undefined : { kind: "never-entered", roll };
    }
    const later = imports.find((each) => each.at > at);
    const known = later && pastSecrets.find(({ lastTurn }) => lastTurn === later.knownThrough);
    if (later && (roll.turn > later.knownThrough || (known && !givesDie(known, roll.turn, roll)))) {
      verdict.uncheckable++;
      if (!verdict.lost.includes(later.lost)) verdict.lost.push(later.lost);
      return undefined;
    }
    verdict.checked++;
    const face = sealedFace(
      secretFor({ secret, pastSecrets }, roll.turn, roll),
      roll.turn,
      roll.name,
      roll.count,
      roll.sides,
    );
    return face === roll.face ? undefined : { kind: "differs", roll, face };
  }

  for (const [at, { action, rolls }] of journal.entries()) {
    if (skipSchema.safeParse(action).success) carried = new Map(highest);
    const parsed = enteringSchema.safeParse(action).data;
    for (const face of parsed?.faces ?? []) entered.add(`${face} ${fold(parsed?.roll ?? "")}`);
    for (const roll of rolls) {
      const fault = faultOf(roll, at);
      if (fault) return fault;
    }
  }
  return undefined;
}

/** `posted` is a hash copied from the channel. Without it, the secrets are held only to the export's own hashes. */
export function verifyExport(bytes: Buffer, posted?: string): DiceCheck {
  const parts = unpack(bytes);
  const { dice, world, journal } = parsed(diceSchema, parts);
  const { secret, earlier: pastSecrets } = dice;
  const seals = [...pastSecrets, dice];
  const verdict: DiceCheck = {
    hashes: seals.map(({ hash }) => hash),
    lost: [],
    checked: 0,
    entered: 0,
    uncheckable: 0,
  };
  const failing = (fault: Fault): DiceCheck => ({ ...verdict, fault });

  if (secret === null) return failing({ kind: world.campaign.phase === "over" ? "no-secret" : "running" });
  const broken = seals.find((seal) => hashOfSecret(seal.secret ?? "") !== seal.hash);
  if (broken) return failing({ kind: "secret" });
  if (posted !== undefined && !verdict.hashes.includes(fold(posted))) return failing({ kind: "not-posted" });
  const fault = checkRolls(journal, secret, pastSecrets, verdict);
  if (fault) return failing(fault);
  return parts.checksum === checksumOf(parts) ? verdict : failing({ kind: "edited" });
}
