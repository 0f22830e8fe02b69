/** What players sent and saw, against the journal. Each finding begins with its kind: lost, twice, missing, doubled. */
export function audit(table, db) {
  return [
    ...table.players.flatMap((player) => auditPlayer(table, player, db)),
    ...auditChannel(table),
    ...auditPostponing(table, db),
  ];
}

export function compare(what, found, wanted, [tooFew, tooMany]) {
  if (found === wanted) return [];
  return [`${found < wanted ? tooFew : tooMany}: ${what}: ${found}, not ${wanted}`];
}

const ACTIONS = ["lost", "twice"];
const MESSAGES = ["missing", "doubled"];

const counted = (texts, words) => texts.filter((text) => text.includes(words)).length;
const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

function auditPlayer(table, { user, dms, slashes }, db) {
  const journal = db
    .prepare(
      "SELECT turn, action FROM journal WHERE user_id = ? AND turn > 0 AND action ->> 'kind' = 'orders' ORDER BY id",
    )
    .all(user.id)
    .map(({ turn, action }) => ({ turn, order: JSON.parse(action).orders[0] }))
    // The raid is ordered before any fault.
    .filter(({ order }) => order?.ships[0] !== "Condor");
  // Only slash commands order Bravo, whose ships are Lances.
  const isSlash = ({ order }) => order?.ships[0].startsWith("Lance");
  const applied = journal.filter((entry) => !isSlash(entry)).map(({ turn, order }) => `${turn} ${order?.order.area}`);
  const findings = compare(`DMs of ${user.name} in the journal`, applied.length, dms.length, ACTIONS);
  if (findings.length === 0 && dms.some(({ turn, area }, i) => applied[i] !== `${turn} ${area}`))
    findings.push(`lost: DMs of ${user.name} were applied out of order`);

  for (const { turn, id } of slashes) {
    const times = journal.filter((entry) => isSlash(entry) && entry.turn === turn).length;
    // One that got no receipt may count or not, but never twice.
    if (times > 1 || table.answerTo(user, id)?.includes(`Turn ${turn} orders`))
      findings.push(...compare(`/orders of ${user.name} in turn ${turn}`, times, 1, ACTIONS));
  }

  const posts = table.posts(user);
  const receipts = posts.filter((text) => / · Turn \d+ orders/.test(text));
  const amiss = compare(`receipts to ${user.name}`, receipts.length, dms.length, MESSAGES);
  const readsBack = ({ turn, area }, text) =>
    text.includes(`Turn ${turn} orders`) &&
    new RegExp(area ? `Alpha(, Bravo)?\\*\\*: patrol ${area} ` : "Submitted").test(text);
  const odd = amiss.length === 0 ? dms.findIndex((dm, i) => !readsBack(dm, receipts[i])) : -1;
  if (odd >= 0) amiss.push(`missing: "${dms[odd].text}" of ${user.name} got this receipt: ${receipts[odd]}`);
  const reports = upTo(table.reveals + 1).flatMap((turn) =>
    compare(`report ${turn} to ${user.name}`, counted(posts, `Turn ${turn} is open`), 1, MESSAGES),
  );
  return [...findings, ...amiss, ...reports];
}

/** Once turn 1 is revealed, each side has asked once, and the channel has been told once. */
function auditPostponing(table, db) {
  const wanted = Math.min(1, table.reveals);
  const asked = db.prepare("SELECT count(*) FROM journal WHERE user_id = ? AND action ->> 'kind' = 'postpone'").pluck();
  const told = counted(table.posts(table.referee, table.channel), "have yet to fight battle 1");
  return [
    ...table.rivals.flatMap(({ user }) =>
      compare(`postponements by ${user.name}`, asked.get(user.id), wanted, ACTIONS),
    ),
    ...compare(`postponements in ${table.name}`, told, wanted, MESSAGES),
  ];
}

const BOARD = /^Turn (\d+)[^:\n]*: orders$| · Setup$/m;

function auditChannel(table) {
  const posts = table.posts(table.referee, table.channel);
  const boards = posts.filter((text) => BOARD.test(text));
  const current = boards.filter((text) => Number(BOARD.exec(text)[1]) === table.reveals + 1);
  return [
    ...upTo(table.reveals).flatMap((turn) =>
      compare(`reveal ${turn} in ${table.name}`, counted(posts, `Turn ${turn} gazette`), 1, MESSAGES),
    ),
    ...compare(`status messages in ${table.name}`, boards.length, 1, MESSAGES),
    ...compare(`current status in ${table.name}`, current.length, 1, MESSAGES),
  ];
}
