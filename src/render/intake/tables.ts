import type { TableFault, TablesRefusal } from "../../intake/tables.ts";
import { clip, count, figure, names, plain } from "../text.ts";
import type { Wording } from "../wording.ts";

const AGAIN = "`/ref tables` without a file gives you one to start from.";

const faultLine = ({ path, line, problem }: TableFault): string =>
  `- ${[line && `Line ${line}`, path && `**${plain(clip(path, 120))}**`].filter(Boolean).join(", ") || "At the top"}: ${plain(clip(problem, 200))}`;

export const TABLES_REFUSALS: Wording<TablesRefusal> = {
  "no-tables": () => "This game has no tables to replace. `/ref rule` sets its house rules.",
  "no-enemy-sheet": () => "This game takes no enemy sheet. `/ref tables` has what can be replaced.",
  "too-long": ({ most }) => `That file has over ${figure(most)} characters. ${AGAIN}`,
  "too-heavy": () => `That file takes more time or memory to read than I allow. ${AGAIN}`,
  "not-yaml": ({ line, problem }) =>
    `That file is not YAML${line ? ` at line ${line}` : ""}: ${plain(clip(problem, 200))}. ${AGAIN}`,
  "not-tables": ({ names: tables }) => `That file holds none of the tables ${names(tables, "or")}. ${AGAIN}`,
  "bad-tables": ({ faults, more }) =>
    [
      "No table was replaced. Mend these and send the file again:",
      ...faults.map(faultLine),
      ...(more > 0 ? [`…and ${count(more, "more fault")}.`] : []),
    ].join("\n"),
};
