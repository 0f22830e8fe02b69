// Each test puts one fault into the bot, and holds that the run's checks name it.
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { findCampaign } from "../../src/discord/command.ts";
import { COMMANDS, commandNamed } from "../../src/discord/commands/index.ts";
import { formatTarget } from "../../src/discord/links.ts";
import { refuse } from "../../src/engine/refusals.ts";
import { asteroid } from "../../src/games/asteroid/rules/ruleset.ts";
import { log } from "../../src/platform/log.ts";
import { act, saveWorld } from "../../src/service/act.ts";
import { gameOf } from "../../src/service/games.ts";
import { loadCampaign, turnStamp } from "../../src/service/loaded-campaign.ts";
import { Campaign } from "../support/soak/campaign.ts";
import { Client } from "../support/soak/client.ts";
import { kindNamed } from "../support/soak/games.ts";
import { Handlers } from "../support/soak/handlers.ts";
import { slash } from "../support/soak/layer.ts";
import { ENTRIES } from "../support/soak/prying.ts";
import { Tally } from "../support/soak/tally.ts";
import { sweep } from "../support/soak/trials.ts";

const FOG = kindNamed("asteroid under fog");
const SOLO = kindNamed("missions solo");

afterEach(() => vi.restoreAllMocks());

async function underWay(Layer = Handlers, kind = FOG) {
  const campaign = await Campaign.underWay(Layer, new Tally(), kind);
  onTestFinished(() => campaign.twins.close());
  return campaign;
}

/** `work` gets the true method first. */
function wrap(object, method, work) {
  const real = object[method];
  vi.spyOn(object, method).mockImplementation((...given) => work(real, ...given));
}

const sigurdIn = ({ campaign }) => campaign.game.houses.find(({ name }) => name === "Sigurd");
const secretIn = (world) => sigurdIn(world).ships[0].points;
const secretOf = (call) => secretIn(findCampaign(call).world);

/** The request passes until the fault is planted. */
async function catches({ twins }, request, plant, complaint) {
  await twins.tryOut(request);
  plant();
  await expect(twins.tryOut(request)).rejects.toThrow(complaint);
}

test("a secret in a view, though no message shows it yet", async () => {
  const plant = () =>
    wrap(asteroid, "view", (view, world, viewer) => ({ ...view(world, viewer), spy: secretIn(world) }));
  await catches(await underWay(), slash("eve", "map"), plant, /^leak: to a bystander at .*spy/);
});

test("a secret in an autocomplete", async () => {
  const [option] = commandNamed("ref set").options;
  const plant = () => wrap(option, "suggest", (suggest, call) => [...suggest(call), `${secretOf(call)}`]);
  const request = { ...slash("ana", "ref set", { key: "" }), focused: "key" };
  await catches(await underWay(), request, plant, /^leak: to a referee who plays at .*choices/);
});

test("a secret in a picture's bytes alone", async () => {
  let secret;
  const plant = () => {
    wrap(commandNamed("map"), "run", (run, call) => {
      secret = secretOf(call);
      return run(call);
    });
    wrap(gameOf("asteroid").presenter, "map", (map, view) => ({
      ...map(view),
      draw: map({ ...view, turn: secret }).draw,
    }));
  };
  await catches(await underWay(Client), slash("bo", "map"), plant, /^leak: to a seat at .*files.0.hash/);
});

test("a secret in a log line", async () => {
  const plant = () =>
    wrap(commandNamed("status"), "run", (run, call) => {
      log.info({ points: secretOf(call) }, "status");
      return run(call);
    });
  await catches(await underWay(), { ...slash("bo", "status"), breaks: true }, plant, /^log: /);
});

test("a refusal that tells whether a guess was right", async () => {
  const campaign = await underWay();
  const guess = secretIn(campaign.twins.loaded.world);
  const plant = () =>
    wrap(commandNamed("submit"), "run", (run, call) =>
      secretOf(call) === guess ? refuse({ kind: "no-battle" }) : run(call),
    );
  await catches(campaign, slash("bo", "submit"), plant, /^leak: to a seat/);
});

