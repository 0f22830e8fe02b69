// What must hold after every step, in any one world. Each check gives its complaints.
import { campaignSchema, draftSchema } from "../../../src/engine/campaign.ts";
import { GAMES } from "../../../src/games/registry.ts";
import { unpackDraft } from "../../../src/store/drafts.ts";
import { difference } from "./difference.ts";
import { soakOf } from "./games.ts";
import { CAMPAIGN } from "./world.ts";

const SCHEMAS = new Map(
  GAMES.map(({ ruleset }) => [ruleset.id, { states: campaignSchema(ruleset), drafts: draftSchema(ruleset) }]),
);

/** A refusal may keep the request, for the button that corrects it, and note who wrote, and about which campaign. */
const isNote = ({ table }) => table === "kept_calls" || table === "users";

const GARBLED = /Something went wrong|\bundefined\b|\bNaN\b|\[object /;

function crashes({ request, sent, logged }) {
  if (request.breaks) return [];
  const words = sent.map(({ shown: { content, embeds, components, choices, form, files } }) =>
    JSON.stringify([content, embeds, components, choices, form, files?.map(({ alt }) => alt)].filter(Boolean)),
  );
  const garbled = words.filter((text) => GARBLED.test(text));
  return [...logged, ...garbled].map((what) => `crash: ${what}`);
}

function refusalChanges({ request, isRefused, before, after, changes, sent }) {
  if (!isRefused && !request.isAgain && !request.focused) return [];
  const tables = changes.filter((change) => !isNote(change)).map(({ table }) => table);
  if (difference(before?.world, after?.world)) tables.push("the world in memory");
  if (sent.some(({ isAnswer }) => !isAnswer)) tables.push("the mail");
  return tables.length > 0 ? [`no-change: a refusal, repeat or autocomplete changed ${tables}`] : [];
}

function badRows({ after: loaded, changes }) {
  return changes.flatMap(({ table, after: row }) => {
    const schema = row?.campaign_id === CAMPAIGN && SCHEMAS.get(loaded.record.rules)[table];
    if (!schema) return [];
    const stored = row.state ? JSON.parse(row.state) : unpackDraft(row.draft);
    const { data, error } = schema.safeParse(stored);
    if (error) return [`schema: ${error.message}`];
    const lost = difference(row.state ? loaded.world.campaign : stored, data);
    return lost ? [`schema: a restart would change ${table}${lost}`] : [];
  });
}

const closingOf = ({ opening, lines }) => lines.reduce((total, { amount }) => total + amount, opening);

/** Every turn's books open where the last closed, the state goes on from the newest, and no balance is below 0. */
function badBooks({ after: loaded, changes }, rows, tally) {
  if (!loaded?.game.accounts || !changes.some(({ table }) => table === "states")) return [];
  const { accounts, unchecked, mayOwe } = soakOf(loaded.record).books;
  const complaints = [];
  const closed = new Map();
  const check = (name, account, when) => {
    if (closed.has(name) && closed.get(name) !== account.opening)
      complaints.push(`books: ${name} closed at ${closed.get(name)} and opens ${when} at ${account.opening}`);
    if (closingOf(account) < 0 && !mayOwe) complaints.push(`books: ${name} is ${closingOf(account)} ${when}`);
    closed.set(name, closingOf(account));
    tally.add("accounts checked");
  };
  const told = [...rows.copy.values()]
    .filter(({ table, row }) => table === "events" && row.campaign_id === CAMPAIGN && row.events.includes('"books"'))
    .filter(({ rowid }) => !rows.copy.has(`cut_events ${rowid}`))
    .sort((a, b) => a.rowid - b.rowid)
    .flatMap(({ row }) => JSON.parse(row.events));
  for (const { turn, audience, event } of told.filter(({ event }) => event.kind === "game"))
    for (const { house, name, account } of loaded.game.accounts(event.event, audience.houses ?? []))
      if (!unchecked?.test(name)) check(`${house} ${name}`, account, `in turn ${turn}`);
  for (const [name, account] of accounts(loaded.world.campaign)) check(name, account, "now");
  return complaints;
}

export const unsound = (step, rows, tally) => [
  ...crashes(step),
  ...refusalChanges(step),
  ...badRows(step),
  ...badBooks(step, rows, tally),
];
