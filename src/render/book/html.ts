import type { Section } from "../post.ts";

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const MARK = /\\(.)|`([^`\n]*)`|<t:(\d+)(?::\w)?>|\*\*|(?<=^ *)(?:-# |> )|\u200b|[\s\S]/gmu;

/** A line of a message as HTML. What `plain` escaped comes back as it was typed, and only the bot's own marks make tags. */
export function inline(markdown: string): string {
  let isBold = false;
  const html = markdown.replace(MARK, (mark, escaped?: string, code?: string, seconds?: string) => {
    if (escaped !== undefined) return escapeHtml(escaped);
    if (code !== undefined) return `<code>${escapeHtml(code)}</code>`;
    if (seconds !== undefined) return new Date(1000 * Number(seconds)).toUTCString().replace(":00 GMT", " UTC");
    if (["-# ", "> ", "\u200b"].includes(mark)) return "";
    if (mark !== "**") return mark === "\n" ? "<br>" : escapeHtml(mark);
    isBold = !isBold;
    return isBold ? "<b>" : "</b>";
  });
  return isBold ? `${html}</b>` : html;
}

export const paragraphs = (lines: readonly string[]): string =>
  lines.map((line) => `<p${line.startsWith("-# ") ? ' class="small"' : ""}>${inline(line)}</p>\n`).join("");

export const sectionHtml = ({ title, lines }: Section): string =>
  lines.length === 0 ? "" : `${title ? `<h4>${inline(title)}</h4>\n` : ""}${paragraphs(lines)}`;

const STYLE = `
:root{color-scheme:dark}
body{margin:0 auto;padding:0 16px 48px;max-width:44rem;background:#0a0e1c;color:#e8ecf8;font:17px/1.5 Georgia,serif;overflow-wrap:anywhere}
h1{font-size:2.2rem;line-height:1.15;margin:.2em 0}
h2{margin:2.2em 0 .4em;padding-top:.8em;border-top:1px solid #34405f;font-size:1.5rem;line-height:1.2}
h2 small,.over,h4,summary,figcaption,nav,.small{font-family:system-ui,sans-serif}
h2 small,.over{display:block;color:#a3b0cf;font-size:.85rem;font-weight:400;letter-spacing:.1em;text-transform:uppercase}
h4{margin:1em 0 .2em;color:#a3b0cf;font-size:.9rem}
header{padding-top:40px}
p{margin:.35em 0}
a{color:#8fd0f5}
nav{display:flex;flex-wrap:wrap;gap:6px;margin-top:1.5em}
nav a{min-width:44px;line-height:44px;border-radius:6px;background:#141b31;text-align:center;text-decoration:none}
img{display:block;max-width:100%;height:auto;border-radius:6px}
figure{margin:1em 0}
figcaption,.small{color:#a3b0cf;font-size:.85rem}
summary{padding:12px;border-radius:6px;background:#141b31;cursor:pointer;font-size:.95rem}
details{margin:1em 0;font-size:.95rem}
aside,.story{margin:.8em 0;padding:4px 12px;border-left:4px solid #8c8cff;background:#141b31;overflow:hidden}
aside>h4:first-child{color:#b9b9ff;margin-top:.4em}
.story{padding:10px 12px}
blockquote{margin:.4em 0;white-space:pre-wrap;font-style:italic}`;

/** The policy lets the page load and run nothing, whatever is in it. */
export const pageHtml = (title: string, body: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
${body}</html>
`;
