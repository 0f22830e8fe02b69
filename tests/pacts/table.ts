// A campaign on the pure core, played by order text.
import { campaignSchema, newCampaign } from "../../src/engine/campaign.ts";
import { decide } from "../../src/engine/decide.ts";
import { factsOf } from "../../src/engine/facts.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { PUBLIC, REFEREE, seat, viewOf } from "../../src/engine/view.ts";
import { GAMES } from "../../src/games/registry.ts";
import { readOrders } from "../../src/intake/orders/read.ts";
import { readFleet } from "../../src/intake/sheet/read.ts";
import { readTable } from "../../src/intake/table/read.ts";

export class Table {
  events = [];

  /** `houses` gives each house's sheet and its first order. */
  static async open(rules, houses, { secret = "pacts", houseRules = {} } = {}) {
    const game = GAMES.find(({ ruleset }) => ruleset.id === rules);
    const world = { campaign: newCampaign(game.ruleset, "Test"), drafts: [] };
    const table = Object.assign(new Table(), { game, world, secret });
    for (const [name, value] of Object.entries(houseRules)) table.act({ kind: "house-rule", name, value });
    for (const [house, [text, first]] of Object.entries(houses)) {
      table.act({ kind: "add-house", house });
      table.act({
        kind: "fleet",
        house,
        ships: unwrap(readFleet(unwrap(await readTable({ text })), game.sheet)).ships,
      });
      if (first) table.say(house, first);
    }
    table.act({ kind: "start" });
    return table;
  }

  get campaign() {
    return this.world.campaign;
  }

  try(action) {
    const result = decide(this.game.ruleset, this.world, action, { secret: this.secret, entered: [] });
    if (!result.ok) return result;
    this.world = result.value.world;
    this.events.push(...result.value.events);
    return result;
  }

  act(action) {
    return unwrap(this.try(action));
  }

  trySaying(house, text) {
    const reading = readOrders(text, this.game.vocabulary(this.view(house), []));
    return reading.ok ? this.try({ ...reading.value, house }) : reading;
  }

  say(house, text) {
    return unwrap(this.trySaying(house, text)).receipt;
  }

  pact(house, says, other) {
    return this.try({ kind: "pact", house, says, other });
  }

  ally(house, other) {
    unwrap(this.pact(house, "offer", other));
    unwrap(this.pact(other, "accept", house));
  }

  set(key, value) {
    this.act({ kind: "set", key, value: `${value}`, reason: null });
  }

  turn(orders = {}) {
    for (const [house, text] of Object.entries(orders)) this.say(house, text);
    this.act({ kind: "reveal" });
  }

  win(battle, winner, losses = []) {
    this.act({ kind: "report", battle, by: null, outcome: { winner, losses, stakes: [] } });
  }

  view(who) {
    return viewOf(this.game.ruleset, this.world, who === "public" ? PUBLIC : who ? seat(who) : REFEREE);
  }

  fact(key, who) {
    return factsOf(this.game.ruleset, this.view(who)).find((fact) => fact.key === key)?.value;
  }

  /** Each diplomatic event's kind, with who heard it. */
  told() {
    return this.events.flatMap(({ audience, event }) =>
      event.kind === "diplomacy" ? [`${event.event.kind}: ${audience.houses?.toSorted() ?? audience}`] : [],
    );
  }

  reload() {
    this.world = {
      ...this.world,
      campaign: campaignSchema(this.game.ruleset).parse(JSON.parse(JSON.stringify(this.campaign))),
    };
  }
}

const belt = (name, points, base) => [
  `name,class,points,drive,hull,count,squadron,ftl\n${name},${name},${points},12,20,3,Alpha,yes\nSlug,Slug,50,6,20,1,Slow,no`,
  `base ${base}`,
];

export const openBelt = (options) =>
  Table.open(
    "asteroid",
    {
      Colos: belt("Wasp", 70, "E17"),
      Espan: belt("Dart", 60, "E3"),
      Sigurd: belt("Dart", 90, "E10"),
      Yoka: belt("Kite", 80, "E22"),
    },
    options,
  );

const wing = (name, hex) => [
  `name,class,type,bpv,piloting,gunnery,drive,hull,lyd,count,squadron,element\n${name},${name},spac,60,5,5,12,20,6,3,First,Red`,
  `capital ${hex}`,
];

export const openReach = (options) =>
  Table.open(
    "wing",
    {
      Colos: wing("Wasp", "A14-1.1"),
      Espan: wing("Dart", "A14-1.5"),
      Sigurd: wing("Dart", "A14-5.1"),
      Yoka: wing("Kite", "A14-5.5"),
    },
    { houseRules: { galaxy: "empty", brood: "0", echelon: "0" }, ...options },
  );
