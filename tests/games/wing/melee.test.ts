import { expect, test } from "vitest";
import { campaignSchema } from "../../../src/engine/campaign.ts";
import { eventPassages } from "../../../src/games/wing/render/events.ts";
import { WING_REFUSALS } from "../../../src/games/wing/render/refusals.ts";
import { rosterSections } from "../../../src/games/wing/render/roster.ts";
import { within } from "../../../src/games/wing/rules/hex.ts";
import { wing } from "../../../src/games/wing/rules/ruleset.ts";
import { word } from "../../../src/render/wording.ts";
import { IS_BULK, runs } from "../../support/runs.ts";
import { CONDOR, DARTS, refusalOf, sealedDice, sheet, Table } from "./table.ts";

const HOUSES = ["Colos", "Espan", "Sigurd"];
const ARENA = within("A14-2.3", 3);
const WING = sheet(
  DARTS,
  CONDOR,
  "Big,Big,escort,3100,5,5,5,30,4,1,Second,Wall",
  "Mule,Mule,shuttle,20,4,1,6,2,6,1,Second,Supply",
  "Hulk,Dart,spac,20,0,0,15,20,,2,Second",
  "Spare,Crew,crew,0,5,5,0,0,,2",
);
const THINGS = ["system with depot", "clutchworld", "nebula", "asteroid belt", "empty"];

/** Three wings in 37 hexes, giving every kind of order at random. Gives all that it put into words. */
function melee(secret, turns) {
  const privateDice = sealedDice(`whim ${secret}`);
  const any = (items) => items[privateDice.roll("any", items.length).face - 1];
  const table = new Table(secret).rule("galaxy", "empty").rule("brood", 8).rule("victory_points", 0);
  for (const house of HOUSES)
    table.join(house, WING, any(ARENA)).say(house, "First: buy 20 rp; buy 3 satellites; buy 2 outposts; buy 2 mines");
  for (const type of ["stable", "one-way", "unstable", "shifting"])
    refusalOf(() => table.set({ [`${any(ARENA)}.contents`]: `${type} wormhole to ${any(ARENA)}` }));
  for (const thing of [...THINGS, ...THINGS]) table.set({ [`${any(ARENA)}.contents`]: thing });
  table.start();

  const who = () =>
    any(["First", "Second", "Red", "Blue", "Wall", "Supply", "all", "Dart 1", "Hulk 1", "First Carrier"]);
  const stance = () => any(["", "auto", "retreat"]);
  const charted = (house) => any(table.view(house).game.wings[0].chart).hex;
  const orders = [
    () =>
      `${who()}: ${any(["move", "scout", "sneak", "attack"])} ${any(ARENA)} ${any(["", `via ${any(ARENA)}`])} ${stance()}`,
    (house) =>
      `${who()}: ${any(["capture", "purge", "jump", "fetch"])} ${charted(house)} ${any(["", "carefully"])} ${stance()}`,
    () =>
      `${who()}: ${any(["hold", "repair", "rejoin", "deploy satellite", "deploy outpost", "deploy mines"])} ${stance()}`,
    () =>
      any([
        "Second: buy 30 rp",
        "buy 1 Dart",
        "buy 1 crew piloting 5 gunnery 5",
        `crew ${any(["Hulk 1", "Dart 2"])} with ${any(["Spare 1", "Condor"])}`,
      ]),
    () =>
      any([
        `${any(["peace", "war"])} ${any(HOUSES)}`,
        `${who()}: join ${any(["First", "Second", "Blue"])}`,
        `share ${any(ARENA)} with ${any(HOUSES)}`,
      ]),
  ];
  const words = [];
  for (let turn = 0; turn < turns && table.campaign.phase === "orders"; turn++) {
    for (const house of HOUSES.flatMap((each) => Array(6).fill(each))) {
      const refusal = refusalOf(() =>
        words.push(...rosterSections(table.say(house, any(orders)(house)).review).flatMap(({ lines }) => lines)),
      );
      if (refusal?.scope === "wing") words.push(word(WING_REFUSALS, refusal));
    }
    table.turn().settle();
    const view = table.view("referee");
    for (const { event } of table.events)
      if (event.kind === "game") words.push(...eventPassages(event.event, view, null).flatMap(({ lines }) => lines));
    expect(campaignSchema(wing).safeParse(table.campaign).error).toBeUndefined();
    for (const ship of table.campaign.game.wings.flatMap(({ ships }) => ships)) {
      expect([ship.hex === null, ship.damage >= ship.hull], ship.name).toEqual([ship.destroyed, ship.destroyed]);
    }
  }
  return words;
}

test.for([..."abcdefghijklmnopqrstuvwxyz"].slice(0, runs(1, 4)))(
  "melee %s: any orders are refused or played, and leave a sound state",
  (secret) => {
    const words = melee(secret, IS_BULK ? 12 : 5);
    expect(words.length).toBeGreaterThan(100);
    expect(words.filter((line) => /undefined|NaN|null|\[object/.test(line))).toEqual([]);
  },
);
