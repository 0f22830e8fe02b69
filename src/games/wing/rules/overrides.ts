import { assign, type FactTable, fieldsIn, setBalance, settersIn } from "../../../engine/fact-table.ts";
import type { Setter } from "../../../engine/facts.ts";
import { setKills } from "../../../engine/kills.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { isNone, parseChoice, parseHouses, parseName, parseWhole, parseYesNo } from "../../../engine/values.ts";
import { setOffer } from "./diplomacy.ts";
import { isInstallation, MEDBAY_TURNS, SHIP_TYPES } from "./figures.ts";
import { parseHex } from "./hex.ts";
import { HEX_FACTS, hexSetters, SITE_FACTS, WORMHOLE_FACTS } from "./hex-overrides.ts";
import { chooseCapital } from "./houses.ts";
import { destroy, stow } from "./losses.ts";
import { TRAITS } from "./order.ts";
import { formElement, join } from "./orders/crew.ts";
import { setStyle } from "./orders/style.ts";
import { refuse } from "./refusals.ts";
import { watchForChanges } from "./sensors.ts";
import { type Crew, type Ship, STORES, type Wing } from "./state.ts";
import type { WingPlay } from "./types.ts";
import { carrierOf, STATUSES, statusOf } from "./wing.ts";

const MOST = 1_000_000;
/** Of a crew that the referee calls up for a ship that has none. */
const NEW_CREW_SKILL = 5;

type OwnCrew = { play: WingPlay; crew(): Crew };
type OwnWing = { play: WingPlay; wing: Wing };
type OwnShip = OwnCrew & OwnWing & { ship: Ship };

/** Fields that are all set alike. */
const tableOf = <Of, const Key extends string>(keys: readonly Key[], set: (key: Key, text: string, of: Of) => void) =>
  Object.fromEntries(keys.map((key) => [key, set.bind(null, key)])) as FactTable<Of, Key>;

const wholes = <Of, const Key extends string>(keys: readonly Key[], most: number, holder: (of: Of) => object) =>
  tableOf(keys, (key, text, of: Of) => assign(holder(of), { [key]: parseWhole(text, 0, most) }));

export const CREW_FACTS = {
  ...wholes(["piloting", "gunnery", "luck"], 99, ({ crew }: OwnCrew) => crew()),
  injured: (text, { play, crew }) =>
    assign(crew(), { fitOn: parseYesNo(text) ? play.campaign.turn + MEDBAY_TURNS : 0 }),
} satisfies FactTable<OwnCrew>;

function setStatus(play: WingPlay, wing: Wing, ship: Ship, text: string): void {
  const status = parseChoice(text, STATUSES);
  if (status === statusOf(ship)) return;
  if (status === "destroyed") {
    destroy(play, wing, ship);
    return;
  }
  if (status === "reserve" && (ship.free || isInstallation(ship.type)))
    refuse({ kind: "carrier-stays", ship: ship.name });
  if (status === "reserve" && !carrierOf(wing, ship.squadron)) refuse({ kind: "no-carrier", squadron: ship.squadron });
  const hex = ship.hex ?? carrierOf(wing, ship.squadron)?.hex ?? wing.capital;
  if (ship.destroyed) Object.assign(ship, { destroyed: false, damage: 0, drive: ship.printedDrive, hex });
  if (status === "reserve") wing.spares.push(...(ship.crew ? [ship.crew] : []));
  const name = `${ship.name} crew`;
  const own = wing.spares.find((crew) => crew.name === name);
  if (status === "reserve" || isInstallation(ship.type)) ship.crew = null;
  else if (!ship.crew) {
    ship.crew = own ?? { name, piloting: NEW_CREW_SKILL, gunnery: NEW_CREW_SKILL, luck: 0, fitOn: 0 };
    wing.spares = wing.spares.filter((crew) => crew !== own);
  }
}

const keyOf = ({ wing, ship }: OwnShip, field: string): string => `${wing.house}/${ship.name}.${field}`;
const byOrder = (key: string): never => refuseOverride({ kind: "use-command", key, command: "ref orders" });

