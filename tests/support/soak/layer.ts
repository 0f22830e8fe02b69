// What the two layers share. A request is `{ user, where, … }` with one of:
//   command + options (a user is `{ user }`, a file `{ name, bytes }`), and `focused` for an autocomplete;
//   text, for a DM; id, for a control, with a menu's `picks` and what is `typed` into a form that it opens.
// A layer answers with what was sent: `{ to, where, isAnswer, shown }`, where `to` is a user's name or `everyone`.
import { createHash } from "node:crypto";
import { idOfName } from "../../../src/practice/standin/ids.ts";
import { IN_MEMORY } from "../../../src/service/service.ts";

export const EVERYONE = "everyone";

/** Channels, each with its server. Any other place is `dm`. */
export const PLACES = { home: "club", next: "club", away: "rivals" };

export const placeOf = (where) =>
  where === "dm"
    ? null
    : { guildId: idOfName("server", PLACES[where]), channelId: idOfName("channel", PLACES[where], where) };

export const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

export function serviceOptions(seed) {
  const clock = { now: Date.UTC(2026, 0, 5, 12) };
  const newSecret = (label) => hashOf(`${seed} ${label}`);
  return { clock, options: { databasePath: IN_MEMORY, now: () => clock.now, newSecret } };
}

export const fillIn = (names, typed = {}) => Object.fromEntries(names.map((name) => [name, typed[name] ?? "1"]));

export const slash = (user, command, options = {}, where = "home") => ({ user, where, command, options });
export const dm = (user, text) => ({ user, where: "dm", text });
