import { takesSeals } from "../../../engine/turn.ts";
import { battlePost } from "../../../render/battle.ts";
import { statusPost } from "../../../render/board.ts";
import { inClubWords } from "../../../render/club-words.ts";
import { pageMenu, pagesOf, pageWithin } from "../../../render/panels/paging.ts";
import { type Button, buttonRows, type Menu, type Post } from "../../../render/post.ts";
import { questionPost } from "../../../render/question.ts";
import { heading, ownHouse, type Scene, thisTurn } from "../../../render/scene.ts";
import { bold } from "../../../render/text.ts";
import { type LoadedCampaign, requireHouse } from "../../../service/loaded-campaign.ts";
import { teamOf } from "../../../service/seats/teams.ts";
import { type Call, type Command, campaignCommand, optionalInteger } from "../../command.ts";
import { sceneOfCaller } from "../replies.ts";

const DICE = ["1d4", "1d6", "2d6", "1d8", "1d10", "1d12", "1d20"];

function reportMenus({ view, stamp }: Scene, asked: number | undefined): Menu[] {
  const latest = view.phase === "orders" ? view.turn - 1 : view.turn;
  const pages = pagesOf(Array.from({ length: Math.max(0, latest) }, (_, i) => String(latest - i)));
  const page = pageWithin(pages, asked);
  const choices = (pages[page] ?? []).map((turn) => ({ label: `Turn ${turn}`, value: turn }));
  return [
    { command: "report", stamp, fills: "turn", placeholder: "The report of a turn…", choices },
    ...pageMenu({ command: "more", stamp, inPlace: true }, pages, page),
  ];
}

/** All that a player needs less than once a turn, behind one button. */
function more(loaded: LoadedCampaign, call: Call): Post {
  const scene = sceneOfCaller(loaded, call);
  const { view, stamp } = scene;
  const isSeated = ownHouse(view) !== null;
  const when = (holds: boolean, label: string, command: string, at = stamp): Button[] =>
    holds ? [{ label, command, stamp: at }] : [];
  const looks = [
    ...when(true, "Status", "status"),
    ...when(
      isSeated,
      view.words?.takesNoSheet ? "Holdings" : inClubWords(view, "Fleet"),
      view.turn === 0 && !view.words?.takesNoSheet ? "panel fleet" : "fleet show",
    ),
    ...when(isSeated && view.turn > 0 && !!loaded.game.ruleset.diplomacy, "Pacts", "pact show"),
    ...when(true, "Rules", "rules"),
    ...when(true, "Help", "help"),
  ];
  const actions = [
    ...when(view.questions.length > 0, "Open choices", "choose"),
    ...when(isSeated && takesSeals(loaded.world), "Clear orders", "clear", thisTurn(scene)),
    ...when(!call.caller.place, "Switch campaign", "campaign list"),
    ...when(isSeated && view.phase !== "over", "Team…", "team show"),
    ...when(isSeated && view.phase !== "over", "Leave…", "more leave"),
    ...when(isSeated && view.phase !== "over", "Colour and motto", "style"),
    ...when(isSeated, "Tell a story", "story form"),
  ];
  const dice = DICE.map((value) => ({ label: value.toUpperCase(), value }));
  return {
    cards: [{ title: heading(view.name, "More"), closing: "➡️ Pick what you need." }],
    controls: [
      // The menus need the other three rows.
      ...buttonRows([...looks, ...actions]).slice(0, 2),
      ...reportMenus(scene, optionalInteger(call, "page")),
      { command: "roll", fills: "dice", placeholder: "Roll in the open…", choices: dice },
    ],
  };
}

/** Straight to what the turn waits for, where that is one thing. */
function myBattle(loaded: LoadedCampaign, call: Call): Post {
  const { presenter } = loaded.game;
  const scene = sceneOfCaller(loaded, call);
  const house = ownHouse(scene.view);
  const question = scene.view.questions.find((each) => each.blocking && each.house === house);
  if (question) return questionPost(scene, question, presenter);
  const [battle, ...others] = scene.view.battles.filter(({ inside }) => inside);
  return battle && others.length === 0
    ? battlePost(scene, battle, presenter, "briefing")
    : statusPost(scene, presenter);
}

export const MORE_COMMANDS: Command[] = [
  campaignCommand({ name: "my battle", run: myBattle }),
  campaignCommand({ name: "more", run: more }),
  campaignCommand({
    name: "more leave",
    run(loaded, call) {
      const house = requireHouse(loaded, call.caller);
      const scene = sceneOfCaller(loaded, call);
      const link = { stamp: thisTurn(scene), inPlace: true };
      const cost =
        teamOf(loaded, house).length > 1
          ? "Your team-mates play on."
          : scene.view.turn === 0
            ? inClubWords(scene.view, "Its fleet goes with it.")
            : "Only the referee can seat you again.";
      return {
        text: `➡️ Give up ${bold(house)}? ${cost}`,
        controls: [
          [
            { ...link, label: "Leave", command: "leave", style: "danger" },
            { ...link, label: "Stay", command: "more" },
          ],
        ],
      };
    },
  }),
];
