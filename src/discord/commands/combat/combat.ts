import { parseFaces } from "../../../combat/intake/lists.ts";
import { parseNewShips, sampleShips, shipsOfTable } from "../../../combat/intake/ships.ts";
import { loadedNote, winnerQuestion, withBattleEnding } from "../../../combat/render/battle.ts";
import { link, tableControls } from "../../../combat/render/controls.ts";
import { sheetPages, showPost, startPost, undoPost } from "../../../combat/render/posts.ts";
import { EXAMPLE_STATS, GAME_NAMES } from "../../../combat/render/words.ts";
import { type NewShip, startCombat } from "../../../combat/rules/decide.ts";
import { RULES, type Rules } from "../../../combat/rules/game.ts";
import { sidesLeft, sidesOf } from "../../../combat/rules/ships.ts";
import { isSettled } from "../../../engine/battle.ts";
import { unwrap } from "../../../engine/refusal.ts";
import { readTable, type Table } from "../../../intake/table/read.ts";
import type { Post } from "../../../render/post.ts";
import {
  campaignForCombat,
  contendersOf,
  openBattleFight,
  reportCombat,
  requireUnsettled,
} from "../../../service/combat/battles.ts";
import { battleAwaiting, type Fight, openFight, refuse, undoStep } from "../../../service/combat/combats.ts";
import { refuse as refuseRequest } from "../../../service/refusals.ts";
import {
  type Call,
  type Command,
  command,
  type FormCommand,
  flag,
  optionalInteger,
  optionalText,
  text,
} from "../../command.ts";
import { COMBAT_FIRE_COMMANDS } from "./fire.ts";
import { fightSeen, fightToChange, pageOf, stepPost } from "./options.ts";

function sheetsPost(fight: Fight, wanted: number): Post {
  const pages = sheetPages(fight.combat);
  const page = Math.min(Math.max(wanted, 1), pages);
  const more = page < pages ? [{ ...link(fight, "show", { page: page + 1 }), label: "More sheets" }] : [];
  const { combat } = fight;
  const end = !combat.over && sidesLeft(combat).length > 1 ? [{ ...link(fight, "end"), label: "End combat" }] : [];
  return { ...showPost(combat, page), controls: tableControls(fight, 1, [...more, ...end]) };
}

function start(call: Call): Post {
  const { service, caller } = call;
  const rules =
    RULES.find((each) => each === text(call, "rules")) ?? refuseRequest({ kind: "missing-option", name: "rules" });
  const empty = unwrap(startCombat(rules, flag(call, "double_hull")));
  const battle = optionalInteger(call, "battle");
  if (battle === undefined) return { ...startPost(empty), controls: tableControls(openFight(service, caller, empty)) };
  const loaded = campaignForCombat(service, caller, optionalText(call, "campaign"));
  const fight = openBattleFight(loaded, caller, empty, battle);
  return { ...sheetsPost(fight, 1), text: loadedNote(battle) };
}

function shipsGiven(call: Call, rules: Rules, table: Table | undefined): NewShip[] {
  const [side, ship, stats] = ["side", "ship", "stats"].map((name) => optionalText(call, name));
  if (table && !ship && !stats) return unwrap(shipsOfTable(rules, table, side));
  if (!table && side && ship && stats) return unwrap(parseNewShips(rules, { side, ship, stats }));
  return refuse({ kind: "ship-or-sheet", example: EXAMPLE_STATS[rules] });
}

function end(call: Call): Post {
  const fight = fightToChange(call);
  const { combat, record } = fight;
  const fought = flag(call, "unreported") ? undefined : battleAwaiting(fight);
  // A button names a side by its place, as a name may not fit in it.
  const place = optionalInteger(call, "side");
  const winner = place === undefined ? optionalText(call, "winner") : sidesOf(combat)[place];
  if (record.battle === null && winner !== undefined) refuse({ kind: "winner-without-battle" });
  const contenders = contendersOf(fight);
  if (fought && !combat.over && winner === undefined && contenders.length > 1)
    return winnerQuestion(fight, fought.battle.number, contenders);
  const post = stepPost(fight, { kind: "end" });
  if (record.battle === null) return post;
  const battle = fought && reportCombat(fought, call.caller, fight, winner);
  const kind = !battle ? "unreported" : isSettled(battle) ? "settled" : "reported";
  return withBattleEnding(post, kind, record.battle);
}

