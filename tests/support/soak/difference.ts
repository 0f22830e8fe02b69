const isObject = (value) => typeof value === "object" && value !== null;

function excerpts(a, b) {
  const [one, other] = [a, b].map((value) => JSON.stringify(value) ?? "nothing");
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return [one, other].map((text) => `\n  ${text.slice(Math.max(0, at - 120), at + 240)}`).join("");
}

/** Where two values first differ as JSON, whatever the order of their keys, or `undefined` if nowhere. */
export function difference(a, b) {
  if (a === b) return undefined;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return excerpts(a, b);
  for (const key of Array.isArray(a) ? (a.length > b.length ? a : b).keys() : Object.keys({ ...a, ...b })) {
    const found = a[key] === b[key] ? undefined : difference(a[key], b[key]);
    if (found) return `.${key}${found}`;
  }
  return undefined;
}
