import { parseTarget } from "../../../src/discord/links.ts";
import { everyComponent } from "../../../src/practice/standin/standin.ts";
import { isStale, unauthorised } from "./authority.ts";
import { difference } from "./difference.ts";
import { houseOf, isReferee, knowledgeOf, knowsAll } from "./knowledge.ts";
import { EVERYONE, hashOf } from "./layer.ts";
import { unsound } from "./soundness.ts";
import { CAMPAIGN, World } from "./world.ts";

/** Those kept in the dark: Ana plays Espan and referees, Bo plays Colos, and Eve only watches the channel. */
export const VIEWERS = { ana: "a referee who plays", bo: "a seat", eve: "a bystander" };

/** In a solo campaign all three only watch. */
const roleOf = (loaded, userId) => VIEWERS[isReferee(loaded, userId) ? "ana" : houseOf(loaded, userId) ? "bo" : "eve"];

/** Cy plays Sigurd, whose secrets are what differs. */
export const KEEPER = "cy";

export class Finding extends Error {}

const MOST_CONTROLS = 150;

export const commandOf = ({ command, text, id, wait }) =>
  wait ? "the clock" : (command ?? (text === undefined ? (parseTarget(id)?.command ?? "nonsense") : "message"));

const describe = (request) => JSON.stringify(request, (key, value) => (key === "bytes" ? "…" : value));

const reaching = (user, { sent }) => sent.filter(({ to }) => to === user || to === EVERYONE);

const hasRolled = ({ changes }) => changes.some(({ table, after }) => table === "journal" && after?.rolls.length > 2);

const isOver = ({ after }) => after?.world.campaign.phase === "over";

/** Two bots that get the same requests at the same moments, but for the secrets. Every step is checked in both. */
export class Twins {
  /** By user: the controls that have reached them, the newest last. */
  screens = new Map();
  /** Viewers who have rightly learnt something that tells the worlds apart. */
  #parted = new Set();
  #differs = false;
  #hasOtherDice = false;

  static async open(Layer, seed, tally) {
    const worlds = [new World(await Layer.open(seed)), new World(await Layer.open(seed))];
    return Object.assign(new Twins(), { worlds, tally, trail: [] });
  }

  /** Requests are made up from the first world. */
  get loaded() {
    return this.worlds[0].loaded;
  }

  get differs() {
    return this.#differs || this.#hasOtherDice;
  }

  isInTheDark(user) {
    return !this.#parted.has(user) && !knowsAll(this.loaded, this.worlds[0].layer.idOf(user));
  }

  /** With `other`, the second world gets that instead. Gives what came of it in the first. */
  async play(request, other = request) {
    if (describe(request) !== describe(other)) this.#differs = true;
    const { steps, parted, isSplit } = await this.#step(request, other);
    this.tally.countPlay(steps[0]);
    for (const user of parted) this.#parted.add(user);
    const isOpen = isOver(steps[0]) || this.#parted.has("eve") || (this.#parted.has("ana") && this.#parted.has("bo"));
    if (this.#differs && (isSplit || isOpen)) this.#rejoin();
    return steps[0];
  }

  /** The same checks, and then both worlds are put back as they were. */
  async tryOut(request) {
    const { steps } = await this.#step(request, request);
    for (const [at, { rows }] of this.worlds.entries()) rows.putBack(steps[at].changes);
    return steps[0];
  }

  /** Meanwhile the second world's dice are another campaign's. Only for requests that are tried out. */
  async withOtherDice(work) {
    const { rows } = this.worlds[1];
    const swap = rows.swapDice(CAMPAIGN, hashOf(this.loaded.record.secret));
    this.#hasOtherDice = true;
    await work();
    this.#hasOtherDice = false;
    rows.putBack(swap);
  }

  close() {
    return Promise.all(this.worlds.map(({ layer }) => layer.close()));
  }

  fail(complaint) {
    throw new Finding(`${complaint}\n  after ${this.trail.slice(-3).join("\n  then ")}`);
  }

  #rejoin() {
    this.worlds[1].rows.become(this.worlds[0].rows);
    this.#parted.clear();
    this.#differs = false;
    this.tally.add("twins made anew");
  }

  async #step(request, other) {
    this.trail.push(request === other ? describe(request) : `${describe(request)} or ${describe(other)}`);
    const steps = [];
    for (const [at, world] of this.worlds.entries()) {
      const step = await world.take(at === 0 ? request : other);
      const [complaint] = [...unsound(step, world.rows, this.tally), ...unauthorised(step)];
      if (complaint) this.fail(complaint);
      steps.push(step);
    }
    const [one, two] = steps;
    this.tally.countStep(one, isStale(one));
    this.#show(one);
    if (one.logged.length > 0 && two.logged.length > 0) {
      const found = difference(one.logged, two.logged);
      if (found) this.fail(`log: the lines differ at ${found}`);
      if (this.differs) this.tally.add("log lines compared", one.logged.length);
    }
    // That a request took effect in one world alone may show, unless it is about a house's own secrets.
    const isUneven = one.isRefused !== two.isRefused || (one.changes.length === 0) !== (two.changes.length === 0);
    const isSplit = isUneven && !request.isSecret;
    const parted = Object.keys(VIEWERS).filter((user) => !this.#compare(user, steps, isSplit));
    return { steps, parted, isSplit };
  }

  /** Gives whether the worlds are still twins to this user. */
  #compare(user, steps, isSplit) {
    const userId = this.worlds[0].layer.idOf(user);
    if (!this.differs) return true;
    if (this.#parted.has(user)) return false;
    const isActor = steps[0].request.user === user;
    const wasInTheDark = steps.every(({ before }) => !knowsAll(before, userId));
    const role = steps[0].before && roleOf(steps[0].before, userId);
    const requireSame = () => {
      const found = difference(...steps.map((step) => reaching(user, step).map(({ attached: _, ...sent }) => sent)));
      if (found) this.fail(`leak: to ${role} at ${found}`);
    };
    // Whatever follows from it, being refused must never hang on a secret.
    if (isActor && wasInTheDark && steps.some(({ isRefused }) => isRefused)) requireSame();

    if (steps.every(({ after }) => after) && steps.some(({ changes }) => changes.length > 0)) {
      const [one, other] = steps.map(({ before, after }) => knowledgeOf(userId, before, after));
      if (difference(one, other) || (isSplit && !(isActor && wasInTheDark))) return false;
      if (this.#hasOtherDice && (steps.some(hasRolled) || steps[0].before.world.campaign.turn === 0)) return false;
    }
    if (!wasInTheDark || steps.some(({ after }) => after && knowsAll(after, userId))) return true;
    // An open roll is the one thing that the campaign's dice do not decide.
    if (commandOf(steps[0].request) !== "roll") requireSame();
    this.tally.countComparison(role, steps[0], isActor, reaching(user, steps[0]));
    return true;
  }

  #show({ sent }) {
    for (const { to, where, shown } of sent) {
      const controls = everyComponent(shown.components ?? [])
        .filter(({ custom_id, disabled }) => custom_id && !disabled)
        .map(({ custom_id: id, options }) => ({ id, where, values: options?.map(({ value }) => value) }));
      const kept = (this.screens.get(to) ?? []).filter((old) => !controls.some(({ id }) => id === old.id));
      if (controls.length > 0) this.screens.set(to, [...kept, ...controls].slice(-MOST_CONTROLS));
    }
  }
}
