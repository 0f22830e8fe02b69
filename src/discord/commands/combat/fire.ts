import { parseFaces } from "../../../combat/intake/lists.ts";
import {
  link,
  packShips,
  questionControls,
  rangePanel,
  tableControls,
  targetPanel,
} from "../../../combat/render/controls.ts";
import { targetPost } from "../../../combat/render/doctrine.ts";
import { oddsPost } from "../../../combat/render/odds.ts";
import { nextStep } from "../../../combat/render/summary.ts";
import { doctrineFor } from "../../../combat/rules/navy/doctrine.ts";
import { refuse } from "../../../combat/rules/refusals.ts";
import { attackOf, canFire, type FireOrder, findShip, firingShips, shipTag } from "../../../combat/rules/ships.ts";
import { fireChoices } from "../../../combat/rules/views.ts";
import { unwrap } from "../../../engine/refusal.ts";
import type { Button, Post } from "../../../render/post.ts";
import type { Fight } from "../../../service/combat/combats.ts";
import { countOdds } from "../../../service/combat/odds.ts";
import { type Call, type Command, command, optionalText, text } from "../../command.ts";
import {
  fightNow,
  fightSeen,
  fightToChange,
  ORDER_OPTIONS,
  orderOf,
  pageOf,
  SHIP,
  shipsNamed,
  stepPost,
} from "./options.ts";

function panel(
  fight: Fight,
  names: readonly string[],
  target: string | undefined,
  page: number,
  forOdds = false,
): Post {
  const { combat } = fight;
  if (combat.over) refuse({ kind: "over" });
  const choices = unwrap(fireChoices(combat, names));
  const ships = firingShips(combat, names);
  if (target === undefined) return targetPanel(fight, ships, page);
  const aimedAt = findShip(combat, attackOf(combat, { ships: names, target }).target.name);
  return rangePanel(fight, ships, aimedAt, choices, { page, forOdds });
}

const aimCommand = (name: string, forOdds: boolean): Command =>
  command({
    name,
    isPublic: true,
    run(call) {
      const fight = fightSeen(call);
      return panel(fight, shipsNamed(call, fight.combat), optionalText(call, "target"), pageOf(call), forOdds);
    },
  });

/** An order too long for a button is fired from the range panel instead. */
function afterOdds(fight: Fight, { ships, target, ...aim }: FireOrder): Button[] {
  const { combat } = fight;
  if (combat.over) return [];
  const order = {
    by: packShips(combat, firingShips(combat, ships)),
    target: shipTag(combat, findShip(combat, target)),
  };
  const given = Object.entries(aim).flatMap(([name, value]) => (value === undefined ? [] : [[name, value] as const]));
  const exact = link(fight, "fire", { ...order, ...Object.fromEntries(given) });
  const fits = JSON.stringify(exact.options).length <= 80;
  return [
    fits ? { ...exact, label: "Fire", style: "danger" } : { ...link(fight, "aim", order), label: "Fire…" },
    { ...link(fight, "weigh", order), label: "Other odds" },
  ];
}

function doctrinePost(call: Call): Post {
  const fight = fightNow(call);
  const { combat } = fight;
  const answers = optionalText(call, "answers") ?? "";
  const doctrine = unwrap(doctrineFor(combat, text(call, "ship"), answers));
  const post = targetPost(doctrine);
  const { outcome, ship } = doctrine;
  if (outcome.kind === "question")
    return { ...post, controls: questionControls(fight, doctrine, answers, pageOf(call)) };
  if (combat.over || !canFire(findShip(combat, ship))) return { ...post, controls: tableControls(fight) };
  const firing = panel(fight, [ship], outcome.target, 1);
  // The reason stays in the channel: these controls answer below it.
  const controls = (firing.controls ?? []).map((row) =>
    Array.isArray(row) ? row.map((button) => ({ ...button, inPlace: false })) : { ...row, inPlace: false },
  );
  return { cards: [...(post.cards ?? []), ...(firing.cards ?? [])], controls };
}

export const COMBAT_FIRE_COMMANDS: Command[] = [
  command({
    name: "combat fire",
    description: "Resolve a ship's fire, and show each die",
    isPublic: true,
    options: [...ORDER_OPTIONS, { name: "dice", description: "Faces rolled at the table, in order, such as: 2 7" }],
    run(call) {
      const fight = fightToChange(call);
      const dice = unwrap(parseFaces(optionalText(call, "dice")));
      return stepPost(fight, { kind: "fire", ...orderOf(call, fight.combat), dice });
    },
  }),
  command({
    name: "combat odds",
    description: "The exact chances of a shot or a salvo",
    isPublic: true,
    options: ORDER_OPTIONS,
    async load(call) {
      const fight = fightSeen(call);
      const order = orderOf(call, fight.combat);
      return { fight, order, report: unwrap(await countOdds({ combat: fight.combat, order })) };
    },
    run: (_call, { fight, order, report }) => ({
      ...oddsPost(report, fight.combat.over),
      controls: [afterOdds(fight, order)],
    }),
  }),
  command({
    name: "combat target",
    description: "Star Navy: whom a non-player ship fires at, and why",
    isPublic: true,
    options: [{ ...SHIP, description: "The non-player ship" }],
    run: doctrinePost,
  }),
  aimCommand("combat aim", false),
  aimCommand("combat weigh", true),
  command({
    name: "combat ships",
    isPublic: true,
    run(call) {
      const fight = fightSeen(call);
      return { text: nextStep(fight.combat), controls: tableControls(fight, pageOf(call)) };
    },
  }),
];
