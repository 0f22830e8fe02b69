import type { EngineEvent } from "../engine/events.ts";
import type { View } from "../engine/view.ts";
import type { Post } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import { bold, mention, plain, quoted } from "./text.ts";

const byReferee = (text: string): Post => ({ text: `⚖️ ${text}` });

/** What the referee does outside the rules is announced, in words that give nothing away. */
export const ANNOUNCEMENTS = {
  seatedAfterSecrets: (userId: string, house: string, isReferee: boolean): Post =>
    byReferee(
      `${mention(userId)} ${isReferee ? "is" : "was"} a referee, and may have seen other houses' secrets before taking ${bold(house)}.`,
    ),
  peeked: (userId: string, house: string): Post =>
    byReferee(
      `The referee ${mention(userId)}, who plays ${bold(house)}, is looking at every house's secrets until this turn ends.`,
    ),
  orderedFor: (house: string): Post => byReferee(`The referee gave orders for ${bold(house)}.`),
  orderedForYou: (campaign: string): Post => byReferee(`The referee of ${bold(campaign)} gave orders for your house:`),
  notesUnread: (campaign: string): Post =>
    byReferee(
      `Your note in ${bold(campaign)} was not passed on, as the referee plays against you. Tell them yourself, or ask them to read it with \`/ref peek\` and \`/ref log\`.`,
    ),
  diceEntered: (): Post =>
    byReferee("The referee entered dice rolled at the table. They are marked as such when they come up."),
  forced: (inBattles: boolean): Post =>
    byReferee(
      inBattles
        ? "The referee closed the open choices, which take their defaults."
        : "The referee is revealing the turn now.",
    ),
};

/** An event that is for the referee alone. `view` gives the referee's. */
export function refereeNote(
  campaign: string,
  event: EngineEvent,
  presenter: Presenter,
  view: () => View,
): Post | undefined {
  if (event.kind === "game") {
    const lines = presenter.event(event.event, view(), null).flatMap((passage) => passage.lines);
    return lines.length > 0 ? byReferee(`${plain(campaign)}: ${lines.join("\n")}`) : undefined;
  }
  if (event.kind !== "face-dropped") return undefined;
  const { face, roll, sides } = event;
  return byReferee(
    `${plain(campaign)}: I dropped the ${face} that you entered for ${quoted(roll)}, because that roll is a D${sides}.`,
  );
}
