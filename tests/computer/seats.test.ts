import { afterEach, describe, expect, it, vi } from "vitest";
import { asteroidComputer } from "../../src/games/asteroid/rules/computer/computer.ts";
import { log } from "../../src/platform/log.ts";
import { journal } from "../../src/store/schema.ts";
import { START, startBot, THREE_HOUSES, TWO_HOUSES } from "../support/table.ts";

const NEW = 'ref: /campaign new name:"The Belt" rules:asteroid\n';
const ALONE = `${NEW}
ana: /join house:Espan
ana sends: fleets/espan.csv
ana dm: base E3
ref presses: Add computer
`;
/** The only rival whose miners it has seen is raided on turn 2. */
const RAIDED = `${ALONE}${START}
ana dm: Miners: mine A5; submit
ana dm: submit
public sees battle 1.houses = Espan, Vega
`;

afterEach(() => vi.restoreAllMocks());

describe("seating", () => {
  it("adds ready houses, named or not, for the referee alone", async () => {
    const { play, facts } = await startBot();
    await play(`${ALONE}
      !(not-referee) ana presses: Add computer
      ref: /ref computer house:__proto__
      ref: /ref computer
      !(already-computer) ref: /ref computer house:vega
      !(bad-name) ref: /ref computer house:A5
      ${START}
      public sees Vega.submitted = yes
      public sees Rigel.submitted = yes
      public sees __proto__.submitted = yes
      public sees Espan.submitted = no
      ana sees no Vega.base`);
    expect(facts("ref")["Vega.base"]).toMatch(/^E\d+$/);
  });

  it("names as many houses as a campaign holds, and no more", async () => {
    const { play } = await startBot();
    await play(`${NEW}${"ref: /ref computer\n".repeat(24)}!(campaign-full) ref: /ref computer\n${START}`);
  }, 30_000);

  it("cuts a sample fleet down to the campaign's budget", async () => {
    const { play, facts } = await startBot();
    await play(`${NEW}ref: /ref rule name:fleet_points value:1000\nref: /ref computer`);
    const points = Object.entries(facts("ref")).filter(([key]) => /^Vega\/(?!Miner|Transport).*\.points$/.test(key));
    expect(points.length).toBeGreaterThan(0);
    expect(points.reduce((total, [, value]) => total + value, 0)).toBeLessThanOrEqual(1000);
  });

  it("takes over a held seat: the player loses it, and the orders that the player knew are replaced", async () => {
    const { play, facts } = await startBot();
    const said = await play(`${TWO_HOUSES}${START}
      bo dm: Miners: move I1
      !(which-seat) ref: /ref computer
      !(no-such-house) ref: /ref computer house:Nobody
      ref: /ref computer house:colos
      ref presses: Confirm
      public sees Colos.submitted = yes
      bo sees no Colos.base
      !(no-campaign-of-yours) bo dm: Miners: mine A5`);
    expect(said.to("public")).toContain("has handed **Colos** to the computer");
    expect(facts("ref")["Colos/Miner 1.order"]).toMatch(/^mine A/);
    expect((await play("ana dm: submit\npublic sees campaign.turn = 2")).of("bo")).toEqual([]);
  });
});

describe("battles", () => {
  it("says that Calculate settles it, and it does", async () => {
    const { play } = await startBot();
    expect((await play(RAIDED)).to("ana")).toContain("Calculate settles this at once");
    await play("ana presses: Calculate\npublic sees campaign.turn = 3\npublic sees Vega.submitted = yes");
  });

  it.each([
    ["a report", "/battle report winner:Espan", "Espan"],
    ["a concession", "/battle concede", "Vega"],
  ])("accepts %s", async (_what, command, winner) => {
    const { play } = await startBot();
    await play(`${RAIDED}ana: ${command}\npublic sees battle 1.winner = ${winner}\npublic sees campaign.turn = 3`);
  });

  it("leaves a battle open while another person in it has not asked", async () => {
    const { play } = await startBot();
    await play(`${THREE_HOUSES}${START}
      ana dm: Transport: attack Sigurd at E10; submit
      bo dm: Transport: attack Sigurd at E10; submit
      cy dm: submit
      ref: /ref computer house:Sigurd
      ref presses: Confirm
      ana: /battle auto
      public sees battle 1.status = open
      bo: /battle auto
      public sees battle 1.status = done`);
  });
});

