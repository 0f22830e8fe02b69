import type { Worded } from "../../engine/words.ts";
import type { TeamChange } from "../../service/journal-actions.ts";
import { inClubWords } from "../club-words.ts";
import type { Post } from "../post.ts";
import { heading, type Scene } from "../scene.ts";
import { bold, listOf, mention } from "../text.ts";

const DID = {
  orders: "changed your orders",
  submit: "submitted your orders",
  unsubmit: "opened your orders again",
  clear: "cleared your orders",
  undo: "took back the last change of orders",
  fleet: "changed your fleet",
  answer: "made a choice for your house",
  pact: "spoke for your house on a pact",
};
export type TeamMateAction = keyof typeof DID;

export const byTeamMate = (name: string | null, did: TeamMateAction, holder: Worded): string =>
  `👥 ${bold(name ?? "A team-mate")} ${inClubWords(holder, DID[did])}.`;

export function invitedPost(
  { stamp }: Scene,
  { invitation, house, userId, by }: { invitation: number; house: string; userId: string; by: string },
): Post {
  const link = { options: { invitation }, stamp };
  return {
    text: `👥 ${mention(by)} invites ${mention(userId)} to play ${bold(house)} together.\n➡️ ${mention(userId)}, press Accept to share its orders and secrets. From then on I can DM you.`,
    pings: [userId],
    controls: [
      [
        { ...link, label: "Accept", command: "team accept", style: "success" },
        { ...link, label: "Decline", command: "team decline" },
      ],
    ],
  };
}

export function teamPost({ referees, view }: Scene, { kind, house, userId }: TeamChange): Post {
  if (kind === "team-joined") return { text: `👥 ${mention(userId)} has joined the team of ${bold(house)}.` };
  const sight =
    referees.includes(userId) && view.turn > 0
      ? " As a referee without a house, they can now see every house's secrets."
      : "";
  return { text: `👥 ${mention(userId)} no longer plays ${bold(house)}.${sight}` };
}

export const mateForgottenPost = (house: string): Post => ({
  text: `👥 A player of ${bold(house)} has asked me to forget them. The rest of the team plays on.`,
});

/** Discord can list a server's members only in that server. */
export function teamPanel(
  { view, stamp }: Scene,
  team: readonly { userId: string | null; userName: string | null }[],
  isInServer: boolean,
): Post {
  const people = team.flatMap(({ userId, userName }) =>
    userId ? [{ value: userId, label: userName ?? "A team-mate" }] : [],
  );
  const link = { stamp, fills: "player", inPlace: true };
  return {
    cards: [
      {
        title: heading(view.name, "Team"),
        lines: [
          `${listOf(people.map(({ value }) => mention(value)))}. Team-mates share the house's orders, secrets and messages.`,
        ],
        closing: isInServer
          ? "➡️ Pick a friend to invite."
          : "➡️ To invite a friend, use `/team add` in the campaign's channel.",
      },
    ],
    controls: [
      { ...link, command: "team add", placeholder: "Invite…", choices: [], ofMembers: isInServer },
      { ...link, command: "team remove", placeholder: "Remove…", choices: people.slice(1) },
    ],
  };
}

export const TEAM_ANSWERS = {
  invited: (userId: string): string => `${mention(userId)} is invited in the channel. \`/team remove\` withdraws it.`,
  accepted: (house: string): string => `You now play ${bold(house)} too. Each of you is told what the others change.`,
  declined: (house: string): Post => ({ text: `✅ You will not play ${bold(house)}.` }),
  removed: (userId: string): string => `${mention(userId)} is out of the team.`,
  withdrawn: (userId: string): string => `The invitation to ${mention(userId)} is withdrawn.`,
};
