import { agreedDate, type Battle, seatsLeft } from "./battle.ts";
import { only } from "./events.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import type { Speaker } from "./reports.ts";

export interface DateWord {
  by: Speaker;
  at: number;
  /** It only agrees, as a button does, and so must not propose a date again that has since been replaced. */
  agrees: boolean;
  /** Houses with nobody to meet, whose word is not waited for. */
  unmanned: string[];
}

/** The same date agrees, and another replaces it. A referee's word settles it. */
export function nameDate(play: Play, battle: Battle, { by, at, agrees, unmanned }: DateWord): void {
  const { number, date } = battle;
  const sides = seatsLeft(battle);
  if (battle.proposal) refuse({ kind: "report-pending", number });
  const earlier = date?.at === at ? date.agreed : undefined;
  if (agrees && !earlier) refuse({ kind: "date-replaced", number });
  if (earlier && (agreedDate(battle) || (by !== null && earlier.includes(by)))) refuse({ kind: "date-named", number });
  const settlesIt = by === null || play.ruleset.battles.agreement === "one";
  const agreed = sides.filter((house) => settlesIt || [by, ...unmanned, ...(earlier ?? [])].includes(house));
  battle.date = { at, agreed };
  const waitingFor = sides.filter((house) => !agreed.includes(house));
  if (waitingFor.length === 0) play.announce("public", { kind: "date-agreed", number, houses: sides, at });
  else if (!earlier && by !== null) play.announce(only(...waitingFor), { kind: "date-proposed", number, by, at });
}
