import { inClubWords } from "../club-words.ts";
import { type Button, buttonRows, type Menu, type Post } from "../post.ts";
import { heading, ownHouse, type Scene, thisTurn } from "../scene.ts";
import { bold } from "../text.ts";
import { pageMenu, pagesOf, pageWithin } from "./paging.ts";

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

type MoreOptions = { hasPacts: boolean; takesSeals: boolean; isDm: boolean; page: number | undefined };

/** All that a player needs less than once a turn, behind one button. */
export function morePost(scene: Scene, { hasPacts, takesSeals, isDm, page }: MoreOptions): Post {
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
    ...when(isSeated && view.turn > 0 && hasPacts, "Pacts", "pact show"),
    ...when(true, "Rules", "rules"),
    ...when(true, "Help", "help"),
  ];
  const actions = [
    ...when(view.questions.length > 0, "Open choices", "choose"),
    ...when(isSeated && takesSeals, "Clear orders", "clear", thisTurn(scene)),
    ...when(isDm, "Switch campaign", "campaign list"),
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
      ...reportMenus(scene, page),
      { command: "roll", fills: "dice", placeholder: "Roll in the open…", choices: dice },
    ],
  };
}

export function leaveQuestion(scene: Scene, house: string, hasTeamMates: boolean): Post {
  const link = { stamp: thisTurn(scene), inPlace: true };
  const alone =
    scene.view.turn === 0 ? inClubWords(scene.view, "Its fleet goes with it.") : "Only the referee can seat you again.";
  return {
    text: `➡️ Give up ${bold(house)}? ${hasTeamMates ? "Your team-mates play on." : alone}`,
    controls: [
      [
        { ...link, label: "Leave", command: "leave", style: "danger" },
        { ...link, label: "Stay", command: "more" },
      ],
    ],
  };
}
