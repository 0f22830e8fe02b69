import { isRefusalText } from "../../src/discord/bot.ts";
import { compare } from "./audit.ts";
import { Table } from "./table.ts";

/** Losing a battle every turn would soon exhaust a house, which ends the campaign. */
const LAST_TURN = 4;
/** Long enough for a kill to fall before, during or after what a deadline sets off. */
const MOST_DELAY_MS = 3000;

/** For each action: the channel's words when it is the clock's doing, with its turn's or battle's number. */
const BY_THE_CLOCK = {
  reveal: (turn) => `Turn ${turn}'s deadline`,
  confirm: (battle) => `Nobody disputed the report of battle ${battle} in time`,
  auto: (battle) => `Battle ${battle} was not played by`,
};

/**
 * An asteroid campaign that only deadlines move on, with a battle in each turn. The battle is reported and confirmed,
 * or its report stands unanswered, or it is calculated.
 */
export class BattleTable extends Table {
  /** `{ user, kind, id }` of each slash command. */
  commands = [];

  constructor(standIn, name, withDatabase) {
    super(standIn, name, 2);
    this.withDatabase = withDatabase;
    // A battle takes the ships that are in one place.
    for (const player of this.players) player.base = 3;
  }

  async open() {
    await super.open();
    await this.command(this.referee, "ref rule", { name: "late_battle", value: "calculate" });
    await this.command(this.referee, "ref rule", { name: "auto_kill", value: "0" });
    await this.command(this.referee, "ref deadline", { when: "7d" });
    await this.command(this.referee, "battle create", { houses: "Espan, Colos", at: "E3" });
    this.id = this.withDatabase((db) =>
      db.prepare("SELECT id FROM campaigns WHERE channel_id = ?").pluck().get(this.channel.id),
    );
    this.commands.push({ kind: "create-battle", isAnswered: true });
  }

  stateIn(db) {
    return JSON.parse(db.prepare("SELECT state FROM states WHERE campaign_id = ?").pluck().get(this.id));
  }

  /** Brings the deadlines near. Only while the bot is down, as it keeps the rows that it has read. */
  hurry(db, random) {
    if (this.stateIn(db).turn > LAST_TURN) return;
    const rows = db.prepare("SELECT key FROM deadlines WHERE campaign_id = ? AND NOT passed").pluck().all(this.id);
    for (const key of rows.filter(() => random() < 0.7))
      db.prepare("UPDATE deadlines SET due_at = :at, wake_at = :at WHERE campaign_id = :id AND key = :key").run({
        at: Date.now() + Math.floor(random() * MOST_DELAY_MS),
        id: this.id,
        key,
      });
  }

  async move(random) {
    const chance = random();
    if (!this.standIn.connected || chance > 0.3) return;
    const { turn, battles } = this.withDatabase((db) => this.stateIn(db));
    const { number, status, turn: fought } = battles.at(-1);
    const [reporter, other] = number % 2 ? this.players : this.players.toReversed();
    const send = async (user, kind, name, options) => {
      const { id } = await this.standIn.command(user, this.channel, name, options);
      this.commands.push({ user, kind, id });
    };
    if (status === "open" && chance < 0.1)
      await send(reporter.user, "report", "battle report", { battle: number, winner: reporter.house, losses: "none" });
    else if (status === "reported" && chance < 0.1)
      await send(other.user, "confirm", "battle confirm", { battle: number });
    else if (status === "done" && fought < turn && turn <= LAST_TURN)
      await send(this.referee, "create-battle", "battle create", { houses: "Espan, Colos", at: "E3" });
  }

  isWaitingForClock(db) {
    return (
      db
        .prepare("SELECT 1 FROM deadlines WHERE campaign_id = ? AND wake_at < ?")
        .get(this.id, Date.now() + MOST_DELAY_MS) !== undefined
    );
  }

  actionsIn(db) {
    return db
      .prepare("SELECT turn, user_id, action FROM journal WHERE campaign_id = ? AND turn > 0 ORDER BY id")
      .all(this.id)
      .map(({ turn, user_id, action }) => ({ turn, isClock: user_id === null, ...JSON.parse(action) }));
  }

  audit(db) {
    const { turn, phase, battles } = this.stateIn(db);
    const actions = this.actionsIn(db);
    const posts = this.posts(this.referee, this.channel).join("\n");
    const told = (words, times) =>
      compare(`"${words}" in ${this.name}`, posts.split(words).length - 1, times, ["missing", "doubled"]);
    const done = (what, matches, times) =>
      compare(`${what} in ${this.name}`, actions.filter(matches).length, times, ["lost", "twice"]);

    const reveals = Array.from({ length: turn }, (_, at) => at + 1).flatMap((each) => {
      const times = each < turn || phase !== "orders" ? 1 : 0;
      return [
        ...done(`reveal ${each}`, (action) => action.kind === "reveal" && action.turn === each, times),
        ...told(BY_THE_CLOCK.reveal(each), times),
        ...told(`Turn ${each} gazette`, each < turn ? 1 : 0),
      ];
    });
    const results = battles.flatMap(({ number, status }) => {
      const settling = ({ kind, battle }) => (kind === "confirm" || kind === "auto") && battle === number;
      const by = actions.find(settling);
      // A result that closes the turn is told in its gazette.
      const isInGazette = actions
        .slice(0, actions.indexOf(by))
        .some(({ kind, turn }) => kind === "reveal" && turn === by?.turn);
      return [
        ...done(`result of battle ${number}`, settling, status === "done" ? 1 : 0),
        ...(isInGazette ? [] : told(`⚔️ Battle ${number}: `, status === "done" ? 1 : 0)),
        ...["confirm", "auto"].flatMap((kind) =>
          told(BY_THE_CLOCK[kind](number), by?.isClock && by.kind === kind ? 1 : 0),
        ),
      ];
    });
    // A command that got no answer may count or not, but never twice.
    const commands = ["create-battle", "report", "confirm"].flatMap((kind) => {
      const sent = this.commands.filter((command) => command.kind === kind);
      const answers = sent.map(({ user, id, isAnswered }) => (isAnswered ? "" : this.answerTo(user, id)));
      const taken = answers.filter((answer) => answer !== undefined && !isRefusalText(answer)).length;
      const unanswered = answers.filter((answer) => answer === undefined).length;
      const matches = (action) => action.kind === kind && !action.isClock;
      return done(kind, matches, Math.min(Math.max(actions.filter(matches).length, taken), taken + unanswered));
    });
    return [...reveals, ...results, ...commands];
  }
}
