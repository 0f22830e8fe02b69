import { code, names, quoted } from "../../render/text.ts";
import type { Wording } from "../../render/wording.ts";
import type { CombatTableRefusal } from "../../service/combat/refusals.ts";

export const COMBAT_TABLE_REFUSALS: Wording<CombatTableRefusal> = {
  "no-combat": () => `There is no combat in this channel. Begin one with ${code("/combat start")}.`,
  "combat-running": () =>
    `A combat is running in this channel. Finish it with ${code("/combat end")}, or start yours in a thread.`,
  "stale-control": () =>
    `The combat has moved on since that message, so nothing was done. Use the newest one, or ${code("/combat show")}.`,
  "nothing-to-undo": () => `This combat is at its start, with no step to undo. See it with ${code("/combat show")}.`,
  "ship-or-sheet": ({ example }) =>
    `Give either ${code("side")}, ${code("ship")} and ${code("stats")}, or a sheet as ${code("file")}. For example: ${code(`/combat add side:Red ship:Lancer stats:${example}`)}`,
  "not-for-this-game": ({ game }) =>
    `A battle of ${game} cannot be loaded into a combat. Leave out ${code("battle")} and add the ships yourself, then give the result with ${code("/battle report")}.`,
  "battle-in-dm": () =>
    "A battle's combat is public. Start it in the campaign's channel, or in a thread of that server.",
  "which-campaign": () =>
    `I cannot tell which campaign that battle is in. Start the combat in the campaign's channel, or give ${code("campaign")}.`,
  "battle-settled": ({ number }) =>
    `Battle ${number} is settled, so its combat cannot be reopened. If the result is wrong, ask the referee to correct it.`,
  "winner-without-battle": () =>
    `${code("winner")} goes into a campaign battle's report, and this combat has none. Use ${code("/combat end")} alone.`,
  "no-such-side": ({ name, sides }) =>
    `${quoted(name)} is not one of the battle's own sides with ships left. The winner is ${names([...sides, "draw"], "or")}.`,
};
