import type { ReadyMade } from "../games/campaign-file.ts";
import type { CampaignFileRefusal, FileMistake } from "../intake/campaign-file.ts";
import type { Button, Post } from "./post.ts";
import { bold, count, plain } from "./text.ts";
import type { Wording } from "./wording.ts";

/** Not yet escaped. */
export const mistakePlace = ({ at }: FileMistake): string =>
  at === null ? "The file" : "line" in at ? `Line ${at.line}` : `Sheet ${at.sheet}, cell ${at.cell}`;

export const mistakesHeading = (mistakes: number, hasMore: boolean): string =>
  `That file has ${hasMore ? "over " : ""}${count(mistakes, "mistake")}`;

export const FILE_REFUSALS: Wording<CampaignFileRefusal> = {
  "file-mistakes": ({ mistakes, hasMore }) =>
    [
      `${mistakesHeading(mistakes.length, hasMore)}, so nothing has changed.`,
      ...mistakes.map((mistake) => `- ${bold(mistakePlace(mistake))}: ${plain(mistake.problem)}`),
      `➡️ Mend ${mistakes.length > 1 ? "them" : "it"}, and send the file again.`,
    ].join("\n"),
  "not-a-campaign-file": () =>
    "A campaign file is a workbook (.xlsx) or YAML text, and that is neither. From a spreadsheet, save or download it as Excel (.xlsx).",
  "file-too-heavy": () =>
    "That file takes more time or memory to read than I allow. Take out what the campaign does not need, and send it again.",
  "takes-no-file": ({ game }) => `${bold(game)} is not opened from a file. Leave the file out, or pick other rules.`,
  "no-defaults": () =>
    "This campaign comes from its file, and has no defaults to go back to. `/ref undo` takes a new file back.",
};

export const warningLines = (warnings: readonly string[]): string[] => warnings.map((line) => `⚠️ ${plain(line)}`);

/** `play` gives the button that opens the campaign with one of them. */
export function readyMadePost(
  rules: string,
  offered: readonly ReadyMade[],
  play: (id: string) => Omit<Button, "label">,
): Post {
  return {
    cards: [
      {
        title: "Choose a campaign",
        lines: offered.map(({ title, about }) => `${bold(title)}: ${about}`),
        closing:
          "➡️ Play one as it is. Or download one, change it, and send it with `/campaign new file:`. Nothing is open yet.",
      },
    ],
    controls: offered.map(({ id, title }): Button[] => [
      { ...play(id), label: `Play ${title}`, style: "primary" },
      { label: "Download", command: "campaign download", options: { rules, ready: id } },
    ]),
  };
}

/** `command` is the one that takes it back. */
export function campaignFilePost(
  name: string,
  forms: readonly { extension: string; content: Buffer }[],
  command: string,
): Post {
  const stem =
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "campaign";
  return {
    text: `${bold(name)}, as a workbook and as YAML. Both say the same.\n➡️ Change either, and send it with \`/${command} file:\`. It is checked before anything changes.`,
    files: forms.map(({ extension, content }) => ({ name: `${stem}.${extension}`, content })),
  };
}
