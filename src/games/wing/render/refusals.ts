import { bold, code, figure, listOf, names, plain, quoted } from "../../../render/text.ts";
import type { Wording } from "../../../render/wording.ts";
import { FACTIONS, FLEET_BUDGET, MOST_CUSTOM_DESIGNS, OUTFIT_BUDGET, UNSTABLE } from "../rules/figures.ts";
import type { WingRefusal } from "../rules/refusals.ts";
import { cash, unitWord } from "./words.ts";

const some = (items: readonly string[]): string =>
  items.length > 12 ? `${items.slice(0, 12).map(plain).join(", ")} and more` : names(items);

const SETUP_ONLY = {
  capital: "The capital is chosen before the start. Only the referee can move it now.",
  luck: "Luck is bought only before the start. After it, pilots earn Luck in battle: add `luck +2` to the report.",
  outfit: "The campaign has started since you wrote that, and merchants' prices apply: send it again.",
};

const MISSING = {
  bpv: "has no BPV: give it one above 0, or make its type `crew`",
  hull: "has no hull: give it one above 0",
  skill: "is a spare crew with no skills: give it a Piloting and a Gunnery",
};

export const WING_REFUSALS: Wording<WingRefusal> = {
  "ship-destroyed": ({ ship }) => `${bold(ship)} is destroyed. Leave it out.`,
  "ship-held": ({ ship, battle }) =>
    `${bold(ship)} waits for battle ${battle}: leave it out until the turn after that is settled.`,
  "no-crew": ({ ship }) =>
    `${bold(ship)} has no crew, so it stays aboard its carrier. Give it a spare one: ${code(`crew ${ship} with Spare 1`)}.`,
  immobile: ({ ship }) => `${bold(ship)} stays where it was deployed, and takes no orders.`,
  "no-carrier": ({ squadron }) =>
    `${bold(squadron)} has lost its carrier. Its ships can \`join\` a squadron that still has one.`,
  "no-known-wormhole": ({ hex }) => `Your chart shows no wormhole in **${hex}**. To fly there, use \`move\`.`,
  "too-slow-for-care": ({ who, speed }) =>
    `A careful jump takes ${UNSTABLE.carefulCost} LY/D, and ${bold(who)} has ${speed}. Leave out \`carefully\`, or take a carrier.`,
  "no-shuttle": ({ who }) => `A supply run needs a shuttle or a carrier: give one the same order as ${bold(who)}.`,
  "nothing-to-fetch": ({ hex, waiting }) =>
    `No goods of yours wait in **${hex}**. ${waiting.length > 0 ? `They are in ${some(waiting)}.` : `Buy some first, such as ${code(`buy 20 rp at ${hex}`)}.`}`,
  "none-in-store": ({ what }) =>
    `You have no ${unitWord(what)} in store. ${code(`buy 1 ${what}`)} orders one, to deploy once it is aboard.`,

  "no-such-hex": ({ text }) =>
    `${quoted(text)} is no hex. Write one like \`A14-2.3\`: quadrant A to D, zone 1 to 35, then column and row, each 1 to 5.`,
  "nothing-to-zoom-on": ({ text }) =>
    `${quoted(text)} is no zone, hex or force of yours. Try \`A14\`, \`A14-2.3\` or an element's name.`,
  "no-such-ship": ({ ship }) => `You have no ship called ${quoted(ship)}. \`/fleet show\` lists them.`,
  "no-such-unit": ({ name }) => `You have no squadron or element called ${quoted(name)}. \`/fleet show\` lists them.`,
  "name-in-use": ({ name }) =>
    `${bold(name)} would mean two things. Every ship, spare crew, element and squadron needs a name of its own.`,
  "over-budget": ({ cost }) =>
    `Those ships and crews cost ${cash(cost)}, which is ${cash(cost - FLEET_BUDGET)} over the ${cash(FLEET_BUDGET)} allowed. Each costs its BPV + Piloting + Gunnery.`,
  "over-outfit": ({ cost, left }) =>
    `That costs ${cash(cost)}, and ${cash(left)} is left of your ${cash(OUTFIT_BUDGET)} for supplies and Luck. \`sell 10 rp\` takes a purchase back.`,
  "no-figure": ({ ship, figure: missing }) => `${bold(ship)} ${MISSING[missing]}.`,
  "no-crewed-ship": () => "No ship on that sheet has a crew. Give at least one a Piloting and a Gunnery above 0.",
  "luck-above-piloting": ({ ship, luck, piloting }) =>
    `${bold(ship)} would have ${luck} Luck, and bought Luck may not exceed its Piloting of ${piloting}.`,
  "too-many-customs": ({ classes }) =>
    `A wing may have ${MOST_CUSTOM_DESIGNS} custom designs, and that sheet has ${classes.length}: ${some(classes)}.`,
  "one-prototype": (refusal) => `${bold(refusal.class)} is a custom design, so a wing starts with only one of it.`,
  "fleet-first": () => "Send your fleet sheet first: supplies go aboard its carriers.",
  "only-in-setup": ({ what }) => SETUP_ONLY[what],
  "from-the-sheet": () =>
    "Before the start, ships and crews come from your sheet. A row with both skills 0 is a ship in reserve, and one of type `crew` a spare crew.",
  "galaxy-made": () =>
    "The galaxy was made at the start. Change a hex with `/ref set key:A14-2.3.contents value:system`.",
  "which-squadron": ({ squadrons }) =>
    `Replenishment Points belong to one squadron. Say which of ${some(squadrons)}: ${code(`${squadrons[0]}: buy 20 rp`)}.`,
  "no-such-class": ({ name, classes }) =>
    `Merchants sell the classes of your sheet: ${some(classes)}, not ${quoted(name)}.`,
  "no-known-depot": ({ hex, depots }) =>
    depots.length === 0
      ? "Your chart shows no depot. Scout for a system that has one."
      : `Your chart shows no depot in **${hex}**. You know of ${some(depots)}.`,
  "too-dear": ({ cost, cash: held }) =>
    `This turn's purchases would cost ${cash(cost)}, and you have ${cash(held)}. Buy less, or take one back with \`sell\`.`,
  "not-bought": ({ most }) =>
    `\`sell\` only takes back a purchase that is not final yet, and you have ${figure(most)} of those to take back.`,
  "bad-amount": ({ what, most }) => `${what === "skill" ? "A skill" : "The number"} must be from 1 to ${figure(most)}.`,
  "not-a-rival": ({ house }) => `${bold(house)} is not another house of this campaign. Name a rival.`,
  "no-such-faction": ({ text }) => `${quoted(text)} is not one faction. Choose from ${listOf(FACTIONS, "or")}.`,
  "bad-style": ({ most }) => `Give 1 to ${most} characters, or \`none\`.`,
  "no-such-crew": ({ name, spares }) =>
    `${quoted(name)} is no spare crew or ship of yours. ${spares.length > 0 ? `Your spares are ${some(spares)}.` : "`buy 2 crews piloting 5 gunnery 5` hires some."}`,
  "crew-injured": ({ name, fitOn }) => `${bold(name)} is in the medbay until turn ${fitOn}. Use another crew.`,
  "not-at-carrier": ({ ship, squadron }) =>
    `${bold(ship)} must be in the hex of ${bold(squadron)}'s carrier for that. \`rejoin\` brings a ship back.`,
  "carrier-stays": ({ ship }) => `${bold(ship)} keeps its own crew, type and squadron. Name another ship.`,
  "mixed-squadrons": ({ element }) =>
    `The element ${bold(element)} would have ships of two squadrons. Give each squadron's elements their own names.`,
  "not-charted": ({ hex }) =>
    `Your sensors have never covered **${hex}**. To invent a sighting, add such as \`as system, 12 Colos ships\`.`,
  "no-such-contents": ({ text, choices }) => `A hex cannot hold ${quoted(text)}. Choose from ${names(choices, "or")}.`,
  "nothing-there": ({ hex }) => `**${hex}** is empty, so nobody can hold it. Set ${code(`${hex}.contents`)} first.`,
  "not-a-system": ({ hex }) => `Only a system has a planetary effect, and **${hex}** is none.`,
  "own-exit": ({ hex }) => `A wormhole cannot lead to its own hex. Give another than **${hex}**.`,
  "no-such-mark": ({ ship, mark, least, most }) =>
    `${bold(ship)}'s ${plain(mark)} must be from ${least} to ${figure(most)}: give what this battle added, such as \`gunnery +1\`.`,
  "one-skill": ({ ship }) =>
    `${bold(ship)} has one pilot, who raises one skill in a battle. Give \`piloting +1\` or \`gunnery +1\`.`,
  "luck-overspent": ({ ship, luck }) => `${bold(ship)} had only ${luck} Luck to spend. Give the net change.`,
  "no-crew-to-mark": ({ ship }) =>
    `${bold(ship)} has no living crew on a wing's roster, so it takes no injury, kills, skill or Luck. Leave those out.`,
  "not-on-the-map": ({ ship }) => `${bold(ship)} is not flying by itself. Set its \`status\` to \`active\` first.`,
};
