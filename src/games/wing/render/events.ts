import { type Die, totalOf } from "../../../engine/dice.ts";
import { groupBy } from "../../../engine/lists.ts";
import { type Passage, under } from "../../../render/presenter.ts";
import { face, rolled } from "../../../render/rolled.ts";
import { badge } from "../../../render/scene.ts";
import { bold, boldRuns, code, count, figure, listOf, plain, signed } from "../../../render/text.ts";
import { type Wording, word } from "../../../render/wording.ts";
import type { Gain, Passage as Move, WingEvent } from "../rules/events.ts";
import { ATTENTION_PERCENT, LEAST_PURGE_BPV, SALVAGE } from "../rules/figures.ts";
import { formatMission } from "../rules/order.ts";
import { describe, incomeOf } from "../rules/sites.ts";
import type { Site } from "../rules/state.ts";
import type { WingView } from "../rules/types.ts";
import { booksLines } from "./books.ts";
import { purchaseLine } from "./roster.ts";
import { cash, cratesText, goalOf, missionLine, rumourLine, sightingLine, siteLine, unitWord } from "./words.ts";

const [MOVES, SENSORS, MISSIONS, SUPPLIES, RECOVERY] = ["Movement", "Sensors", "Missions", "Supplies", "Recovery"];

const faces = (dice: readonly Die[], joint: string): string => dice.map(face).join(joint);

export const HALTS = {
  met: "stopped by a hostile force",
  "stopped-short": "stopped short of a hostile force, as it cannot fight on the move without translight",
  closed: "the wormhole was closed",
  "no-way-in": "the wormhole cannot be entered from this end",
  recalibrating: "stopped to recalibrate",
  lost: "lost in the wormhole",
};

const EDGES = {
  unopposed: "nothing pursued",
  translight: "translight decided it",
  speed: "campaign speed decided it",
  drive: "drive decided it",
  piloting: "the best Piloting decided it",
  roll: "a roll decided it",
};

const NOT_CAPTURED = {
  nothing: "there is nothing there",
  clutchworld: "it is a clutchworld, which must be purged first",
  "at-peace": "you are at peace with its holder",
  contested: "another house reached for it too",
  already: "it is yours already",
  guarded: "a hostile force is in it, or it is still being fought over. The order stands",
};

const CREW_FATES = {
  killed: "killed",
  injured: "injured, and out for one turn",
  recovered: "picked up in life pods, and now spare",
  adrift: "lost in life pods, with no ship or tug in reach",
};

const VICTORIES = {
  points: "The victory points are reached.",
  "last-turn": "The last turn is played, and the most victory points win.",
  "last-wing": "No rival wing has a ship left flying.",
};

function moveLine({ name, mission, from, to, halt, toGo }: Move): string {
  const notes = [halt && HALTS[halt], toGo > 0 && `${count(toGo, "hex", "hexes")} to go`].filter(Boolean);
  const way = from === to ? `stays in **${to}**` : `${from} → **${to}**`;
  const why = mission.kind === "move" && toGo === 0 ? "" : ` (${toGo > 0 ? formatMission(mission) : mission.kind})`;
  return `${bold(name)}${why}: ${way}${notes.length > 0 ? `; ${notes.join("; ")}` : ""}`;
}

/** What is out of the ordinary gets a line of its own. The rest is on the map. */
function chartLines(sites: readonly Site[]): string[] {
  const isNotable = (site: Site): boolean =>
    site.depot || !!site.wormhole || !!site.owner || site.kind === "clutchworld";
  const plainly = groupBy(
    sites.filter((site) => !isNotable(site)),
    ({ kind }) => kind,
  ).map((alike) => {
    const { kind } = alike[0];
    const listed = alike.length > 8 ? "" : `: ${alike.map(({ hex }) => hex).join(", ")}`;
    return `Charted ${kind === "terrain" ? `${alike.length} terrain` : count(alike.length, kind)}${listed}.`;
  });
  return [...sites.filter(isNotable).map(siteLine), ...plainly];
}

function unservicedLines(ships: readonly string[]): string[] {
  if (ships.length === 0) return [];
  return [
    `⚠️ Not maintained, and so unreliable in their next battle: ${boldRuns(ships)}.`,
    "-# It is done by itself once they are with their carrier (`rejoin`) and it has RP (`buy 20 rp`).",
  ];
}

function gainLine({ ship, piloting, gunnery, luck }: Gain): string {
  const gains = Object.entries({ Piloting: piloting, Gunnery: gunnery, Luck: luck }).filter(
    ([, value]) => value !== null,
  );
  return `⭐ ${bold(ship)}'s crew now has ${listOf(gains.map(([name, value]) => `${name} ${value}`))}.`;
}

