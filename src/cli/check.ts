import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { required } from "../engine/lists.ts";
import { type Refusal, Refused } from "../engine/refusal.ts";
import { GAMES } from "../games/registry.ts";
import type { CampaignFileRefusal } from "../intake/campaign-file.ts";
import { StartupError } from "../platform/startup-error.ts";
import { mistakePlace, mistakesHeading } from "../render/campaign-file.ts";
import { printable } from "../render/data/verify.ts";
import { trialLines } from "../render/trial-games.ts";
import { fileOf } from "../service/campaign-file.ts";
import { openingView, playTrial } from "../service/trial-games.ts";
import { wordRefusal } from "../service/wording.ts";

export interface CheckOptions {
  out: string;
  houses?: string;
  games: string;
  turns: string;
}

function whole(option: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new StartupError(`--${option} takes a whole number from ${least} to ${most}.`);
}

function orExplain<T>(work: () => T, problem: string): T {
  try {
    return work();
  } catch {
    throw new StartupError(problem);
  }
}

function refusalLines(refusal: Refusal): string[] {
  const known = refusal as Refusal & CampaignFileRefusal;
  if (known.kind !== "file-mistakes") return [wordRefusal(refusal).replace(/\\(.)|\*\*|`/g, "$1")];
  return [
    `${mistakesHeading(known.mistakes.length, known.hasMore)}:`,
    ...known.mistakes.map((mistake) => `${mistakePlace(mistake)}: ${mistake.problem}`),
  ];
}

const say = (...lines: string[]): void => console.log(lines.map(printable).join("\n"));

/** Gives the exit status: 0 for a file that the bot takes, warnings or not, and 1 for one that it refuses. */
export async function check(path: string, options: CheckOptions): Promise<number> {
  const game = required(
    GAMES.find(({ file }) => file),
    "game with a file",
  );
  const file = fileOf(game);
  const { fewest, most } = game.ruleset.setup.houses;
  const asked = options.houses === undefined ? undefined : whole("houses", options.houses, fewest, most);
  const [games, turns] = [whole("games", options.games, 0, 1000), whole("turns", options.turns, 1, 1000)];
  const bytes = orExplain(
    () => readFileSync(path),
    `${path} cannot be read: give the path of a workbook or YAML file.`,
  );
  const { name: stem } = parse(path);
  const name = stem.slice(0, 30).trim() || "Campaign";
  try {
    const tables = await file.read(bytes, null);
    say(file.summary(tables), ...file.warnings(tables).map((warning) => `Warning: ${warning}`));

    const picture = await game.presenter.map({ ...openingView(game, name, tables), isDisclosed: true }).draw();
    const target = join(options.out, `${stem}-map.png`);
    orExplain(() => {
      mkdirSync(options.out, { recursive: true });
      writeFileSync(target, picture);
    }, `${target} cannot be written: name another folder with --out.`);
    say(`The map is in ${target}.`);

    const houses = asked ?? Math.min(most, Math.max(fewest, file.houses(tables)));
    const played = Array.from({ length: games }, (_, number) => {
      const view = playTrial(game, name, tables, { houses, turns, seed: `check ${number}` });
      return { view, scores: file.scores(view) };
    });
    if (games > 0) say(...trialLines(played));
    return 0;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    console.error(refusalLines(error.refusal).map(printable).join("\n"));
    return 1;
  }
}
