import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLError } from "yaml";
import { LIMITS } from "./limits.ts";
import type { Entry, Mistakes, Raw } from "./raw.ts";

const STRAIGHT = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'`;
const CURLY = "[“„«](.*?)[”“»]|[‘‚](.*?)[’‘]";
/** A whole key or value in quotes. Straight ones are matched only to pass over what is inside them. */
const QUOTED = new RegExp(String.raw`(?<=^ *|[:-] +|[[{,] *)(?:${STRAIGHT}|${CURLY})(?= *(?:[:,\]}#]|$))`, "gm");

/** As phones, word processors and chats leave it. Every line keeps its number. */
function tidied(text: string): string {
  const plain = text
    .replace(/\r*\n|\r/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/^```\w* *$/gm, "")
    .replace(/^( *)[–—•] /gm, "$1- ")
    .replace(QUOTED, (all, double?: string, single?: string) => {
      const inner = double ?? single;
      return inner === undefined ? all : JSON.stringify(inner);
    });
  // Beside spaces a tab could be any depth, and YAML's own complaint stands.
  return /^ +[^\s#]/m.test(plain) ? plain : plain.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
}

const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "This line is indented with a tab. Use spaces, as the other lines do.",
  BLOCK_AS_IMPLICIT_KEY:
    "A value has a colon in it, or the next line is indented too far. Put the value in quotes, or line the keys up.",
  MULTILINE_IMPLICIT_KEY: "This line needs a colon and a space after its key, and the same indent as its neighbours.",
  BAD_INDENT: "This line does not line up with its neighbours, or a bracket above it is not closed.",
  MULTIPLE_DOCS: "A line of dashes starts a second document. Take it out.",
};

/** Inside braces, a comma ends a value, and what follows it becomes a key with no value. */
const COMMA = "A comma ends a value inside { }. Put a list in [ ], text in quotes, and a number without its comma.";

export function readYaml(text: string, mistakes: Mistakes): Raw {
  if (text.split(/[,:\n]/, LIMITS.values + 1).length > LIMITS.values)
    mistakes.stop(null, `It has over ${LIMITS.values.toLocaleString("en")} values and lines, which is the limit.`);
  const lines = new LineCounter();
  const source = tidied(text);
  const file = parseDocument(source, {
    lineCounter: lines,
    // Every value stays text, so that a place called No or 1e3 keeps its name.
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });
  const lineAt = (offset = 0): { line: number } => ({ line: lines.linePos(offset).line });
  // A tab puts every line after it out of place.
  const tabs = file.errors.filter(({ code }) => code === "TAB_AS_INDENT");
  const broken = new Map(
    (tabs.length > 0 ? tabs : file.errors).toReversed().map((error) => [lineAt(error.pos[0]).line, error]),
  );
  for (const [line, { code, message }] of [...broken].reverse())
    mistakes.add({ line }, ADVICE[code] ?? `This is not YAML: ${message.slice(0, 150)}.`);
  mistakes.refuseIfAny();

  // An alias shares its anchor's value and copies nothing, so aliases of aliases cost nothing either.
  const anchors = new Map<string, Raw>();

  function entryOf({ key, value }: { key: unknown; value: unknown }, isInBraces: boolean): Entry[] {
    const name = rawOf(key, 0);
    const { at } = name;
    if (!("text" in name)) {
      mistakes.add(at, "A name and a colon must come before the bracket.");
      return [];
    }
    if (value !== null || !isInBraces) return [{ key: name.text, at, value: rawOf(value, lineOf(key)) }];
    const [, before, after] = /^([^:]+):(.+)$/.exec(name.text) ?? [];
    if (before && after) return [{ key: before, at, value: { at, text: after } }];
    mistakes.add(at, COMMA);
    return [];
  }

  const lineOf = (node: unknown): number => (isNode(node) ? lineAt(node.range?.[0]).line : 0);

  function rawOf(node: unknown, nearLine: number): Raw {
    const at = { line: lineOf(node) || nearLine || 1 };
    let raw: Raw = { at, text: "" };
    if (isAlias(node)) {
      if (!anchors.has(node.source)) mistakes.add(at, "Text that starts with * must be in quotes.");
      return anchors.get(node.source) ?? raw;
    }
    if (isMap(node)) raw = { at, entries: node.items.flatMap((pair) => entryOf(pair, node.flow === true)) };
    else if (isSeq(node)) raw = { at, items: node.items.map((item) => rawOf(item, at.line)) };
    else if (isScalar(node) && !(node.type === "PLAIN" && /^(~|null)$/.test(node.source ?? "")))
      raw = { at, text: node.source ?? "" };
    if (isNode(node) && node.tag?.startsWith("!")) mistakes.add(at, "Text that starts with ! must be in quotes.");
    if (isNode(node) && node.anchor) anchors.set(node.anchor, raw);
    return raw;
  }

  return rawOf(file.contents, 1);
}
