import { expect, onTestFinished, test, vi } from "vitest";
import { log } from "../../src/platform/log.ts";
import { act } from "../../src/service/act.ts";
import { createCampaign, join, startCampaign } from "../../src/service/campaigns.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { IN_MEMORY, Service } from "../../src/service/service.ts";
import { extend, setDeadline } from "../../src/service/time/control.ts";
import { tick } from "../../src/service/time/tick.ts";
import { DAY } from "./support.ts";

const SHIP = { name: "Dart", class: "Dart", points: 50, drive: 12, hull: 9, ftl: true, squadron: "Alpha" };

const caller = (userId, id) => ({ userId, userName: userId, place: { guildId: "1", channelId: `${id}` } });

/** Campaigns 1 to `count`, due in that order, and a clock past them all. */
function allDue(count) {
  const clock = { now: 0 };
  const service = new Service({ databasePath: IN_MEMORY, now: () => clock.now });
  onTestFinished(() => service.close());
  for (let id = 1; id <= count; id++) {
    clock.now += 1;
    let loaded = createCampaign(service, caller("ref", id), "Belt", "asteroid");
    setDeadline(loaded, caller("ref", id), "1d");
    for (const house of ["Espan", "Colos"]) {
      loaded = join(loaded, caller(house, id), house);
      const ships = [{ ...SHIP, piloting: null, gunnery: null }];
      loaded = act(loaded, { userId: house }, { kind: "fleet", house, ships }).loaded;
      const orders = [{ kind: "base", area: "E3" }];
      loaded = act(loaded, { userId: house }, { kind: "orders", house, orders, submit: false }).loaded;
    }
    startCampaign(loaded, caller("ref", id));
  }
  clock.now += DAY;
  return { service, clock, turnOf: (id) => loadCampaign(service, id).world.campaign.turn };
}

test("a campaign that fails stalls no other, and is tried again later, not in a loop", async () => {
  const { service, clock, turnOf } = allDue(3);
  const logged = vi.spyOn(log, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const sqlite = service.db.$client;
  sqlite.exec("CREATE TRIGGER t BEFORE UPDATE ON states WHEN old.campaign_id = 1 BEGIN SELECT raise(FAIL, 'x'); END");
  await tick(service);
  await tick(service);
  expect([1, 2, 3].map(turnOf)).toEqual([1, 2, 2]);
  expect(logged).toHaveBeenCalledTimes(1);
  sqlite.exec("DROP TRIGGER t");
  clock.now += 5 * 60_000;
  await tick(service);
  expect([1, 2, 3].map(turnOf)).toEqual([2, 2, 2]);
});

test("requests are served between two due campaigns, and an extension among them counts", async () => {
  const { service, turnOf } = allDue(20);
  const round = tick(service);
  await new Promise(setImmediate);
  expect([1, 20].map(turnOf)).toEqual([2, 1]);
  extend(loadCampaign(service, 20), caller("ref", 20), DAY);
  await round;
  expect([19, 20].map(turnOf)).toEqual([2, 1]);
});