describe("on their own", () => {
  it("play one turn for each reveal, settle their own battles, and are journalled as nobody", async () => {
    const { play, facts, testBot } = await startBot();
    await play(`${NEW}${"ref: /ref computer\n".repeat(3)}${START}public sees campaign.turn = 1`);
    for (const turn of [2, 3, 4, 5]) {
      const said = await play(`ref presses: Reveal\npublic sees campaign.turn = ${turn}`);
      expect(said.of("public").length).toBeLessThanOrEqual(3);
    }
    expect(facts("ref")["battle 1.status"]).toBe("done");
    const entries = testBot.service.db.select().from(journal).all();
    const theirs = entries.filter(({ action }) => action.kind === "orders" || action.kind === "auto");
    expect(new Set(theirs.map(({ userId }) => userId))).toEqual(new Set([null]));
    expect(theirs.filter(({ action }) => action.kind === "orders").flatMap(({ rolls }) => rolls)).toEqual([]);
  });

  it("play one turn for each deadline", async () => {
    const { play } = await startBot();
    await play(`${NEW.trim()} deadline:24h\n${"ref: /ref computer\n".repeat(3)}${START}`);
    for (const turn of [2, 3, 4, 5, 6]) await play(`wait 24h\npublic sees campaign.turn = ${turn}`);
  });

  it("wait for a person who is given one of their seats", async () => {
    const { play } = await startBot();
    await play(`${NEW}${"ref: /ref computer\n".repeat(3)}${START}
      ref: /ref seat house:Altair player:@ana
      public sees campaign.turn = 1
      public sees Altair.submitted = no
      public sees Vega.submitted = yes
      ana: /submit
      public sees campaign.turn = 2`);
  });

  it("play on while the only person's fleet is away, and stop when it can come back", async () => {
    const { play } = await startBot();
    await play(`${ALONE}ref: /ref computer\n${START}
      ana dm: all: move out; submit
      public sees campaign.turn = 3
      public sees Espan.submitted = no`);
  });
});

describe("a referee's changes", () => {
  it("include a rewind, after which it submits again, and plays the replayed turns as before", async () => {
    const { play, facts } = await startBot();
    await play(RAIDED);
    const before = facts("ref");
    await play(`ref: /ref rewind turn:1
      ref presses: Confirm
      public sees campaign.turn = 1
      public sees Vega.submitted = yes
      ana dm: submit
      ana dm: submit`);
    expect(facts("ref")).toEqual(before);
  });

  it("are planned round when they break its orders, and kept when they are orders", async () => {
    const { play, facts } = await startBot();
    await play(`${ALONE}${START}ref: /ref set key:"Vega/Miner 1.status" value:destroyed`);
    const protectors = Object.values(facts("ref")).filter((value) => value === "protect Miner 2");
    expect(protectors.length).toBeGreaterThan(0);
    await play(`ref: /ref orders house:Vega text:"Transport: move E1"
      ref: /ref set key:Vega.ore value:5
      ref sees Vega/Transport.order = move E1
      public sees Vega.submitted = yes`);
  });
});

describe("a computer that goes wrong", () => {
  it.each([
    ["is refused", () => [{ kind: "assign", ships: ["Ghost"], order: { kind: "hold" } }], 0],
    ["throws", () => null.orders, 1],
  ])("submits as it stands when it %s, and the person's action counts", async (_how, orders, faults) => {
    const { play } = await startBot();
    await play(`${ALONE}${START}`);
    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    vi.spyOn(asteroidComputer, "orders").mockImplementation(orders);
    await play("ana dm: submit\npublic sees campaign.turn = 2\npublic sees Vega.submitted = yes");
    expect(logged).toHaveBeenCalledTimes(faults);
  });
});
