// Requests that try everything: each command and autocomplete of the registry, each control sent, and forgeries.
import { COMMANDS, FORMS } from "../../../src/discord/commands/index.ts";
import { formatTarget, parseTarget } from "../../../src/discord/links.ts";
import { factsOf } from "../../../src/engine/facts.ts";
import { REFEREE, viewOf } from "../../../src/engine/view.ts";
import { turnStamp } from "../../../src/service/loaded-campaign.ts";
import { OUTSIDER } from "./authority.ts";
import { houseOf } from "./knowledge.ts";
import { EVERYONE } from "./layer.ts";

export const USERS = ["ana", "bo", "cy", "ref", "eve"];
const VALUES = ["0", "1", "2", "7", "-1", "yes", "no", "none", "destroyed", "active", "open", "Sigurd", "Espan", "x"];
const JUNK = ["", "hello", "__proto__", "@everyone", "**", "0", "status", "map", "fleet", "report", "undo", "clear"];

/** Every entry of the registry, and every option that autocompletes. */
export const ENTRIES = [...COMMANDS, ...FORMS].flatMap((command) => [
  { command },
  ...(command.options ?? [])
    .filter(({ suggest }) => suggest && command.description)
    .map(({ name }) => ({ command, focused: name })),
]);

const keysByState = new WeakMap();

function keysOf({ game, world }) {
  if (!keysByState.has(world.campaign)) {
    const keys = factsOf(game.ruleset, viewOf(game.ruleset, world, REFEREE)).filter(
      // A hex map has thousands of empty hexes.
      ({ key, value }) =>
        !/^\w+-\d\.\d\.(contents|owner)$/.test(key) ||
        /^(B5|D20)-[12]\.[12]/.test(key) ||
        (value && key.endsWith("owner")),
    );
    keysByState.set(
      world.campaign,
      keys.map(({ key }) => key),
    );
  }
  return keysByState.get(world.campaign);
}

/** Makes up requests. Its guesses come from the first world's secrets, so they are right there and wrong in its twin. */
export class Prying {
  constructor(twins, game, dice) {
    Object.assign(this, { twins, game, dice });
  }

