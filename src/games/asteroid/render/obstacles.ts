import { DIPLOMACY_REFUSALS } from "../../../render/diplomacy/refusals.ts";
import { bold, code, count, figure, names, quoted } from "../../../render/text.ts";
import type { Wording } from "../../../render/wording.ts";
import { RINGS } from "../rules/map.ts";
import type { AsteroidRefusal } from "../rules/refusals.ts";

export const ASTEROID_REFUSALS: Wording<AsteroidRefusal> = {
  "too-far": ({ ship, drive, reach, from, to, distance }) =>
    `${to} is ${count(distance, "area")} from ${from}, and ${bold(ship)} (drive ${drive}) moves ${reach}: pick a nearer area, or leave that ship out.`,
  "ship-destroyed": ({ ship, dueOn }) =>
    `${bold(ship)} is destroyed: leave it out until its replacement comes at the end of turn ${dueOn}.`,
  "ship-away": ({ ship, dueOn }) => `${bold(ship)} is on its way home and back: leave it out until turn ${dueOn}.`,
  "ship-held": ({ ship, battle }) =>
    `${bold(ship)} waits for battle ${battle}: leave it out until the turn after that is settled.`,
  "base-held": ({ battle }) => `Battle ${battle} holds ships at your base: it can move once they are free.`,
  "must-move-in": ({ ship }) =>
    `${bold(ship)} is still away: it can \`move in\` (to an area, if you name one) or \`hold\`.`,
  "not-away": ({ ship }) => `${bold(ship)} is already in the system: use \`move\` with an area.`,
  "transport-busy": ({ standsOn }) =>
    `The transport is moving the base until the end of turn ${standsOn}: leave it out until then.`,
  "nothing-to-mine": ({ area }) => `${area} has no ore: mine in the asteroid field, A1 to A12.`,
  "no-miner": ({ area }) =>
    `No mining ship is ordered to mine ${area}: send one too, as in ${code(`Miners: mine ${area}`)}.`,
  "no-such-charge": ({ charge }) =>
    `You have no squadron or ship ${quoted(charge)} to protect: name one of yours, or \`base\`.`,
  "charge-absent": ({ charge }) => `${bold(charge)} will be out of the system: protect something else.`,
  "charge-destroyed": ({ charge }) => `Nothing is left of ${bold(charge)}: protect something else.`,
  "charge-is-screen": ({ charge }) =>
    `${bold(charge)} would be its own screen: leave it out of the order, or protect something else.`,
  "protect-circle": ({ charge }) =>
    `${bold(charge)} is protecting these ships in turn: give one of them somewhere to go.`,
  allied: ({ house }) => DIPLOMACY_REFUSALS["attack-on-ally"]({ kind: "attack-on-ally", house }),
  "not-an-ally": ({ house }) => `${bold(house)} is no ally of yours: \`/pact offer\` proposes a pact.`,
  "not-a-rival": ({ house }) => `${bold(house)} is not a rival of yours: name another house.`,
  "no-base": () => "You have no base standing: pick another order until the new one is up.",
  "base-lifted": () => "The transport has the base aboard, so neither repairs this turn: wait until it stands again.",
  "no-repair-here": ({ ship, area }) =>
    `Neither your base nor your transport will be in ${area} to repair ${bold(ship)}: use \`repair at base\`, or add ${code(`Transport: move ${area}`)}.`,
  "not-a-merchant": ({ house }) => `${bold(house)} sells no repairs: repair at your own base or transport.`,
  "merchant-closed": ({ house }) => `${bold(house)} has no base standing: repair at your own base or transport.`,
  "not-the-transport": ({ ship }) =>
    `${bold(ship)} cannot carry the base: give \`change base\` to the Transport alone.`,
  "transport-not-at-base": ({ area }) =>
    `The transport must start in the base's area: send ${code(`Transport: move ${area}`)} first.`,
  "base-not-exterior": ({ area }) => `A base cannot hide in ${area}: pick an Exterior area, E1 to E24.`,
  "base-already-there": ({ area }) => `Your base is already in ${area}: pick another Exterior area.`,
  "needs-transport": ({ ship }) =>
    `${bold(ship)} has no FTL drive: it leaves for your home planet only if the Transport, in the same area, moves out too. To go to your base, write \`move to base\`.`,
  "no-such-area": ({ text, ring }) =>
    `There is no area ${quoted(text)}: ${ring ? `the ${ring} areas are 1 to ${RINGS[ring]}` : "areas are I1 to I4, A1 to A12 and E1 to E24"}.`,
  "no-such-ship": ({ ship }) => `You have no ship ${quoted(ship)}: \`/fleet show\` lists yours.`,
  "over-budget": ({ points, budget }) =>
    `That fleet costs ${count(points, "point")}, ${figure(points - budget)} over the ${figure(budget)} allowed: take out or cheapen some ships.`,
  "name-in-use": ({ name }) =>
    `The name ${quoted(name)} would mean two things in this fleet: rename one (Miner 1, Miner 2, Miners and Transport are the free ships').`,
  "base-stands": () => "Your base is already placed: move it with an order such as `Transport: change base E9`.",
  "nothing-to-replace": ({ ship }) =>
    `No replacement for ${bold(ship)} is waiting to be chosen: that comes when the turn of its loss has ended. Miners and the transport come back as they were.`,
  "no-such-class": ({ name, classes }) =>
    `Your sheet has no class ${quoted(name)}: pick ${names(classes.slice(0, 25), "or")}, or give its figures, as in \`points 55 drive 14 hull 22\`.`,
  "too-dear": ({ name, points, budget }) =>
    `${bold(name)} costs ${count(points, "point")}, and the budget is ${figure(budget)}: pick a cheaper ship.`,
  "impossible-figure": ({ figure: name, least, most }) =>
    `No ship has that figure: give its ${name} as ${least} to ${figure(most)}.`,
  "no-report": ({ area }) => `You have no patrol report of ${area} to pass on: \`/status\` lists those that you have.`,
  "base-not-at-stake": () => "No base is at stake in this battle: report it without the base.",
  "whose-base": ({ houses }) =>
    `The bases of ${names(houses)} are at stake: say whose, as in ${code(`${houses[0]}/base destroyed`)}.`,
  "not-on-the-map": ({ ship }) => `${bold(ship)} is not on the map: set its \`status\` to \`active\` first.`,
  "set-on-the-map": ({ ship }) => `${bold(ship)} is on the map, so it is not due back: set its \`status\` first.`,
  "base-not-moving": () => "No new base is on its way for that house: set its `base` instead.",
};