export function eventPassages(event: WingEvent, view: WingView, focus: string | null): Passage[] {
  const table: Wording<WingEvent, Passage[]> = {
    "no-roster": () => under("", "Yours had none, and its standing orders are offered again."),
    moved: ({ passages }) => under(MOVES, ...passages.map(moveLine)),
    jumped: ({ force, from, to, hits }) =>
      under(
        MOVES,
        `🌀 ${bold(force)} entered the wormhole in ${from}${to ? ` and came out in **${to}**` : ""}.`,
        ...hits.map(
          ({ ship, die, damage, lost }) =>
            `${plain(ship)}, ${rolled(die)}: ${lost ? "**destroyed**" : damage > 0 ? `${damage} damage` : "unharmed"}`,
        ),
      ),
    sneaked: ({ force, hex, dice, modifier, unseen }) =>
      under(
        MOVES,
        `${bold(force)} ${unseen ? "slipped by unseen" : "was detected"} in **${hex}**: 2D10 gave ${faces(dice, " + ")} = ${totalOf(dice)}, and had to exceed ${modifier}.`,
      ),
    "brood-met": ({ force, hex, die }) =>
      under(
        MOVES,
        die
          ? `🪲 ${bold(force)} ran into the Night Brood in **${hex}** (${rolled(die)}).`
          : `🪲 The Night Brood, roused by your purge, fall on ${bold(force)} in **${hex}**.`,
      ),
    retreated: ({ force, hex, to, edge, dice }) =>
      under(
        MOVES,
        `${bold(force)} ${to ? `retreated from ${hex} to **${to}**` : `was caught in **${hex}**`}: ${EDGES[edge]}${dice.length > 0 ? ` (${faces(dice, " to ")})` : ""}.`,
      ),
    "gave-chase": ({ house, hex, caught }) =>
      under(
        MOVES,
        `A force of ${bold(house)} ${caught ? "tried to retreat from" : "got away from you in"} **${hex}**${caught ? ", and could not" : ""}.`,
      ),
    "let-go": ({ battle, by, house }) =>
      under(`Battle ${battle}`, `${bold(by)} gave up the chase, and ${bold(house)} fell back a hex.`),
    sighted: ({ sites, forces }) =>
      under(SENSORS, ...forces.map((force) => sightingLine(force, null)), ...chartLines(sites)),
    rumour: ({ rumour }) => under("Word from a rival", rumourLine(rumour), "-# It may be true, old or invented."),
    declared: ({ by, to, peace, atPeace }) =>
      under(
        "Diplomacy",
        peace
          ? `🕊️ ${bold(by)} declares peace with ${bold(to)}. ${atPeace ? "The two are at peace." : `It holds once ${plain(to)} sends ${code(`peace with ${by}`)}.`}`
          : `${bold(by)} declares war on ${bold(to)}.`,
      ),
    foiled: ({ force, mission }) =>
      under(
        MISSIONS,
        `❌ ${bold(force)} did not win its battle, so it could not ${formatMission(mission)}. The order stands.`,
      ),
    captured: ({ site, from }) =>
      under(
        MISSIONS,
        `✅ Captured **${site.hex}**${from ? ` from ${bold(from)}` : ""}: ${plain(describe(site))}, ${cash(incomeOf(site))} a turn.`,
      ),
    "not-captured": ({ hex, fault }) => under(MISSIONS, `❌ **${hex}** was not captured: ${NOT_CAPTURED[fault]}.`),
    "holding-lost": ({ site }) => under(MISSIONS, `🚨 ${bold(site.owner ?? "")} has taken **${site.hex}** from you.`),
    purging: ({ hex, bpv, turnsLeft }) =>
      under(
        MISSIONS,
        `Purging **${hex}** with ${figure(bpv)} BPV: ${count(turnsLeft, "more turn")} there will finish it.`,
      ),
    "not-purged": ({ hex, fault, bpv }) => {
      const weak = `it takes ${figure(LEAST_PURGE_BPV)} BPV, and ${figure(bpv)} are there`;
      const why = { nothing: "there is no clutchworld", defended: "some defenders are left", "too-weak": weak }[fault];
      return under(MISSIONS, `❌ **${hex}** was not purged: ${why}.`);
    },
    purged: ({ hex, die, hunted }) =>
      under(
        MISSIONS,
        `✅ The clutchworld in **${hex}** is destroyed, and its system is free to capture.`,
        `${hunted ? "🪲 The Night Brood have noticed, and will strike next turn" : "The Night Brood took no notice"} (${rolled(die)}, against ${ATTENTION_PERCENT}%).`,
      ),
    deployed: ({ what, name, hex }) =>
      under(
        MISSIONS,
        name ? `✅ Deployed ${bold(name)} in **${hex}**.` : `❌ No ${unitWord(what)} was left in store for **${hex}**.`,
      ),
    "satellites-shot": ({ by, house, hex, count: shot }) =>
      under(MISSIONS, `💥 ${bold(by)} shot down ${count(shot, "satellite")} of ${bold(house)} in **${hex}**.`),
    bought: ({ purchases, unpaid }) =>
      under(
        SUPPLIES,
        ...purchases.map((each) => `Bought ${purchaseLine(each)}.`),
        ...unpaid.map((each) => `❌ Your cash did not cover ${purchaseLine(each)}.`),
      ),
    loaded: ({ hex, crates, isMoreLeft }) =>
      under(
        SUPPLIES,
        `Fetched in **${hex}**: ${cratesText(crates) || "nothing"}.${isMoreLeft ? " The rest did not fit, and waits there." : ""}`,
      ),
    delivered: ({ crates }) => under(SUPPLIES, `📦 Aboard the carrier: ${cratesText(crates)}.`),
    "lost-aboard": ({ carrier, ships }) => under(RECOVERY, `💥 Lost aboard ${bold(carrier)}: ${boldRuns(ships)}.`),
    crews: ({ battle, fates }) =>
      under(
        `Battle ${battle}`,
        ...groupBy(fates, ({ fate }) => fate).map(
          (alike) =>
            `${alike.length > 1 ? "Crews" : "Crew"} of ${boldRuns(alike.map(({ ship }) => ship))}: ${CREW_FATES[alike[0].fate]}.`,
        ),
      ),
    experience: ({ gains }) => under(RECOVERY, ...gains.map(gainLine)),
    "damage-control": ({ rolls }) => {
      const failed = rolls.filter(({ die, spread }) => die.face > spread);
      const told = ({ ship, die, spread }: (typeof rolls)[number]): string =>
        `${plain(ship)} (${rolled(die)}, needing ${spread} or less)`;
      return under(
        RECOVERY,
        ...rolls
          .filter((roll) => !failed.includes(roll))
          .map((roll) => `🔧 Damage control on ${told(roll)}: ${cash(roll.mended)} of free repairs.`),
        ...(failed.length > 0 ? [`-# Damage control failed on ${listOf(failed.map(told))}.`] : []),
      );
    },
    waived: ({ battle, house }) => under(`Battle ${battle}`, `${bold(house)} waives the salvage.`),
    salvaged: ({ battle, hex, scrap, ships }) =>
      under(
        RECOVERY,
        `Salvage of battle ${battle} in ${hex}: ${cash(scrap)} of scrap${ships.length > 0 ? `, and ${boldRuns(ships)}, in reserve until repaired and crewed` : ""}.`,
      ),
    "not-salvaged": ({ battle, hex, why }) =>
      under(
        RECOVERY,
        `No salvage of battle ${battle} in ${hex}: ${why === "no-tug" ? "the tugs were busy" : `no carrier is within ${SALVAGE.range} hexes`}.`,
      ),
    upkeep: ({ serviced, unserviced, repairs }) =>
      under(
        RECOVERY,
        ...(serviced.length > 0 ? [`Maintained: ${boldRuns(serviced)}.`] : []),
        ...repairs.map(
          ({ ship, spent, left }) =>
            `🔧 ${bold(ship)}: ${cash(spent)} of repairs, ${left > 0 ? `${cash(left)} to go` : "now whole"}.`,
        ),
        ...unservicedLines(unserviced),
      ),
    healed: ({ crews }) => under(RECOVERY, `Out of the medbay: ${boldRuns(crews)}.`),
    echelon: ({ mission, stage }) => {
      const lines = {
        given: missionLine(mission),
        done: `✅ ${goalOf(mission)}: done, for ${cash(mission.cash)} and ${mission.vp} VP.`,
        failed: `❌ ${goalOf(mission)}: out of time.`,
      };
      // While it stands, the roster lists it.
      const isListed = stage === "given" && focus !== null;
      return isListed ? [] : under("Echelon missions", lines[stage]);
    },
    books: ({ books }) => under("Activity sheet: the books", ...booksLines(books)),
    standings: ({ standings }) =>
      focus !== null
        ? []
        : under(
            "Victory points",
            ...standings
              .toSorted((a, b) => b.vp - a.vp)
              .map(
                ({ house, vp, gained }) =>
                  `${badge(view, house)}: ${figure(vp)}${gained ? ` (${signed(gained)})` : ""}`,
              ),
          ),
    victory: ({ how }) => under("The campaign is over", VICTORIES[how]),
  };
  return word(table, event);
}
