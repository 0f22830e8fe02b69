import { type Setter, settersUnder } from "../../../engine/facts.ts";
import { type Account, balanceOf, enter } from "../../../engine/ledger.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { isNone, parseChoice, parseHouse, parseName, parseWhole, parseYesNo } from "../../../engine/values.ts";
import { isInstallation, MEDBAY_TURNS, SHIP_TYPES } from "./figures.ts";
import { parseHex } from "./hex.ts";
import { hexSetters } from "./hex-overrides.ts";
import { chooseCapital } from "./houses.ts";
import { destroy, stow } from "./losses.ts";
import { TRAITS } from "./order.ts";
import { formElement, join } from "./orders/crew.ts";
import { setOffer } from "./orders/peace.ts";
import { setStyle } from "./orders/style.ts";
import { refuse } from "./refusals.ts";
import { rescan } from "./sensors.ts";
import { type Crew, type Ship, STORES, type Wing } from "./state.ts";
import type { WingPlay } from "./types.ts";
import { carrierOf, STATUSES, statusOf } from "./wing.ts";

const MOST = 1_000_000;
/** Of a crew that the referee calls up for a ship that has none. */
const NEW_CREW_SKILL = 5;

type Setters = Record<string, Setter["set"]>;

/** An override is a line of the books like any other. */
const setBalance = (account: Account<string>, text: string): void =>
  enter(account, "referee", parseWhole(text, 0, MOST) - balanceOf(account));

const wholes = <Key extends string>(holder: () => Record<Key, number>, keys: readonly Key[], most: number): Setters =>
  Object.fromEntries(
    keys.map((key) => [key, (text: string) => void Object.assign(holder(), { [key]: parseWhole(text, 0, most) })]),
  );

const crewSetters = ({ campaign }: WingPlay, crew: () => Crew): Setters => ({
  ...wholes(crew, ["piloting", "gunnery", "luck"], 99),
  injured: (text) => {
    crew().fitOn = parseYesNo(text) ? campaign.turn + MEDBAY_TURNS : 0;
  },
});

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

function shipSetters(play: WingPlay, wing: Wing, ship: Ship): Setter[] {
  const prefix = `${wing.house}/${ship.name}`;
  const assign = (change: Partial<Ship>): void => void Object.assign(ship, change);
  const byOrder = (field: string) => (): never =>
    refuseOverride({ kind: "use-command", key: `${prefix}.${field}`, command: "ref orders" });
  return settersUnder(prefix, {
    hex: (text) => {
      if (statusOf(ship) !== "active" || !ship.hex) refuse({ kind: "not-on-the-map", ship: ship.name });
      ship.hex = parseHex(text);
    },
    status: (text) => setStatus(play, wing, ship, text),
    tpv: () => refuseOverride({ kind: "follows-from", key: `${prefix}.tpv`, source: `${prefix}.bpv` }),
    order: byOrder("order"),
    stance: byOrder("stance"),
    class: (text) => assign({ class: parseName(text, () => false) }),
    type: (text) => {
      if (ship.free || isInstallation(ship.type)) refuse({ kind: "carrier-stays", ship: ship.name });
      ship.type = parseChoice(text, SHIP_TYPES);
    },
    bpv: (text) => assign({ bpv: parseWhole(text, 1, 100_000) }),
    squadron: (unit) => join(play, wing, { kind: "join", ships: [ship.name], unit }),
    element: (element) => formElement(play, wing, { kind: "form", ships: [ship.name], element }),
    lyd: (text) => {
      const [whole = "", tenths = "0"] = text.trim().split(/[.,](?=\d{1,2}$)/);
      assign({ lyd: isNone(text) ? null : Number(`${parseWhole(whole, 0, 99)}.${tenths}`) || null });
    },
    hull: (text) => assign({ hull: parseWhole(text, ship.destroyed ? 1 : ship.damage + 1, 10_000) }),
    damage: (text) => {
      if (ship.destroyed) refuse({ kind: "ship-destroyed", ship: ship.name });
      ship.damage = parseWhole(text, 0, ship.hull);
      if (ship.damage === ship.hull) destroy(play, wing, ship);
    },
    drive: (text) => assign({ drive: parseWhole(text, 0, ship.printedDrive) }),
    ...wholes(() => ship, ["armor", "crits", "parts", "fired"], 10_000),
    serviced: (text) => assign({ unserviced: !parseYesNo(text) }),
    ...crewSetters(play, () => ship.crew ?? refuse({ kind: "no-crew", ship: ship.name })),
  });
}

function wingSetters(play: WingPlay, wing: Wing): Setter[] {
  const { campaign } = play;
  const { house } = wing;
  const rivals = campaign.game.wings.filter((other) => other !== wing);
  return [
    ...settersUnder(house, {
      cash: (text) => setBalance(wing.cash, text),
      vp: (text) => setBalance(wing.vp, text),
      capital: (text) => {
        if (campaign.turn === 0) chooseCapital(play, wing, parseHex(text));
        else wing.capital = parseHex(text);
      },
      peace: (text) => {
        const houses = rivals.map((rival) => rival.house);
        const named = isNone(text) ? [] : text.split(",").map((name) => parseHouse({ houses }, name));
        for (const rival of rivals) setOffer(wing, rival, named.includes(rival.house));
      },
      hunted: (text) => {
        wing.hunted = parseYesNo(text);
      },
      ...wholes(() => wing.stores, STORES, MOST),
      ...Object.fromEntries(TRAITS.map((trait) => [trait, (text: string) => setStyle(wing, trait, text)])),
    }),
    ...wing.squadrons.flatMap(({ name, rp }) =>
      settersUnder(`${house}/${name}`, { rp: (text) => setBalance(rp, text) }),
    ),
    ...wing.spares.flatMap((crew) =>
      settersUnder(
        `${house}/${crew.name}`,
        crewSetters(play, () => crew),
      ),
    ),
    ...wing.ships.flatMap((ship) => shipSetters(play, wing, ship)),
  ];
}

/** After any of them, each house's sensors show it what they now cover. */
export function setters(play: WingPlay): Setter[] {
  const { campaign } = play;
  const all = [...campaign.game.wings.flatMap((wing) => wingSetters(play, wing)), ...hexSetters(campaign)];
  return all.map(({ key, set }) => ({
    key,
    set(text): void {
      set(text);
      campaign.game.wings.forEach(stow);
      rescan(campaign);
    },
  }));
}