  /** A value for an option or a form's field, by its name. A name that is not known here gets junk. */
  valueFor(name, user) {
    const { twins, game, dice } = this;
    const { pick, odds, below } = dice;
    const { loaded } = twins;
    const { campaign } = loaded.world;
    const house = () => (odds(2) ? "Sigurd" : (pick(campaign.houses) ?? "Yoka"));
    const ship = () => pick(game.shipsOf(campaign, house()));
    const own = houseOf(loaded, twins.worlds[0].layer.idOf(user));
    const key = () => {
      const keys = keysOf(loaded);
      const pattern = pick([/^Sigurd\./, /^Sigurd\//, /^battle/, /^[^/]*$/, /./]);
      return pick(keys.filter((each) => pattern.test(each))) ?? pick(keys);
    };
    const place = () => (odds(2) && (({ area, hex }) => area ?? hex)(ship() ?? {})) || game.place(dice);
    const makers = {
      house,
      winner: () => (odds(5) ? "none" : house()),
      houses: () => `${pick(["Espan", "Colos"])}, Sigurd`,
      key,
      value: () => (odds(3) ? place() : pick(VALUES)),
      text: () => (odds(6) ? pick(JUNK.slice(1)) : game.order(campaign, odds(4) ? "Sigurd" : (own ?? house()), dice)),
      losses: () => `${ship()?.name ?? "Dart 1"} ${pick(["destroyed", "damage 2"])}`,
      battle: () => Math.max(1, campaign.battles.length + 1 - below(3)),
      turn: () => Math.max(1, campaign.turn - below(2)),
      page: () => 1 + below(2),
      place,
      at: () => (odds(3) ? (ship()?.name ?? "Dart") : place()),
      ships: () => ship()?.name ?? "Dart 1",
      remove: () => ship()?.name ?? "Dart 1",
      add: () => game.extra(pick(["Psalm", "Extra"]), dice),
      name: () => pick([...Object.keys(game.rules), "fog", "Corsairs", "Squadron"]),
      roll: () => pick(game.rolls),
      faces: () => pick(["1", "6 6", "2 3 4", "none"]),
      dice: () => pick(["2d6", "3 4"]),
      option: () => pick(pick(campaign.questions)?.options ?? VALUES),
      when: () => pick(["2d", "12h", "off", "Sundays 20:00 Lisbon time"]),
      by: () => "12h",
      campaign: () => pick(["#1", "#2", "#3"]),
      side: () => pick(["Red", "Blue"]),
      ship: () => pick(["Red 1", "Blue 1", ship()?.name ?? "Dart"]),
      target: () => pick(["Red 1", "Blue 1", ship()?.name ?? "Dart"]),
      stats: () => "class 3; guns 2; shields 1; hull 4",
    };
    return makers[name]?.() ?? pick(VALUES);
  }

  optionsFor({ name: command, options = [] }, user) {
    const { pick, odds } = this.dice;
    const choose = ({ name, type, choices }) => {
      if (choices) return pick(choices).value;
      if (type === "user") return { user: pick([...USERS, "dee"]) };
      if (type === "boolean") return odds(2);
      if (type === "file")
        return { name: "ships.csv", bytes: Buffer.from(this.game.sheet("Yoka", this.dice).join("\n")) };
      const isSheet = command.startsWith("fleet") && name === "text";
      const value = this.valueFor(isSheet ? "add" : name, user);
      return type === "integer" ? Number(value) || 1 : String(value);
    };
    const given = options.filter(
      ({ name, required, type }) => required || odds(name === "campaign" || type === "file" ? 6 : 2),
    );
    return Object.fromEntries(given.map((option) => [option.name, choose(option)]));
  }

  typedBy(user) {
    const names = ["text", "house", "losses", "side", "ship", "stats"];
    return Object.fromEntries(names.map((name) => [name, String(this.valueFor(name, user))]));
  }

  /** A slash command, or for what only a control reaches, a control that is made up or has been seen. */
  entry(user, { command, focused }) {
    const { pick, odds } = this.dice;
    const where = odds(5) ? "dm" : "home";
    if (command.name === "message") return { user, where: "dm", text: this.valueFor("text", user) };
    if (command.description) {
      const options = this.optionsFor(command, user);
      if (focused) options[focused] = pick(["", "", "Sigurd", "Psalm"]);
      return { user, where, command: command.name, options, ...(focused && { focused }) };
    }
    const seen = [...this.twins.screens.values()].flat().filter(({ id }) => id.split("|")[1] === command.name);
    const battle = this.twins.loaded.world.campaign.battles.length;
    const madeUp = { command: command.name, stamp: turnStamp(this.twins.loaded), options: odds(2) ? { battle } : {} };
    return this.press(user, { ...(pick(seen.slice(-4)) ?? { id: formatTarget(madeUp, 0) }), where });
  }

  controlsOf(user) {
    const { screens } = this.twins;
    return [...(screens.get(EVERYONE) ?? []).filter(({ where }) => where === "home"), ...(screens.get(user) ?? [])];
  }

  press(user, { id, where, values }) {
    const isForm = FORMS.some(({ name }) => name === id.split("|")[1]);
    return {
      user,
      where,
      id,
      ...(values && { picks: [this.dice.pick(values)] }),
      ...(isForm && { typed: this.typedBy(user) }),
    };
  }

  /** A control that was sent to anybody, pressed by anybody from anywhere, as it is or altered. */
  forgery() {
    const { pick, odds, below } = this.dice;
    const control = pick(pick([...this.twins.screens.values()]));
    const target = parseTarget(control.id);
    const user = odds(3) ? OUTSIDER : pick(USERS);
    const { command } = pick(ENTRIES);
    const now = turnStamp(this.twins.loaded);
    const options = Object.fromEntries(
      Object.entries(this.optionsFor(command, user)).flatMap(([name, value]) =>
        value.bytes ? [] : [[name, value.user ? this.twins.worlds[0].layer.idOf(value.user) : value]],
      ),
    );
    const altered = pick([
      target,
      { ...target, stamp: now },
      { ...target, stamp: { ...now, epoch: Math.abs(now.epoch - 1) } },
      { ...target, stamp: { ...now, turn: Math.abs(now.turn - 1) } },
      { ...target, stamp: { campaign: 2 + below(3), epoch: 0 } },
      { ...target, stamp: now, options: { ...target.options, house: "Sigurd", seat: below(3) } },
      { command: command.name, options, stamp: now },
      { command: command.name, options, stamp: pick([now, { campaign: 2 + below(2), epoch: 0 }, undefined]) },
    ]);
    let id = fitting(altered) ?? control.id;
    if (odds(8)) {
      const at = below(id.length);
      id = `${id.slice(0, at)}${pick(["", "9", "|", '"', "-"])}${id.slice(at + 1)}`;
    }
    const where = user === OUTSIDER ? pick(["away", "dm"]) : pick(["home", "home", "next", "dm"]);
    return { ...this.press(user, { ...control, id, where }), isForged: true };
  }
}

function fitting(target) {
  try {
    return formatTarget(target, 0);
  } catch {
    return undefined;
  }
}
