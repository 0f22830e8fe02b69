import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Action } from "../../src/engine/decide.ts";
import { act, wakeComputers } from "../../src/service/act.ts";
import { createCampaign } from "../../src/service/campaigns.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { seatComputer } from "../../src/service/seats/computers.ts";
import { Service } from "../../src/service/service.ts";
import { callerAt, startBelt, userIds } from "./belt.ts";

export const LAST_TURN = 60;
export const OVERDUE_BATTLES = 9;

const CACHE = process.env.BENCH_CACHE ?? join(tmpdir(), "sealed-orders-long-campaigns");
const PLACE = { guildId: "1", channelId: "1" };
const REFEREE = "100";

/** The path of a database whose campaign 1 is what `play` makes. It is kept for later runs. */
function kept(name: string, play: (service: Service, step: (action: Action) => void) => void): string {
  const path = join(CACHE, `${name}.db`);
  if (existsSync(path)) return path;
  console.log(`Building ${path}`);
  mkdirSync(CACHE, { recursive: true });
  const databasePath = `${path}.partial`;
  for (const end of ["", "-wal", "-shm"]) rmSync(databasePath + end, { force: true });
  const service = new Service({ databasePath, newSecret: () => "5e".repeat(32) });
  const forgetMail = (): unknown => service.db.$client.exec("DELETE FROM outbox");
  play(service, (action) => {
    wakeComputers(act(loadCampaign(service, 1), { userId: REFEREE, override: true }, action).loaded);
    forgetMail();
  });
  service.close();
  renameSync(databasePath, path);
  rmSync(`${databasePath}.lock`);
  return path;
}

/** Computer wings that nobody can beat. The referee forces each reveal, so `/ref undo` holds as many steps as it can. */
export const longWings = (wings: number): string =>
  kept(`wings-${wings}`, (service, step) => {
    const referee = callerAt(service, PLACE, REFEREE);
    createCampaign(service, referee, "Long", "wing");
    step({ kind: "house-rule", name: "victory_points", value: "0" });
    for (let wing = 0; wing < wings; wing++) seatComputer(loadCampaign(service, 1), referee);
    step({ kind: "start" });
    while (loadCampaign(service, 1).world.campaign.turn < LAST_TURN) step({ kind: "reveal" });
  });

/** 24 asteroid houses of 1,000 ships, all based in E3, of which 18 meet in pairs. A late battle is calculated. */
export const greatBattles = (): string =>
  kept("battles", (service, step) => {
    startBelt(service, { place: PLACE, userIds: userIds(24), ships: 1000 });
    step({ kind: "house-rule", name: "late_battle", value: "calculate" });
    const { houses } = loadCampaign(service, 1).world.campaign;
    for (let pair = 0; pair < OVERDUE_BATTLES; pair++)
      step({ kind: "create-battle", houses: houses.slice(2 * pair, 2 * pair + 2), place: "E3" });
  });
