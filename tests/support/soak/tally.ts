import { COMMANDS, FORMS } from "../../../src/discord/commands/index.ts";
import { agreedDate, isSettled } from "../../../src/engine/battle.ts";
import { commandOf, VIEWERS } from "./twins.ts";

const ACTIONS = {
  rewind: "rewinds",
  "take-back": "overrides undone",
  "re-report": "battles corrected",
  answer: "choices made",
  "stand-in": "stand-ins named",
};

/** A run that lacks one of these has not tested it. */
const REQUIRED = [
  ...["turns revealed", "battles settled", "battles reported", "overrides", "deadlines fallen", "refusals"],
  ...Object.values(ACTIONS),
  ...["battles postponed", "postponed battles settled", "dates agreed"],
  ...["accounts checked", "rolls verified", "forged controls", "stale controls", "repeated requests"],
  ...["messages compared", "pictures compared", "autocompletes compared", "forms compared", "controls compared"],
  ...["pact accept", "betrayals ordered", "gifts ordered"],
  "stories told",
  ...["log lines compared", "reveals compared"],
];

/** These show a referee who plays what was secret, in the open, so the worlds are twins no longer. */
const DISCLOSING = ["ref peek", "ref reveal", "campaign end", "leave"].map((name) => `${VIEWERS.ana}: ${name}`);

const added = (changes, name) =>
  changes.filter(({ table, before }) => table === name && !before).map(({ after }) => after);

/** What really happened, counted from the rows that changed and the messages that were sent. */
export class Tally {
  counts = new Map();
  /** Each viewer, with each command or autocomplete that it used while the worlds differed. */
  compared = new Set();
  accepted = new Set();

  add(name, count = 1) {
    if (count > 0) this.counts.set(name, (this.counts.get(name) ?? 0) + count);
  }

  /** Any step, kept or only tried out. */
  countStep({ request, isRefused }, isStale) {
    this.add("requests");
    this.add("refusals", Number(isRefused));
    this.add("forged controls", Number(!!request.isForged));
    this.add("stale controls", Number(isStale));
    this.add("repeated requests", Number(!!request.isAgain));
    if (!isRefused && !request.focused) this.accepted.add(commandOf(request));
  }

  /** A step that was kept. */
  countPlay({ request, before, after, changes }) {
    const journalActions = added(changes, "journal").map((row) => ({ ...row, ...JSON.parse(row.action) }));
    for (const { kind } of journalActions) if (ACTIONS[kind]) this.add(ACTIONS[kind]);
    this.add("overrides", journalActions.filter(({ override }) => override).length);
    this.add("battles reported", journalActions.filter(({ kind }) => kind === "report").length);
    this.add("deadlines fallen", Number(!!request.wait && journalActions.length > 0));
    if (!before || journalActions.some(({ kind }) => ["rewind", "take-back", "re-report"].includes(kind))) return;
    const battles = {
      "battles settled": isSettled,
      "battles postponed": ({ postponed }) => postponed,
      "postponed battles settled": (battle) => battle.postponed && isSettled(battle),
      "dates agreed": agreedDate,
    };
    for (const [name, counts] of Object.entries(battles)) {
      const [was, is] = [before, after].map(({ world }) => world.campaign.battles.filter(counts).length);
      this.add(name, is - was);
    }
    this.add("turns revealed", added(changes, "snapshots").length);
  }

  countComparison(viewer, { request, changes }, isActor, sent) {
    const shown = sent.map((each) => each.shown);
    this.add("messages compared", shown.filter(({ embeds }) => embeds).length);
    this.add("pictures compared", shown.flatMap(({ files = [] }) => files).filter(({ alt }) => alt).length);
    this.add("autocompletes compared", shown.filter(({ choices }) => choices).length);
    this.add("forms compared", shown.filter(({ form }) => form).length);
    this.add("reveals compared", added(changes, "snapshots").length);
    if (!isActor) return;
    this.add("controls compared", Number(request.id !== undefined));
    this.compared.add([viewer, commandOf(request), request.focused].filter(Boolean).join(": "));
  }

  /** From the registry, so that a new command or autocomplete is covered or missed aloud. */
  uncompared(viewers = Object.values(VIEWERS)) {
    const all = [...COMMANDS, ...FORMS].flatMap(({ name, description, options = [] }) => [
      name,
      ...options.filter(({ suggest }) => suggest && description).map((option) => `${name}: ${option.name}`),
    ]);
    return viewers
      .flatMap((viewer) => all.map((name) => `${viewer}: ${name}`))
      .filter((key) => !this.compared.has(key) && !DISCLOSING.includes(key));
  }

  neverAccepted() {
    return [...COMMANDS, ...FORMS].map(({ name }) => name).filter((name) => !this.accepted.has(name));
  }

  neverHappened() {
    return REQUIRED.filter((name) => !this.counts.has(name));
  }
}
