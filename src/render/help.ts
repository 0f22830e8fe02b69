import { houseRulesOf, ruleValue } from "../engine/house-rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { View } from "../engine/view.ts";
import { inClubWords } from "./club-words.ts";
import { withNextStep } from "./notice.ts";
import type { Menu, Post, Section } from "./post.ts";
import { aboutHouseRule, type Presenter, type Topic } from "./presenter.ts";
import { deskButton } from "./referee/desk.ts";
import { ownHouse, type Scene } from "./scene.ts";
import { capital, code, plain } from "./text.ts";

export const WELCOME: Post = {
  cards: [
    {
      title: "Sealed Orders",
      lines: [
        "I referee tabletop space campaigns. Players send me secret orders; I reveal them together, roll the dice, draw the maps, set up the battles and keep the books.",
        "For one table battle with no campaign, `/combat start` rolls its gunfire and keeps its record sheets.",
      ],
      closing:
        "➡️ Use `/campaign new` in the channel where you want to play, or `/campaign list` to find a campaign to join.",
    },
  ],
};

const REFEREE: Section = {
  title: "As referee",
  lines: [
    "`/ref desk` shows what the campaign waits for, with a button for each way out.",
    "`/ref undo` takes back your last override, `/ref rewind` goes back a turn, and `/ref log` lists them.",
    "`/ref show` reads any fact, and `/ref set` changes it.",
    "`/ref reveal` reveals the turn without waiting, and `/ref orders` gives a house's orders.",
    "`/ref dice` enters dice rolled at the table, and `/ref rule` sets a house rule.",
    "`/ref deadline`, `/ref extend` and `/ref pause` run the clock.",
    "`/ref seat` seats a substitute or a late house, and `/ref add` names another referee.",
    "`/battle report` and `/battle auto` settle a battle on your word alone.",
  ],
};

function playerHelp(view: View, presenter: Presenter): Section {
  if (view.turn === 0 || view.arriving?.includes(ownHouse(view) ?? "")) {
    return {
      title: "Getting ready",
      lines: view.words?.takesNoSheet
        ? [presenter.place.prompt]
        : [
            inClubWords(view, "1. Send me your fleet as a spreadsheet, a CSV file or a pasted list, or take a sample."),
            `2. ${presenter.place.prompt}`,
          ],
    };
  }
  if (view.phase === "battles") {
    return {
      title: "Battles",
      lines: presenter.battleHelp ?? [
        "`/battle show` has both forces and how to set up the table.",
        "One side reports the result, and the other confirms or disputes it.",
        "If every side presses Calculate, I roll the battle instead. `/battle odds` gives the chances first.",
      ],
    };
  }
  return {
    title: "Giving orders",
    lines: [
      `Press Give orders, or DM me one order a line, such as ${code(presenter.example(view))}.`,
      inClubWords(view, "I answer with what I understood. A later order for a ship replaces its earlier one."),
      "`submit` seals them. `undo`, `clear`, `status`, `map`, `fleet` and `report` work in a DM too.",
    ],
  };
}

const orderList = (examples: readonly string[]): Section => ({
  title: "Every order, by example",
  lines: [...new Set(examples)].map((example) => code(example)),
});

/** `examples` has one for each form of order that the game reads. */
export function helpPost(scene: Scene, presenter: Presenter, isReferee: boolean, examples: readonly string[]): Post {
  const { view, stamp } = scene;
  const sections = [
    ...(ownHouse(view) && view.phase !== "over" ? [playerHelp(view, presenter), orderList(examples)] : []),
    ...(isReferee ? [REFEREE] : []),
  ];
  const post = withNextStep(scene, presenter, "Help", {
    lines: [`${presenter.title}. \`/rules\` explains every order and ruling.`],
    sections,
  });
  return {
    ...post,
    controls: [
      ...(post.controls ?? []),
      [{ label: "Rules", command: "rules", stamp }, ...(isReferee ? [deskButton(scene)] : [])],
    ],
  };
}

/** The game's pages, and one on the house rules as they stand. */
export function topicsOf(presenter: Presenter, ruleset: Ruleset, holder: Pick<View, "houseRules">): Topic[] {
  const lines = houseRulesOf(ruleset).map(
    (rule) =>
      `${code(rule.name)} = **${plain(String(ruleValue(holder, rule)))}**. ${aboutHouseRule(presenter, rule.name)}`,
  );
  return [
    ...presenter.topics,
    { name: "house rules", lines: ["The referee changes these with `/ref rule`.", ...lines] },
  ];
}

export function topicPost(topic: Topic, topics: readonly Topic[], title: string, game: string): Post {
  const menus = [0, 25].map(
    (start): Menu => ({
      command: "rules",
      options: { game },
      fills: "topic",
      inPlace: true,
      placeholder: start === 0 ? "Another topic" : "More topics",
      choices: topics.slice(start, start + 25).map(({ name }) => ({ label: capital(name), value: name })),
    }),
  );
  return {
    cards: [
      {
        title: `${title} · ${capital(topic.name)}`,
        lines: topic.lines,
        closing: "➡️ Pick another topic below.",
      },
    ],
    controls: menus,
  };
}
