import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { decodeText } from "../../platform/text.ts";
import { refuse } from "./refusals.ts";

const FORMAT = "sealed-orders";
/** Raise it when an export changes shape, and go on reading the older ones. */
const VERSION = 2;

const MB = 2 ** 20;
/** What a slow uplink sends in some seconds. */
const MOST_PLAIN_BYTES = MB;
/** What Discord lets a bot upload anywhere, less room for the message. */
export const MOST_UPLOAD_BYTES = 10 * MB - 64 * 1024;
export const MOST_UNPACKED_BYTES = 200 * MB;

/** The parts of an export, not yet checked. */
export type Parts = Record<string, unknown>;

const isRecord = (value: unknown): value is Parts =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const sortedKeys = (record: Parts): string[] => Object.keys(record).sort();

/** A copy with every record's keys in order. To write it out is far quicker than to sort while writing. */
function inOrder(given: unknown): unknown {
  if (typeof given !== "object" || given === null) return given;
  if (Array.isArray(given)) return given.map(inOrder);
  const record = given as Parts;
  if (typeof record.toJSON === "function") return inOrder(record.toJSON());
  // Assigning `__proto__` would make no key.
  const copy: Parts = Object.hasOwn(record, "__proto__") ? Object.create(null) : {};
  for (const key of sortedKeys(record)) copy[key] = inOrder(record[key]);
  return copy;
}

/** What the checksum covers, in small pieces. It is the same however the JSON was laid out or its keys were ordered. */
function* canonical({ checksum: _, ...parts }: Parts): Generator<string> {
  for (const name of sortedKeys(parts)) {
    const part = parts[name];
    yield JSON.stringify([name, Array.isArray(part) && part.length]);
    for (const piece of Array.isArray(part) ? part : [part]) yield `${JSON.stringify(inOrder(piece))}\n`;
  }
}

/** It shows damage and casual edits. It is no signature: whoever edits a file can work it out again. */
export function checksumOf(parts: Parts): string {
  const hash = createHash("sha256");
  for (const piece of canonical(parts)) hash.update(piece);
  return hash.digest("base64");
}

export interface ExportBytes {
  name: string;
  content: Buffer;
}

/** A line for each part, and for each row of a list. Compressed unless it is small. */
export function pack(content: object, stem: string): ExportBytes {
  const parts = { format: FORMAT, version: VERSION, ...content };
  const lines = Object.entries({ ...parts, checksum: checksumOf(parts) }).map(([name, part]) => {
    const rows = Array.isArray(part) ? part.map((row) => JSON.stringify(row)) : [];
    return `"${name}": ${rows.length > 0 ? `[\n${rows.join(",\n")}\n]` : JSON.stringify(part)}`;
  });
  const json = Buffer.from(`{\n${lines.join(",\n")}\n}\n`);
  if (json.length <= MOST_PLAIN_BYTES) return { name: `${stem}.json`, content: json };
  const packed = json.length <= MOST_UNPACKED_BYTES ? gzipSync(json) : json;
  return packed.length <= MOST_UPLOAD_BYTES
    ? { name: `${stem}.json.gz`, content: packed }
    : refuse({ kind: "too-big-to-send" });
}

function inflate(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_UNPACKED_BYTES });
  } catch (error) {
    const isHuge = (error as { code?: unknown }).code === "ERR_BUFFER_TOO_LARGE";
    return refuse(isHuge ? { kind: "unpacks-too-big", megabytes: MOST_UNPACKED_BYTES / MB } : { kind: "cut-short" });
  }
}

/** Gives the parts of a file that says it is an export in a format that this version reads. */
export function unpack(bytes: Buffer): Parts {
  // An editor may have saved a plain one in another encoding.
  const text = bytes[0] === 0x1f && bytes[1] === 0x8b ? inflate(bytes).toString() : decodeText(bytes);
  let parts: unknown;
  try {
    parts = JSON.parse(text);
  } catch {
    refuse({ kind: text.includes(`"${FORMAT}"`) ? "cut-short" : "not-an-export" });
  }
  if (!isRecord(parts) || parts.format !== FORMAT) refuse({ kind: "not-an-export" });
  const { version } = parts;
  if (typeof version === "number" && version > VERSION) refuse({ kind: "newer-format", version, known: VERSION });
  return version === 1 || version === VERSION ? parts : refuse({ kind: "bad-part", part: "version" });
}
