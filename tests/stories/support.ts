export const bookIn = (messages) =>
  `${messages.flatMap(({ files }) => files).findLast(({ name }) => name === "chronicle.html").bytes}`;

/** As a reader sees it, with a line for each paragraph and heading. */
export const wordsOf = (html) =>
  html
    .replace(/<style>.*<\/style>/s, "")
    .replace(/<\/(p|h\d|blockquote)>\n?/g, "\n")
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** The words of each turn, by its number. */
export const turnsOf = (html) =>
  Object.fromEntries(
    [...html.matchAll(/<section id="turn-(\d+)">(.*?)<\/section>/gs)].map(([, turn, body]) => [turn, wordsOf(body)]),
  );
