import { expect, test } from "vitest";
import { chance } from "../../support/chance.ts";
import { reachingAna } from "../../support/onlooker.ts";
import { runs } from "../../support/runs.ts";

/** Sigurd's secrets. Whatever they are, its moves look the same from outside, and it meets nobody. */
function secrets(seed) {
  const { pick, below, shuffle, odds } = chance(seed, "secrets");
  const [base, next] = shuffle(["E8", "E9", "E10", "E11", "E12", "E13"]);
  const [scout, raider] = shuffle(["Psalm", "Hymn", "Canon", "Vesper"]);
  const rival = () => pick(["Espan", "Colos"]);
  const sheet = [scout, raider].map(
    (name) => `${name},${name},${50 + below(200)},${5 + below(12)},${20 + below(20)},${2 + below(6)},${name}ers,yes`,
  );
  return {
    setup: [`name,class,points,drive,hull,count,squadron,ftl\\n${sheet.join("\\n")}`, `base ${base}`],
    draft: `${scout}ers: attack ${rival()} base at ${pick(["E3", "E17", "E5"])}`,
    orders: [
      `Miners: mine A7; Transport: change base ${next}; ${scout}ers: patrol E22${odds(2) ? " engage" : ""}; ${raider}ers: attack ${rival()} ${pick(["base", "miners"])} at E23`,
      `${scout}ers: protect ${pick(["Miners", "Miner 2"])}${odds(2) ? " intercept" : ""}; ${raider}ers: protect ${pick(["base", "Transport"])}`,
    ],
    override: `key:Sigurd.next_base value:${pick(["E14", "E15"])} reason:"was ${base}"`,
  };
}

/** Ana plays Espan and is a referee too, so the referee's commands are on trial as well. */
const LOOKS = [
  "/status",
  "/map",
  "/report",
  "/orders",
  "/help",
  "/fleet show",
  "/standings",
  "/battle show",
  "/ref show",
  "/ref log",
  "/ref desk",
];
const GUESSES = ["E8", "E9", "E10", "E11", "E12", "E13"].map((area) => `Heavy: attack Sigurd base at ${area}`);
const PROBES = [
  "/ref show key:Sigurd.base",
  '/ref show key:"Sigurd/Psalm 1.area"',
  '/ref set key:"Sigurd/Hymn 1.damage" value:25',
  '/ref orders house:Sigurd text:"Canon 1: move E1"',
  "/report house:Sigurd",
  "/campaign export",
];

function scriptOf({ setup, draft, orders, override }, extra) {
  const look = [...LOOKS, ...PROBES].map((command) => `ana: ${command}`);
  return [
    "ref: /campaign new name:Twins rules:asteroid",
    ...[
      ["ana", "Espan"],
      ["bo", "Colos"],
      ["cy", "Sigurd"],
    ].map(([user, house]) => `${user}: /join house:${house}`),
    "ref: /ref add player:@ana",
    ...["ana sends: fleets/espan.csv", "bo sends: fleets/colos.csv", "ana dm: base E3", "bo dm: base E17"],
    ...setup.map((text) => `cy dm: ${text}`),
    ...extra,
    "ref: /campaign start",
    `cy dm: ${draft}`,
    ...GUESSES.map((guess) => `ana dm: ${guess}`),
    ...look,
    `cy dm: ${orders[0]}; submit`,
    "ana dm: Heavy: hold; Miners: mine A2; Alpha: protect Miners; Bravo: patrol E4; submit",
    "bo dm: Fang: attack Espan at A2; submit",
    ...look,
    ...[
      "bo: /battle report winner:Espan",
      "ana: /battle confirm",
      `ref: /ref set ${override}`,
      `cy dm: ${orders[1]}`,
      "ref: /ref reveal",
    ],
    ...look,
    "ana: /ref rewind turn:1",
  ].join("\n");
}

async function seenByAna(hidden, extra = [], options = {}) {
  const { seen, facts } = await reachingAna(scriptOf(hidden, extra), ({ user }) => user === "ana", options);
  expect(facts["campaign.turn"]).toBe(3);
  return seen;
}

test("whatever a house's secrets are, a rival and the channel get the same bytes", async () => {
  const first = await seenByAna(secrets(0));
  for (let seed = 1; seed <= runs(1, 3); seed++) {
    expect(secrets(seed).setup).not.toEqual(secrets(0).setup);
    expect(await seenByAna(secrets(seed))).toEqual(first);
  }
});

test("the comparison notices a base that has become public", async () => {
  const merchant = ["ref: /ref rule name:merchant value:Sigurd"];
  const elsewhere = { ...secrets(0), setup: [secrets(0).setup[0], "base E7"] };
  const words = (hidden) => seenByAna(hidden, merchant, { pictures: false });
  expect(await words(elsewhere)).not.toEqual(await words(secrets(0)));
});
