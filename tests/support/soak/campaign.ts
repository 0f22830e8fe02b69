import { hashOfSecret } from "../../../src/engine/dice.ts";
import { verifyExport } from "../../../src/service/data/verify.ts";
import { chance } from "../chance.ts";
import { NAMES, OUTSIDER } from "./authority.ts";
import { KINDS } from "./games.ts";
import { dm, slash } from "./layer.ts";
import { parley } from "./pacts.ts";
import { advance } from "./players.ts";
import { ENTRIES, Prying, USERS } from "./prying.ts";
import { override, stir } from "./referee.ts";
import { gossip } from "./stories.ts";
import { shareSeat } from "./teams.ts";
import { confirmed, pry, sweep } from "./trials.ts";
import { KEEPER, Twins, VIEWERS } from "./twins.ts";

const HOUR = 3_600_000;

/** Where a referee who plays is likeliest to learn something. */
const REFEREES = ENTRIES.filter(
  ({ command, focused }) => !focused && /^(ref (set|undo|log|show|rule|rewind)|battle \w+)$/.test(command.name),
);

/** One campaign, played at random in twin worlds. */
export class Campaign {
  static async open(Layer, seed, tally, kind = KINDS[seed % KINDS.length]) {
    const [twins, dice] = [await Twins.open(Layer, seed, tally), chance(seed, "soak")];
    const prying = new Prying(twins, kind.game, dice);
    return Object.assign(new Campaign(), { twins, dice, prying, kind, game: kind.game, tally });
  }

  /** After a reveal, at a moment when orders are open and the worlds are twins to every viewer. */
  static async underWay(Layer, tally, kind) {
    const campaign = await Campaign.open(Layer, 0, tally, kind);
    const { twins, game } = campaign;
    await campaign.setUp();
    await campaign.start();
    // Nobody moves, so the fleets that the setup made stay secret.
    await campaign.must(slash("ref", "ref reveal"));
    while (campaign.state.phase === "battles") await advance(campaign);
    for (let order = 0; order < 4; order++)
      await campaign.say(KEEPER, (state) => game.order(state, "Sigurd", campaign.dice));
    if (!twins.differs || !twins.isInTheDark("eve")) twins.fail("the worlds are no twins");
    return campaign;
  }

  get state() {
    return this.twins.loaded.world.campaign;
  }

  userOf(house) {
    return this.twins.loaded.seats.find((seat) => seat.house === house)?.userName;
  }

  async must(request, other) {
    const step = await this.twins.play(request, other);
    if (step.isRefused) this.twins.fail(`refused: ${step.sent[0].shown.content}`);
    return step;
  }

  /** The keeper's request is made up twice, once for each world. */
  async say(user, write) {
    if (user !== KEEPER) return this.twins.play(dm(user, write(this.state)));
    const [one, other] = this.twins.worlds.map(({ loaded }) => ({
      ...dm(user, write(loaded.world.campaign)),
      isSecret: true,
    }));
    return this.twins.play(one, other);
  }

  async setUp() {
    const { kind, game, dice } = this;
    await this.must(
      slash("ref", "campaign new", {
        name: NAMES.home,
        rules: kind.rules,
        deadline: "2d",
        ...(kind.file && { file: kind.file }),
      }),
    );
    for (const [user, where] of [
      ["nia", "next"],
      [OUTSIDER, "away"],
    ]) {
      await this.must(slash(user, "campaign new", { name: NAMES[where], rules: "missions" }, where));
      await this.must(slash(user, "join", { house: "Home" }, where));
    }
    for (const [name, value] of Object.entries(kind.houseRules?.(dice) ?? {}))
      await this.must(slash("ref", "ref rule", { name, value }));
    for (const [user, house] of Object.entries(kind.seats)) {
      await this.must(slash(user, "join", { house }));
      await this.say(user, () => game.sheet(house, dice).join("\n"));
      await this.choosePlace(user, house);
    }
    if (kind.seats.ana) await this.must(slash("ref", "ref add", { player: { user: "ana" } }));
    if (game.hasComputerHouses && dice.odds(4)) await this.must(slash("ref", "ref computer"));
  }

  async choosePlace(user, house) {
    if (this.game.start) await this.say(user, () => this.game.start(this.dice, house));
  }

