import type { Edition } from "../../rules/edition.ts";
import { writeWorkbook } from "./write-workbook.ts";
import { writeYaml } from "./write-yaml.ts";

export interface Forms {
  xlsx: Uint8Array;
  yaml: string;
}

export default async (edition: Edition): Promise<Forms> => ({
  xlsx: await writeWorkbook(edition),
  yaml: writeYaml(edition),
});