test("a secret in a control that only another control shows", async () => {
  const campaign = await underWay();
  wrap(commandNamed("more"), "run", (run, call) => ({
    ...run(call),
    controls: [[{ label: "Back", command: "status", options: { spy: secretOf(call) } }]],
  }));
  await expect(sweep(campaign, ["bo"])).rejects.toThrow(/^leak: to a seat at .*custom_id/);
});

test("a die that has yet to be rolled", async () => {
  const { twins } = await underWay(Handlers, SOLO);
  wrap(commandNamed("status"), "run", (run, call) => ({ ...run(call), text: findCampaign(call).record.secret }));
  await twins.tryOut(slash("eve", "status"));
  await expect(twins.withOtherDice(() => twins.tryOut(slash("eve", "status")))).rejects.toThrow(
    /^leak: to a bystander/,
  );
});

test("a dropped seat check", async () => {
  const plant = () =>
    wrap(commandNamed("clear"), "run", (_, call) => {
      act(findCampaign(call), call.caller, { kind: "clear", house: "Sigurd" });
      return { text: "Cleared" };
    });
  await catches(await underWay(), slash("bo", "clear"), plant, /^authority: bo did .*Sigurd/);
});

test.for([
  ["server", { user: "zed", where: "away" }, {}, /^authority: zed/],
  ["epoch", { user: "bo", where: "home" }, { epoch: 9 }, /^authority: a stale control/],
  ["turn", { user: "bo", where: "home" }, { turn: 9 }, /^authority: a stale control/],
])("a control whose %s is not checked", async ([, sender, stale, complaint]) => {
  const campaign = await underWay();
  const id = formatTarget({ command: "submit", stamp: { ...turnStamp(campaign.twins.loaded), ...stale } }, 0);
  const plant = () =>
    wrap(commandNamed("submit"), "run", (_, { service, caller, stamp }) => {
      act(loadCampaign(service, stamp.campaign), caller, { kind: "orders", house: "Colos", orders: [], submit: true });
      return { text: "Sealed" };
    });
  await catches(campaign, { ...sender, id }, plant, complaint);
});

const spoiling = (spoil) => (_, call) => {
  const loaded = findCampaign(call);
  const world = structuredClone(loaded.world);
  spoil(sigurdIn(world));
  saveWorld(loaded, world);
  return { text: "Done" };
};

test.for([
  ["crash", () => null.ships],
  ["no-change", (run, call) => run(call) && { text: "⛔ No" }],
  ["schema", spoiling((house) => Object.assign(house, { orePeak: "much" }))],
  ["books", spoiling((house) => Object.assign(house.ore, { opening: house.ore.opening + 1 }))],
])("unsound play: %s", async ([complaint, fault]) => {
  const plant = () => wrap(commandNamed("ref pause"), "run", fault);
  await catches(await underWay(), slash("ref", "ref pause"), plant, new RegExp(`^${complaint}: `));
});

test("a roll that was not the secret's", async () => {
  const campaign = await underWay();
  const { $client } = campaign.twins.loaded.service.db;
  const rolls = [{ turn: 1, name: "fudge", count: 1, sides: 6, face: 7, entered: false }];
  $client.prepare("UPDATE journal SET rolls = ? WHERE id = 1").run(JSON.stringify(rolls));
  await expect(campaign.finish()).rejects.toThrow(/^verify: /);
});

test("a run that does nothing, and a command that nobody tried", () => {
  const tally = new Tally();
  expect(tally.neverHappened()).toEqual(expect.arrayContaining(["turns revealed", "rewinds", "refusals"]));
  expect(ENTRIES.map(({ command }) => command)).toEqual(expect.arrayContaining([...COMMANDS]));
  expect(tally.uncompared(["a seat"])).toEqual(expect.arrayContaining(COMMANDS.map(({ name }) => `a seat: ${name}`)));
});