export const combatForm: FormCommand = {
  name: "combat form",
  form(call) {
    const fight = fightSeen(call);
    return {
      command: "combat add",
      options: { at: fight.mark },
      title: "Add a ship",
      fields: [
        { name: "side", label: "Side", hint: "Red" },
        { name: "ship", label: "Name, or a run such as Frigate 1-3" },
        { name: "stats", label: "Stats", hint: EXAMPLE_STATS[fight.combat.rules], long: true },
      ],
    };
  },
};

export const COMBAT_COMMANDS: Command[] = [
  command({
    name: "combat start",
    description: "Run a table battle's gunfire in this channel",
    isPublic: true,
    options: [
      {
        name: "rules",
        description: "Which game",
        required: true,
        choices: RULES.map((value) => ({ name: GAME_NAMES[value], value })),
      },
      {
        name: "battle",
        description: "A campaign's battle, by number: loads its ships and reports it",
        type: "integer",
      },
      { name: "double_hull", description: "Star Navy: double every hull", type: "boolean" },
      { name: "campaign", description: "Outside its channel: the campaign of that battle" },
    ],
    run: start,
  }),
  command({
    name: "combat add",
    description: "Add a ship, or a sheet of them",
    isPublic: true,
    options: [
      { name: "side", description: "Such as: Red", suggest: (call) => sidesOf(fightSeen(call).combat) },
      { name: "ship", description: "Its name. Frigate 1-3 adds three alike" },
      { name: "stats", description: "Its record sheet in a line: /combat start shows an example" },
      { name: "file", description: "Or a sheet with name and stats columns", type: "file" },
    ],
    async load(call) {
      fightSeen(call);
      return call.file && unwrap(await readTable(call.file));
    },
    run(call, table) {
      // A form opened earlier still counts, so that two players can fill in their ships at once.
      const fight = fightToChange(call, fightSeen);
      return stepPost(fight, { kind: "add", ships: shipsGiven(call, fight.combat.rules, table) });
    },
  }),
  command({
    name: "combat samples",
    isPublic: true,
    run(call) {
      const fight = fightToChange(call);
      return stepPost(fight, { kind: "add", ships: sampleShips(fight.combat.rules) });
    },
  }),
  ...COMBAT_FIRE_COMMANDS,
  command({
    name: "combat show",
    description: "Every ship's record sheet",
    isPublic: true,
    run: (call) => sheetsPost(fightSeen(call), pageOf(call)),
  }),
  command({
    name: "combat next",
    description: "Begin the next turn",
    isPublic: true,
    options: [{ name: "dice", description: "Galactic Knights: initiative rolled at the table, a face for each side" }],
    run: (call) =>
      stepPost(fightToChange(call), { kind: "next", dice: unwrap(parseFaces(optionalText(call, "dice"))) }),
  }),
  command({
    name: "combat undo",
    description: "Take back the last step",
    isPublic: true,
    run(call) {
      const fight = fightToChange(call);
      requireUnsettled(fight);
      const back = undoStep(fight);
      return { ...undoPost(back.combat, back.events), controls: tableControls(back) };
    },
  }),
  command({
    name: "combat end",
    description: "Finish the combat, and show its result",
    isPublic: true,
    options: [
      {
        name: "winner",
        description: "For a campaign's battle: the side that won, or draw",
        suggest: (call) => [...contendersOf(fightSeen(call)), "draw"],
      },
    ],
    run: end,
  }),
];
