import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checksumOf } from "../../src/service/data/envelope.ts";
import { runCommand } from "../support/command-line.ts";
import { CASES, START, scratchFolder, startBot, TWO_HOUSES } from "../support/table.ts";

/** Turn 1 is played, with a table die and a quick battle that the miners survive. In turn 2 Espan has sealed. */
export const MID_CAMPAIGN = `${TWO_HOUSES}${START}
ref: /ref rule name:calculation value:quick
ref: /ref dice roll:"richness A5" faces:2
ana dm: Miners: mine A5; Alpha: patrol A9; submit
bo dm: Fang: attack Espan miners at A5; submit
ref: /battle auto battle:1
public sees campaign.turn = 2
ana dm: Miners: mine A6; submit
`;

/** A table whose scripts can attach what `attach` has written. */
export async function dataTable(options = {}) {
  const folder = scratchFolder();
  cpSync(join(CASES, "fleets"), join(folder, "fleets"), { recursive: true });
  const table = await startBot({ ...options, folder });
  function attach(name, content) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  async function exported(user, where = "") {
    const said = await table.play(`${user}${where}: /campaign export`);
    const [file] = said.of(user).flatMap(({ files }) => files);
    attach(file.name, file.bytes);
    return { ...file, said, json: () => JSON.parse(file.bytes.toString()) };
  }
  return { ...table, attach, exported };
}

/** An edit by somebody who also works out the checksum again. */
export function forged(parts, edit) {
  const copy = structuredClone(parts);
  edit(copy);
  return Buffer.from(JSON.stringify({ ...copy, checksum: checksumOf(JSON.parse(JSON.stringify(copy))) }));
}

export const cli = (args, env = {}) => runCommand(args, { env });
