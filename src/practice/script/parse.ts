import { StartupError } from "../../platform/startup-error.ts";
import { lengthOf } from "../../service/practice.ts";

export interface Where {
  server: string;
  channel: string;
}

export type Instruction =
  | {
      kind: "command";
      user: string;
      where: Where | "dm" | null;
      name: string;
      options: [name: string, value: string][];
    }
  | { kind: "dm"; user: string; text: string }
  | { kind: "sends"; user: string; path: string }
  | { kind: "presses"; user: string; label: string }
  | { kind: "wait"; ms: number }
  | { kind: "sees"; user: string; key: string; value: string | null }
  | { kind: "lists"; user: string };

export type Line = Instruction & {
  number: number;
  source: string;
  mustBeRefused: boolean;
  /** The refusal that `!(name)` expects. A bare `!` takes any. */
  refusal: string | undefined;
};

const withBreaks = (text: string): string => text.replaceAll("\\n", "\n");

/** A value is quoted, or runs to the next `name:`. */
const OPTION = /\s+([a-z_]+):(?:"((?:[^"\\]|\\.)*)"(?=\s|$)|(.*?)(?=\s+[a-z_]+:|$))/y;

function parseCommand(user: string, where: Where | "dm" | null, text: string): Instruction | undefined {
  const [, name, rest = ""] = /^\/([a-z]+(?: [a-z-]+)*?)((?:\s+[a-z_]+:.*)?)$/.exec(text) ?? [];
  if (!name) return undefined;
  const options: [string, string][] = [];
  for (OPTION.lastIndex = 0; OPTION.lastIndex < rest.length; ) {
    const [, option, quoted, bare = ""] = OPTION.exec(rest) ?? [];
    if (!option) return undefined;
    options.push([option, quoted?.replace(/\\(["n\\])/g, (_, mark: string) => (mark === "n" ? "\n" : mark)) ?? bare]);
  }
  return { kind: "command", user, where, name, options };
}

function parseSees(user: string, claim: string): Instruction | undefined {
  if (claim === "") return { kind: "lists", user };
  const [, key, value] = /^(.+?) = (.*)$/.exec(claim) ?? [];
  if (key !== undefined && value !== undefined) return { kind: "sees", user, key, value };
  return claim.startsWith("no ") ? { kind: "sees", user, key: claim.slice("no ".length), value: null } : undefined;
}

function parseStep(text: string): Instruction | undefined {
  const ms = lengthOf(/^wait\s+(.*)$/.exec(text)?.[1] ?? "");
  if (ms !== undefined) return { kind: "wait", ms };
  const [, viewer, claim = ""] = /^([^\s:]+) sees(?:\s+(.*))?$/.exec(text) ?? [];
  if (viewer) return parseSees(viewer, claim);

  const [, user, how, server, channel, rest = ""] =
    /^([^\s:]+)(?: (dm|sends|presses)| in ([^\s/:]+)\/([^\s:]+))?:\s*(.*)$/s.exec(text) ?? [];
  if (!user) return undefined;
  if (how === "sends") return { kind: "sends", user, path: rest };
  if (how === "presses") return { kind: "presses", user, label: rest };
  if (how === "dm") return parseCommand(user, "dm", rest) ?? { kind: "dm", user, text: withBreaks(rest) };
  return parseCommand(user, server && channel ? { server, channel } : null, rest);
}

export function parseScript(script: string): Line[] {
  return script.split(/\r\n|\r|\n/).flatMap((raw, index): Line[] => {
    const source = raw.trim();
    if (source === "" || source.startsWith("#")) return [];
    const [mark = "", refusal] = /^!(?:\(([a-z\d-]+)\)(?=\s))?\s*/.exec(source) ?? [];
    const step = parseStep(source.slice(mark.length));
    if (step) return [{ ...step, number: index + 1, source, mustBeRefused: mark !== "", refusal }];
    throw new StartupError(
      `Line ${index + 1} of the script is none of "name: /command option:value", "name dm: text", "name sends: file", "name presses: label", "name sees key = value" or "wait 25h": mend or remove it.`,
    );
  });
}
