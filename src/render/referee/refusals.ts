import type { OverrideRefusal } from "../../engine/override-refusals.ts";
import { bold, code, plain, quoted } from "../text.ts";
import type { Wording } from "../wording.ts";

const rewindTo = (turn: number): string => code(`/ref rewind turn:${turn}`);

export const OVERRIDE_REFUSALS: Wording<OverrideRefusal> = {
  "not-in-this-game": ({ what }) =>
    what === "ships"
      ? "In this game the referee cannot add or remove ships: `/ref show` lists the facts that `/ref set` can change instead."
      : "In this game a battle begins only where the sides meet. Put them in one place with `/ref set` (`/ref show` lists the keys), and they meet at the next reveal.",
  "add-or-remove": () =>
    "Give one of `add`, `file` and `remove`: a list or a sheet of new ships, or the names of old ones.",
  "no-faces": ({ roll }) => `No entered face is waiting for ${quoted(roll)}: \`/ref log\` shows what was entered.`,
  "needs-two-houses": () => "A battle takes two or more houses: name them with commas between.",
  "nobody-to-fight": ({ house, place }) =>
    `${bold(house)} has no ship in ${plain(place)} that is free to fight: move some there with \`/ref set\`, or pick another place.`,
  "own-battle": ({ number }) =>
    `You are fighting battle ${number}, so in it you are a player like any other: agree on a result with the other side, or ask another referee.`,
  "no-such-ships": ({ house, name }) =>
    `${bold(house)} has no ship or squadron ${quoted(name)}: \`/ref show\` lists its ships.`,
  "nobody-to-tell": ({ house }) =>
    `Nobody plays ${bold(house)}, so nobody would read that: \`/ref seat\` fills the seat.`,
  "no-override": () =>
    "There is no override to take back: `/ref rewind` goes back a turn, and `/ref log` lists what was done.",
  "built-on": ({ turn, rewind }) =>
    `Play has built on the last override, so it cannot be taken back by itself: ${
      {
        removes: `${rewindTo(turn)} goes back to before it.`,
        reopens: `${rewindTo(turn)} reopens that turn's orders, and \`/ref set\` then puts the fact right. \`/ref set\` alone corrects it from now on.`,
        "frees-faces": `${rewindTo(turn)} reopens that turn's orders, and \`/ref dice\` with \`faces:none\` then withdraws the faces.`,
        "is-no-help": "`/ref set`, `/ref ships` and `/ref orders` correct things from now on.",
      }[rewind]
    }`,
  "battle-built-on": ({ number, turn }) =>
    `Play has built on the result of battle ${number}, so it cannot change by itself: ${rewindTo(turn)} goes back to before it, or \`/ref set\` corrects the books from now on.`,
  "never-reported": ({ number }) =>
    `Battle ${number} was not settled by a report after its turn's reveal, so there is none to replace: \`/ref undo\` takes back your own last step, and \`/ref set\` corrects ships and books.`,
  "cannot-rewind-to": ({ turn, turns }) =>
    turns.length === 0
      ? "No turn has been played yet, so there is none to go back to: `/ref undo` takes back an override."
      : `I have no turn ${turn} to go back to: give ${turns.length === 1 ? turns[0] : `one from ${turns[0]} to ${turns.at(-1)}`}.`,
  "newer-campaign": ({ name }) =>
    `${bold(name)} has been opened in that channel since, so this campaign stays ended: delete the newer one first with \`/campaign delete\`.`,
  "moved-since-preview": ({ command }) =>
    `That button has been used, or the campaign has moved since its preview, so it did nothing: ${code(`/${command}`)} shows what would change now.`,
};