export const SHIP_FACTS = {
  hex: (text, { ship }) => {
    if (statusOf(ship) !== "active" || !ship.hex) refuse({ kind: "not-on-the-map", ship: ship.name });
    ship.hex = parseHex(text);
  },
  status: (text, { play, wing, ship }) => setStatus(play, wing, ship, text),
  tpv: (_, own) => refuseOverride({ kind: "follows-from", key: keyOf(own, "tpv"), source: keyOf(own, "bpv") }),
  order: (_, own) => byOrder(keyOf(own, "order")),
  stance: (_, own) => byOrder(keyOf(own, "stance")),
  class: (text, { ship }) => assign(ship, { class: parseName(text, () => false) }),
  type: (text, { ship }) => {
    if (ship.free || isInstallation(ship.type)) refuse({ kind: "carrier-stays", ship: ship.name });
    ship.type = parseChoice(text, SHIP_TYPES);
  },
  bpv: (text, { ship }) => assign(ship, { bpv: parseWhole(text, 1, 100_000) }),
  squadron: (unit, { play, wing, ship }) => join(play, wing, { kind: "join", ships: [ship.name], unit }),
  element: (element, { play, wing, ship }) => formElement(play, wing, { kind: "form", ships: [ship.name], element }),
  lyd: (text, { ship }) => {
    const [whole = "", tenths = "0"] = text.trim().split(/[.,](?=\d{1,2}$)/);
    assign(ship, { lyd: isNone(text) ? null : Number(`${parseWhole(whole, 0, 99)}.${tenths}`) || null });
  },
  hull: (text, { ship }) => assign(ship, { hull: parseWhole(text, ship.destroyed ? 1 : ship.damage + 1, 10_000) }),
  damage: (text, { play, wing, ship }) => {
    if (ship.destroyed) refuse({ kind: "ship-destroyed", ship: ship.name });
    ship.damage = parseWhole(text, 0, ship.hull);
    if (ship.damage === ship.hull) destroy(play, wing, ship);
  },
  drive: (text, { ship }) => assign(ship, { drive: parseWhole(text, 0, ship.printedDrive) }),
  ...wholes(["armor", "crits", "parts", "fired"], 10_000, ({ ship }: OwnShip) => ship),
  kills: setKills,
  serviced: (text, { ship }) => assign(ship, { unserviced: !parseYesNo(text) }),
  ...CREW_FACTS,
} satisfies FactTable<OwnShip>;

export const STANDING_FACTS = {
  vp: (text, { wing }) => setBalance(wing.vp, parseWhole(text, 0, MOST)),
  cash: (text, { wing }) => setBalance(wing.cash, parseWhole(text, 0, MOST)),
  capital: (text, { play, wing }) => {
    if (play.campaign.turn === 0) chooseCapital(play, wing, parseHex(text));
    else wing.capital = parseHex(text);
  },
} satisfies FactTable<OwnWing>;

export const HOSTILITY_FACTS = {
  peace: (text, { play, wing }) => {
    const houses = play.campaign.game.wings.filter((other) => other !== wing).map((rival) => rival.house);
    const named = parseHouses({ houses }, text);
    for (const rival of houses) setOffer(play, wing.house, rival, named.includes(rival));
  },
  hunted: (text, { wing }) => assign(wing, { hunted: parseYesNo(text) }),
} satisfies FactTable<OwnWing>;

export const STORE_FACTS = wholes(STORES, MOST, ({ wing }: OwnWing) => wing.stores);

export const STYLE_FACTS = tableOf(TRAITS, (trait, text, { play, wing }: OwnWing) => setStyle(play, wing, trait, text));

export const SQUADRON_FACTS = {
  rp: (text, { rp }) => setBalance(rp, parseWhole(text, 0, MOST)),
} satisfies FactTable<Wing["squadrons"][number]>;

/** A rival's ship is known only by where and when it was last seen. */
export const CONTACT_FACTS = { hex: null, type: null, seen: null };

const WING_FACTS = { ...STANDING_FACTS, ...HOSTILITY_FACTS, ...STORE_FACTS, ...STYLE_FACTS };

export const FACT_FIELDS = fieldsIn(
  WING_FACTS,
  SQUADRON_FACTS,
  SHIP_FACTS,
  CONTACT_FACTS,
  HEX_FACTS,
  WORMHOLE_FACTS,
  SITE_FACTS,
);

function wingSetters(play: WingPlay, wing: Wing): Setter[] {
  const { house } = wing;
  return [
    ...settersIn(house, WING_FACTS, { play, wing }),
    ...wing.squadrons.flatMap((squadron) => settersIn(`${house}/${squadron.name}`, SQUADRON_FACTS, squadron)),
    ...wing.spares.flatMap((crew) => settersIn(`${house}/${crew.name}`, CREW_FACTS, { play, crew: () => crew })),
    ...wing.ships.flatMap((ship) => {
      const crew = (): Crew => ship.crew ?? refuse({ kind: "no-crew", ship: ship.name });
      return settersIn(`${house}/${ship.name}`, SHIP_FACTS, { play, wing, ship, crew });
    }),
  ];
}

/** After any of them, each house's sensors show it what they now cover. */
export function setters(play: WingPlay): Setter[] {
  const { campaign } = play;
  const all = [...campaign.game.wings.flatMap((wing) => wingSetters(play, wing)), ...hexSetters(campaign)];
  return all.map(({ key, set }) => ({
    key,
    set(text): void {
      const showChanges = watchForChanges(campaign);
      set(text);
      campaign.game.wings.forEach(stow);
      showChanges();
    },
  }));
}