  async start() {
    for (let tries = 0; tries < 5 && (await this.twins.play(slash("ref", "campaign start"))).isRefused; tries++)
      for (const [user, house] of Object.entries(this.kind.seats)) await this.choosePlace(user, house);
    if (this.state.turn === 0) await this.must(slash("ref", "campaign start"));
    if (this.dice.odds(6)) {
      await this.twins.play(slash("bo", "combat start", { rules: this.dice.pick(["navy", "knights"]) }));
      for (const [side, ship] of [
        ["Red", "Red 1"],
        ["Blue", "Blue 1"],
      ])
        await this.twins.play(slash("bo", "combat add", { side, ship, stats: this.prying.valueFor("stats", "bo") }));
    }
    this.postedHash = hashOfSecret(this.twins.loaded.record.secret);
  }

  async step() {
    const { twins, prying, dice } = this;
    const { pick, below, odds } = dice;
    const roll = below(100);
    if (this.state.phase === "over")
      return confirmed(
        this,
        odds(2) ? slash("ref", "ref undo") : slash("ref", "ref rewind", { turn: this.state.turn }),
      );
    if (odds(25) && this.userOf("Colos")) return shareSeat(this);
    if (odds(8)) return parley(this);
    if (odds(16)) return gossip(this);
    if (roll < (twins.differs ? 3 : 15)) return stir(this);
    if (roll < 53 || (roll >= 73 && roll < 87 && !twins.differs)) return advance(this);
    if (roll < 69) return override(this);
    if (roll < 73) return twins.play({ wait: pick([13, 25, 49, 24 * 15]) * HOUR });
    if (roll < 87) {
      const user = pick(["ana", "ana", "bo", "eve"]);
      const work = () => pry(this, user, [pick(ENTRIES), pick(ENTRIES), pick(user === "ana" ? REFEREES : ENTRIES)]);
      return this.game.secret && !odds(4) ? work() : twins.withOtherDice(work);
    }
    if (roll < 93) return twins.tryOut(prying.forgery()).then(() => twins.tryOut(prying.forgery()));
    if (roll < 95)
      return twins.tryOut({
        ...prying.entry(pick(USERS), pick(ENTRIES.filter(({ focused }) => !focused))),
        breaks: true,
      });
    const user = pick(USERS);
    const control = pick(
      prying
        .controlsOf(user)
        .filter(({ id }) => !/\|(campaign erase|forget now|leave)\|/.test(id))
        .slice(-12),
    );
    const request = control && prying.press(user, control);
    const step = request && (await twins.play(request));
    if (step?.changes.length > 0 && !step.isRefused && !request.typed && twins.worlds[0].layer.repeats)
      await twins.play({ ...request, isAgain: true });
  }

  async end() {
    const { sent } = await this.must(slash("ref", "campaign end"));
    return this.must({ user: "ref", where: "home", id: sent[0].shown.components[0].components[0].custom_id });
  }

  /** Ends it, and has `verify` check every roll of the export against the hash of the start. */
  async finish() {
    if (this.state.phase !== "over") await this.end();
    await this.must(slash("eve", "chronicle"));
    const { sent } = await this.must(slash("ref", "campaign export"));
    const { fault, checked } = verifyExport(sent.flatMap(({ attached = [] }) => attached)[0].bytes, this.postedHash);
    if (fault) this.twins.fail(`verify: ${JSON.stringify(fault)}`);
    this.tally.add("rolls verified", checked);
    this.tally.add(`campaigns of ${this.kind.name}`);
  }
}

export async function playCampaign(Layer, seed, tally, { steps = 40, sweepers = [] } = {}) {
  const campaign = await Campaign.open(Layer, seed, tally);
  const { dice } = campaign;
  try {
    await campaign.setUp();
    await pry(campaign, dice.pick(Object.keys(VIEWERS)), [dice.pick(ENTRIES), dice.pick(ENTRIES)]);
    await campaign.start();
    const sweepAt = dice.below(steps);
    for (let step = 0; step < steps; step++) {
      await campaign.step();
      if (step !== sweepAt || sweepers.length === 0) continue;
      await stir(campaign);
      await sweep(campaign, sweepers);
    }
    await campaign.finish();
  } finally {
    await campaign.twins.close();
  }
}
