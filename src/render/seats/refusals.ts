import type { SeatRefusal } from "../../service/seats/refusals.ts";
import { bold, mention } from "../text.ts";
import type { Wording } from "../wording.ts";

export const SEAT_REFUSALS: Wording<SeatRefusal> = {
  bot: () => "That is a bot: pick a person. `/ref computer` hands a house to the computer.",
  "two-seats": ({ userId, house }) =>
    `${mention(userId)} plays ${bold(house)}, and nobody holds two seats: empty that one first, with \`/ref seat\` and no player.`,
  "same-seat": ({ userId, house }) => `${mention(userId)} already commands ${bold(house)}: pick another player.`,
  "plays-another": ({ userId, house }) =>
    `${mention(userId)} plays ${bold(house)}, and nobody may know two houses' secrets: they must \`/leave\` it first.`,
  "already-in-battle": ({ userId, house }) =>
    `${mention(userId)} already plays for ${bold(house)} in that battle: pick somebody else.`,
  "only-standing-in": ({ house }) =>
    `A stand-in may report, confirm and dispute. Anything else is for the players of ${bold(house)}: ask them.`,
  "team-full": ({ most }) =>
    `A house has at most ${most} players, and as many open invitations: \`/team remove\` makes room.`,
  "already-invited": ({ userId }) => `${mention(userId)} is already invited: they press Accept in the channel.`,
  "not-invited": () =>
    "That invitation is not yours, or is no longer open: a player of the house invites with `/team add`.",
  "no-team-mate": ({ userId }) =>
    `${mention(userId)} is in no team of several players: \`/status\` shows who is. A house's only player uses \`/leave\`.`,
  "not-first-player": ({ house }) =>
    `Only the first player of ${bold(house)}, or a referee, can remove its other players: ask them.`,
  "already-vacant": ({ house }) => `The seat of ${bold(house)} is already empty: name a player to fill it.`,
  "already-referee": ({ userId }) => `${mention(userId)} is already a referee here: pick somebody else.`,
  "no-referee": ({ userId }) => `${mention(userId)} is not a referee here: \`/status\` shows who is.`,
  "last-referee": () =>
    "A campaign needs a referee, and you are the only one: name another with `/ref add` first, or use `/campaign end`.",
};
