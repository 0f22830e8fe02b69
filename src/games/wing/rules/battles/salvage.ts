import { housesLeft, isUnsettled } from "../../../../engine/battle.ts";
import { only } from "../../../../engine/events.ts";
import { enter } from "../../../../engine/ledger.ts";
import { required, sum } from "../../../../engine/lists.ts";
import { ask } from "../../../../engine/questions.ts";
import { refuse as refuseByEngine } from "../../../../engine/refusals.ts";
import { unfinishedBattle } from "../../../../engine/reports.ts";
import { SALVAGE } from "../figures.ts";
import { distance } from "../hex.ts";
import { freshName } from "../names.ts";
import type { Battlefield, Ship, Wing } from "../state.ts";
import type { WingCampaign, WingPlay } from "../types.ts";
import { carrierOf, commission, designOf, isFlying, type Placed, shipNamed, wingOf } from "../wing.ts";

export function waive(play: WingPlay, { house }: Wing, number: number | null): void {
  const open = play.campaign.battles.filter((each) => isUnsettled(each) && housesLeft(each).includes(house));
  if (number === null && open.length > 1) refuseByEngine({ kind: "which-battle", numbers: open.map((b) => b.number) });
  const meant = number ?? open[0]?.number ?? refuseByEngine({ kind: "no-battle" });
  unfinishedBattle(play, meant, house);
  const battle = required(play.campaign.battles[meant - 1], "battle");
  if (!battle.detail.waived.includes(house)) battle.detail.waived.push(house);
  const hearers = play.campaign.houses.filter((other) => housesLeft(battle).includes(other));
  play.tell(only(...hearers), { kind: "waived", battle: meant, house });
}

const optionFor = (field: Battlefield): string => `battle ${field.battle}`;

/** The carriers whose tugs can reach it, nearest first. */
const tendersOf = (wing: Wing, { hex }: Battlefield): Placed[] =>
  wing.ships
    .filter(isFlying)
    .filter((ship) => carrierOf(wing, ship.squadron) === ship && distance(ship.hex, hex) <= SALVAGE.range)
    .sort((a, b) => distance(a.hex, hex) - distance(b.hex, hex));

/** Gives tugs to as many battlefields as can have one. `crowded` are those among which one must go without. */
function dispatch(
  wing: Wing,
  fields: readonly Battlefield[],
): { tugs: Map<Battlefield, Placed>; crowded: Battlefield[] } {
  const tugs = new Map<Battlefield, Placed>();
  const servedBy = (carrier: Placed): Battlefield[] => fields.filter((field) => tugs.get(field) === carrier);
  function serve(field: Battlefield, tried: Set<Placed>): boolean {
    for (const carrier of tendersOf(wing, field)) {
      if (tried.has(carrier)) continue;
      tried.add(carrier);
      const served = servedBy(carrier);
      if (served.length >= SALVAGE.tugs && !served.some((other) => serve(other, tried))) continue;
      tugs.set(field, carrier);
      return true;
    }
    return false;
  }
  for (const field of fields) {
    const tried = new Set<Placed>();
    if (!serve(field, tried)) return { tugs, crowded: [...[...tried].flatMap(servedBy), field] };
  }
  return { tugs, crowded: [] };
}

/** A wreck comes back a box short of destruction, with no crew. A wing's own keeps its name. */
function recover(campaign: WingCampaign, wing: Wing, wreck: Battlefield["wrecks"][number], carrier: Placed): Ship {
  const hulk = shipNamed(wingOf(campaign, wreck.house), wreck.ship);
  const isOwn = wreck.house === wing.house;
  const name = isOwn ? hulk.name : freshName(wing, `Prize ${hulk.class}`);
  const { armor, crits, parts, fired } = hulk;
  const ship = commission(designOf(hulk), name, carrier.squadron, carrier.hex);
  Object.assign(ship, { armor, crits, parts, fired, damage: hulk.hull - 1, drive: wreck.drive, unserviced: true });
  if (isOwn && hulk.squadron === ship.squadron) ship.element = hulk.element;
  // A carrier goes last, or once crewed it would take the place of the squadron's own.
  if (isOwn && hulk.type !== "carrier") Object.assign(hulk, ship);
  else wing.ships = [...wing.ships.filter((other) => other !== hulk), ship];
  return ship;
}

function drop(play: WingPlay, field: Battlefield, why: "too-far" | "no-tug"): void {
  const { game } = play.campaign;
  game.battlefields = game.battlefields.filter((other) => other !== field);
  play.tell(only(field.claimant), { kind: "not-salvaged", battle: field.battle, hex: field.hex, why });
}

export function passOver(play: WingPlay, option: string): void {
  const field = play.campaign.game.battlefields.find((each) => optionFor(each) === option);
  if (field) drop(play, field, "no-tug");
}

/** Works the wing's battlefields, or asks which one its tugs shall pass over. */
export function salvage(play: WingPlay, wing: Wing): void {
  const { campaign } = play;
  const { house } = wing;
  const claimed = (): Battlefield[] => campaign.game.battlefields.filter((field) => field.claimant === house);
  if (campaign.questions.some((question) => question.house === house && question.blocking)) return;
  for (const field of claimed()) if (tendersOf(wing, field).length === 0) drop(play, field, "too-far");
  const { tugs, crowded } = dispatch(wing, claimed());
  if (crowded.length > 0) {
    const worth = ({ scrap, wrecks }: Battlefield): number =>
      scrap + sum(wrecks.map((wreck) => shipNamed(wingOf(campaign, wreck.house), wreck.ship).bpv));
    const fields = crowded.toSorted((a, b) => worth(a) - worth(b) || b.battle - a.battle);
    const options = fields.map(optionFor);
    ask(play, {
      house,
      topic: { kind: "salvage", fields },
      options,
      fallback: required(options[0], "field"),
      blocking: true,
    });
    return;
  }
  for (const [{ battle, hex, scrap, wrecks }, carrier] of tugs) {
    enter(wing.cash, "salvage", scrap);
    // The referee may have brought one back already.
    const hulks = wrecks.filter((wreck) => shipNamed(wingOf(campaign, wreck.house), wreck.ship).destroyed);
    const ships = hulks.map((wreck) => recover(campaign, wing, wreck, carrier).name);
    play.tell(only(house), { kind: "salvaged", battle, hex, scrap, ships });
  }
  campaign.game.battlefields = campaign.game.battlefields.filter((field) => field.claimant !== house);
}
