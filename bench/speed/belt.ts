import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lazy } from "../../src/engine/memo.ts";
import { act } from "../../src/service/act.ts";
import { createCampaign, join as joinCampaign } from "../../src/service/campaigns.ts";
import { loadCampaign, reload } from "../../src/service/loaded-campaign.ts";
import { readText } from "../../src/service/orders.ts";
import type { Caller, Service } from "../../src/service/service.ts";

export const SQUADRONS = ["Red", "Blue", "Gold", "Grey", "Jade"];

const scratchRoot = lazy(() => {
  const folder = mkdtempSync(join(tmpdir(), "sealed-orders-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

export const scratch = (): string => mkdtempSync(join(scratchRoot(), "run-"));

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

export const userIds = (count: number): string[] => Array.from({ length: count }, (_, i) => `${100 + i}`);

export interface Belt {
  place: NonNullable<Caller["place"]>;
  userIds: string[];
  ships: number;
}

export const callerAt = (service: Service, place: Belt["place"], userId: string): Caller => ({
  requestId: "",
  userId,
  userName: userId,
  at: service.now(),
  place,
  managesServer: false,
});

/** Sets up and starts an asteroid campaign that nobody can win, and gives its id. The first user is its referee. */
export function startBelt(service: Service, { place, userIds, ships }: Belt): number {
  const callerOf = (userId: string): Caller => callerAt(service, place, userId);
  const fleet = Array.from({ length: ships }, (_, i) => {
    const figures = { class: "Kite", points: 8, drive: 15, hull: 20, ftl: false, piloting: 5, gunnery: 5 };
    return { ...figures, name: `Kite ${i + 1}`, squadron: SQUADRONS[Math.floor((5 * i) / ships)] };
  });
  return service.commit(() => {
    const referee = callerOf(userIds[0] ?? "");
    const loaded = createCampaign(service, referee, "Bench", "asteroid");
    act(loaded, referee, { kind: "house-rule", name: "victory_ore", value: "100000" });
    act(reload(loaded), referee, { kind: "house-rule", name: "fleet_points", value: "10000" });
    for (const [i, userId] of userIds.entries()) {
      const house = `House ${String.fromCharCode(65 + i)}`;
      joinCampaign(reload(loaded), callerOf(userId), house);
      act(reload(loaded), referee, { kind: "fleet", house, ships: fleet });
      act(reload(loaded), referee, { kind: "orders", house, orders: [{ kind: "base", area: "E3" }], submit: false });
    }
    return act(reload(loaded), referee, { kind: "start" }).loaded.id;
  });
}

const ORDERS = "Miners: mine A2; Red: protect Miners; Blue: patrol E4; Gold: patrol A1";
export const NOBODY = { userId: null };

export function giveOrders(service: Service, id: number): void {
  for (const house of loadCampaign(service, id).world.campaign.houses) {
    const loaded = loadCampaign(service, id);
    const reading = readText(loaded, house, ORDERS);
    if (reading.kind === "orders") act(loaded, NOBODY, { ...reading, house });
  }
}
