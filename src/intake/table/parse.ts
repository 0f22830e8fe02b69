import { decode } from "./decode.ts";
import type { Source, Table } from "./table.ts";
import { textGrids } from "./text.ts";

export function textTable(source: Source): Table {
  const { text, encoding } = "text" in source ? { text: source.text, encoding: null } : decode(source.bytes);
  return { encoding, grids: textGrids(text) };
}
