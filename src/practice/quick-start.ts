import { isRefusalText } from "../discord/bot.ts";
import { GAMES } from "../games/registry.ts";
import type { StartChoice } from "./page/protocol.ts";
import {
  type Acted,
  type Channel,
  ClientRefusal,
  everyComponent,
  type Message,
  type StandIn,
  type User,
} from "./standin/standin.ts";
import type { TestBot } from "./test-bot.ts";

export interface Club {
  testBot: TestBot;
  channel: Channel;
  you: User;
  friend: User;
  referee: User;
  /** A whole number below this one, for the fleet and the starting place that a player is dealt. */
  deal(below: number): number;
}

export const CAMPAIGNS = new Map(
  GAMES.flatMap((game) =>
    [game.practice].flat().map((start) => [start.readyMade ?? game.ruleset.id, { ...start, game }]),
  ),
);
export const COMBAT = "combat";

const HOUSES = ["Espan", "Colos"];
/** No game asks more questions than this for a starting place. */
const MOST_PICKS = 6;

const refusalIn = (replies: readonly Message[]): string | undefined =>
  replies.find(({ content }) => isRefusalText(content))?.content;

/** Sets a game up as its users would: by commands and menus, through the stand-in. */
class QuickStart {
  /** Private replies to what nobody at the page typed, dismissed at the end. */
  private readonly litter: Message[] = [];

  constructor(private readonly club: Club) {}

  async act(user: User, action: (standIn: StandIn) => Promise<Acted>): Promise<Message[]> {
    const { testBot } = this.club;
    const { id } = await testBot.act(action);
    const replies = testBot.standIn.messagesSeenBy(user).filter(({ interactionId }) => interactionId === id);
    this.litter.push(...replies.filter(({ ephemeral }) => ephemeral));
    return replies;
  }

  attempt(user: User, command: string, options: Record<string, string | User> = {}): Promise<Message[]> {
    return this.act(user, (standIn) => standIn.command(user, this.club.channel, command, options));
  }

  async run(user: User, command: string, options: Record<string, string | User> = {}): Promise<Message[]> {
    const replies = await this.attempt(user, command, options);
    const refusal = refusalIn(replies);
    if (refusal) throw new ClientRefusal(`/${command} was refused: ${refusal}`);
    return replies;
  }

  /** The welcome by DM is dismissed too, as it asks for the fleet that is about to be dealt. */
  async join(user: User, house: string): Promise<void> {
    const { standIn } = this.club.testBot;
    const earlier = new Set(standIn.messagesSeenBy(user).map(({ id }) => id));
    await this.run(user, "join", { house });
    const dm = standIn.dm(user).id;
    this.litter.push(
      ...standIn.messagesSeenBy(user).filter(({ id, channelId }) => channelId === dm && !earlier.has(id)),
    );
  }

  /** Presses that button, if the message has it. */
  async press(user: User, message: Message | undefined, label: RegExp): Promise<void> {
    const found = [...everyComponent(message?.components ?? [])].find(
      (it) => it.type === 2 && label.test(it.label ?? ""),
    );
    if (message && found?.type === 2)
      await this.act(user, (standIn) => standIn.press(user, message, found.custom_id ?? ""));
  }

  /** Picks at random from a panel's first menu, again and again until its buttons show that it is done. */
  async pickAny(user: User, [panel]: Message[], isDone: (labels: string[]) => boolean): Promise<void> {
    for (let picks = 0; panel && picks < MOST_PICKS; picks++) {
      const now = this.club.testBot.standIn.messagesSeenBy(user).find(({ id }) => id === panel.id);
      const controls = [...everyComponent(now?.components ?? [])];
      const menu = controls.find((control) => control.type === 3);
      const value = menu?.options[this.club.deal(menu.options.length)]?.value;
      const labels = controls.flatMap((control) => (control.type === 2 ? [control.label ?? ""] : []));
      if (!menu || value === undefined || (picks > 0 && isDone(labels))) return;
      await this.act(user, (standIn) => standIn.press(user, panel, menu.custom_id, [value]));
    }
  }

  /** The pad stays: it is what the player is to use next. */
  async openPad(user: User): Promise<void> {
    const [status] = await this.run(user, "status");
    const dismissed = this.litter.length;
    await this.press(user, status, /^Deploy$/);
    this.litter.length = dismissed;
  }

  tidyUp(): void {
    for (const message of this.litter) this.club.testBot.standIn.deleteMessage(message);
  }
}

/** Whoever opened the running campaign is the one who can end it. */
async function endCampaign(starter: QuickStart, { referee, you, friend }: Club): Promise<void> {
  for (const user of [referee, you, friend]) {
    const [reply] = await starter.attempt(user, "campaign end");
    if (!reply || refusalIn([reply])) continue;
    await starter.press(user, reply, /^Confirm$/);
    return;
  }
}

async function startCampaign(
  starter: QuickStart,
  club: Club,
  user: User,
  startChoice: StartChoice,
): Promise<string | undefined> {
  const { referee, you, friend } = club;
  const plan = CAMPAIGNS.get(startChoice.game);
  if (!plan) throw new ClientRefusal(`There is no game called ${startChoice.game}.`);
  const opening = { name: plan.name, rules: plan.game.ruleset.id, deadline: "7d" };
  let replies = await starter.attempt(referee, "campaign new", opening);
  if (refusalIn(replies)) {
    if (!startChoice.replace) return "A campaign is running in this channel. End it, and start a new one?";
    await endCampaign(starter, club);
    replies = await starter.run(referee, "campaign new", opening);
  }
  if (plan.readyMade) await starter.press(referee, replies[0], new RegExp(`^Play ${plan.name}$`));
  const players = startChoice.withFriend ? [you, friend] : [user.id === friend.id ? friend : you];
  for (const [i, player] of players.entries()) {
    await starter.join(player, HOUSES[i] ?? player.name);
    if (plan.sample) await starter.run(player, "fleet sample", { name: plan.sample });
    else if (plan.sample !== null) await starter.pickAny(player, await starter.run(player, "fleet sample"), () => true);
  }
  for (let seat = players.length; seat <= plan.computers; seat++) await starter.attempt(referee, "ref computer");
  if (plan.game.press) {
    // A game with a pad is deployed on it, and started from it, which takes a referee.
    for (const player of players) await starter.run(referee, "ref add", { player });
    for (const player of players) await starter.openPad(player);
    return undefined;
  }
  if (!refusalIn(await starter.attempt(referee, "campaign start"))) return undefined;
  // This game wants a starting place too. The order panel is back at its first question once it has no Back.
  for (const player of players) {
    await starter.pickAny(player, await starter.run(player, "orders"), (labels) => !labels.includes("Back"));
  }
  await starter.run(referee, "campaign start");
  return undefined;
}

async function startCombat(starter: QuickStart, user: User): Promise<undefined> {
  const [opening] = await starter.run(user, "combat start", { rules: "knights" });
  await starter.press(user, opening, /sample/i);
}

/** Gives a question instead, if it would have to end a game that is running. */
export async function quickStart(club: Club, user: User, startChoice: StartChoice): Promise<string | undefined> {
  const starter = new QuickStart(club);
  try {
    return await (startChoice.game === COMBAT
      ? startCombat(starter, user)
      : startCampaign(starter, club, user, startChoice));
  } finally {
    starter.tidyUp();
  }
}
