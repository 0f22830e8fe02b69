// Written by hand: discord-markdown-parser 1.3 knows neither lists nor mentions of commands, and CommonMark parsers
// read `__`, `-#` and line breaks differently from Discord.

type Wrapper =
  | "strong"
  | "em"
  | "u"
  | "s"
  | "code"
  | "pre"
  | "p"
  | "blockquote"
  | "h1"
  | "h2"
  | "h3"
  | "small"
  | "ul"
  | "li"
  | "spoiler";

/** Discord's Markdown as a tree. A string is always plain text. */
export type Mark =
  | string
  | { kind: Wrapper; inner: Mark[] }
  | { kind: "ol"; start: number; inner: Mark[] }
  | { kind: "link"; url: string; inner: Mark[] }
  | { kind: "mention"; sigil: string; id: string }
  | { kind: "time"; seconds: number; style: string };

type Rule = [pattern: RegExp, make: (...groups: string[]) => Mark];
const span = (kind: Wrapper, pattern: RegExp): Rule => [pattern, (text) => ({ kind, inner: parseInline(text) })];

const INLINE: Rule[] = [
  [/\\([^\sA-Za-z0-9])/uy, (character) => character],
  [/(``?)(?!`)(.+?)(?<!`)\1(?!`)/sy, (_, text) => ({ kind: "code", inner: [text] })],
  span("strong", /\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy),
  span("u", /__((?:\\.|[^\\])+?)__(?!_)/sy),
  span("s", /~~((?:\\.|[^\\])+?)~~/sy),
  span("spoiler", /\|\|((?:\\.|[^\\])+?)\|\|/sy),
  span("em", /\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/sy),
  span("em", /(?<![A-Za-z0-9])_((?:\\.|[^\\_])+?)_(?!\w)/sy),
  [/<([@#])!?(\d+)>/y, (sigil, id) => ({ kind: "mention", sigil, id })],
  [/<\/([-\w ]+):\d+>/y, (id) => ({ kind: "mention", sigil: "/", id })],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    (seconds, style = "f") => ({ kind: "time", seconds: Number(seconds), style }),
  ],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    (text, url) => ({ kind: "link", url, inner: parseInline(text) }),
  ],
  [/<(https?:\/\/[^\s<>]+)>/y, (url) => ({ kind: "link", url, inner: [url] })],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => ({ kind: "link", url, inner: [url] })],
];

function markAt(text: string, at: number): [mark: Mark, length: number] {
  for (const [pattern, make] of INLINE) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [make(...match.slice(1)), match[0].length];
  }
  return [text.charAt(at), 1];
}

export function parseInline(text: string): Mark[] {
  const marks: Mark[] = [];
  for (let at = 0; at < text.length; ) {
    const [mark, length] = markAt(text, at);
    const last = marks.at(-1);
    if (typeof mark === "string" && typeof last === "string") marks[marks.length - 1] = last + mark;
    else marks.push(mark);
    at += length;
  }
  return marks;
}

const ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +(\S.*)$/;
const HEADING = /^(#{1,3}|-#) +(\S.*)$/;
const HEADINGS = { "#": "h1", "##": "h2", "###": "h3", "-#": "small" } as const;
const indentOf = (line: string): number => line.search(/\S/);

/** Removes and gives the leading lines that pass. */
function takeWhile(lines: string[], passes: (line: string) => boolean): string[] {
  const end = lines.findIndex((line) => !passes(line));
  return lines.splice(0, end < 0 ? lines.length : end);
}

function parseList(lines: string[]): Mark {
  const start = ITEM.exec(lines[0] ?? "")?.[2];
  const inner: Mark[] = [];
  while (ITEM.test(lines[0] ?? "")) {
    const [, indent = "", number, text = ""] = ITEM.exec(lines[0] ?? "") ?? [];
    if ((number === undefined) !== (start === undefined)) break;
    lines.shift();
    const below = takeWhile(lines, (line) => indentOf(line) > indent.length);
    inner.push({ kind: "li", inner: [...parseInline(text), ...parseLines(below, false)] });
  }
  return start === undefined ? { kind: "ul", inner } : { kind: "ol", start: Number(start), inner };
}

/** Uses up `lines`. Quotes do not nest. */
function parseLines(lines: string[], quotes: boolean): Mark[] {
  const marks: Mark[] = [];
  const isQuote = (line: string): boolean => quotes && /^(>>>|>) /.test(line);
  while (lines.length > 0) {
    const first = lines[0] ?? "";
    const heading = HEADING.exec(first);
    if (isQuote(first)) {
      const quoted = first.startsWith(">>> ")
        ? [first.slice(4), ...lines.splice(0).slice(1)]
        : takeWhile(lines, (line) => line.startsWith("> ")).map((line) => line.slice(2));
      marks.push({ kind: "blockquote", inner: parseLines(quoted, false) });
    } else if (heading) {
      lines.shift();
      marks.push({ kind: HEADINGS[heading[1] as keyof typeof HEADINGS], inner: parseInline(heading[2] ?? "") });
    } else if (ITEM.test(first)) marks.push(parseList(lines));
    else {
      const text = takeWhile(lines, (line) => !isQuote(line) && !HEADING.test(line) && !ITEM.test(line));
      marks.push({ kind: "p", inner: parseInline(text.join("\n")) });
    }
  }
  return marks;
}

export function parseMarkdown(text: string): Mark[] {
  // Splitting on a pattern with one group leaves the code blocks at the odd places.
  return text.split(/\n?(?<!\\)```(?:[\w+-]*\n)?(.+?)\n?```\n?/s).flatMap((part, at): Mark[] => {
    if (at % 2 === 1) return [{ kind: "pre", inner: [part] }];
    return part === "" ? [] : parseLines(part.split("\n"), true);
  });
}
