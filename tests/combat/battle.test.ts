import { expect, onTestFinished, test } from "vitest";
import { parseStats } from "../../src/combat/intake/stats.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { gameOf } from "../../src/service/games.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const RAID = `${TWO_HOUSES}${START}
ana dm: Miners: mine A5; Alpha: protect Miners; submit
bo dm: Fang: attack Espan miners at A5; submit
`;

/** The least that a game needs to have its battles fought here: each side's first ship, one hull down. */
function letAsteroidFight() {
  const stats = unwrap(parseStats("class 3; guns 5; shields 0; hull 4", "navy"));
  gameOf("asteroid").combat = {
    ships: (_campaign, { sides }) =>
      sides.map(({ house, ships }) => ({ side: house, name: ships[0], stats, damage: 1 })),
    outcome: (_campaign, _battle, { winner, sides }) => ({
      winner: winner ?? null,
      losses: sides.flatMap(({ side, destroyed }) => destroyed.map((ship) => ({ house: side, ship, destroyed: true }))),
      stakes: [],
    }),
  };
  onTestFinished(() => {
    gameOf("asteroid").combat = undefined;
  });
}

test("a game that keeps its fleets secret refuses to load a battle", async () => {
  const { play } = await startBot();
  const refused = await play(
    `${RAID}!(not-for-this-game) ana: /combat start rules:navy battle:1\npublic sees no combat.rules`,
  );
  expect(refused.to("ana")).toContain("cannot be loaded into a combat");
});

test("a battle's combat is for its sides, and ends in its report", async () => {
  letAsteroidFight();
  const { play } = await startBot();
  const fought = await play(`${RAID}
!(not-in-battle) cy: /combat start rules:navy battle:1
!(no-such-battle) ana: /combat start rules:navy battle:2
!(battle-in-dm) ana dm: /combat start rules:navy battle:1
ana: /combat start rules:navy battle:1
public sees combat/Dart 1.hull = 3
!(nothing-to-undo) ana: /combat undo
!(not-in-battle) cy: /combat fire ship:"Raider 1" target:"Dart 1" dice:"1 1"
cy: /combat show
bo: /combat fire ship:"Raider 1" target:"Dart 1" dice:"1 1"
bo presses: End combat
public sees battle 1.status = reported
ana: /battle confirm
public sees battle 1.winner = Colos
ana sees Espan/Dart 1.status = destroyed
!(battle-settled) bo: /combat undo`);
  expect(fought.to("public")).toContain("➡️ The other side answers with `/battle confirm`.");
  expect(fought.to("public")).not.toContain("Begin another");
});

test("where both sides have ships left, the players say who won", async () => {
  letAsteroidFight();
  const { play } = await startBot();
  await play(`${RAID}
ref: /combat start rules:navy battle:1
ref: /combat end
public sees battle 1.status = open
ref presses: End with no report
public sees battle 1.status = open
ref: /combat undo
!(no-such-side) ref: /combat end winner:Sigurd
ref: /combat end
ref presses: Espan won
public sees battle 1.winner = Espan`);
});

test("a battle's combat moves with its campaign", async () => {
  letAsteroidFight();
  const { play } = await startBot();
  await play(`${RAID}
ana: /combat start rules:navy battle:1
ref in home/refuge: /campaign move
!(no-combat) bo: /combat show
bo in home/refuge: /combat fire ship:"Raider 1" target:"Dart 1" dice:"1 1"`);
});

test("a battle can be fought in another channel of its server, but not on another server", async () => {
  letAsteroidFight();
  const { play, act, channel, standIn } = await startBot();
  await play(`${RAID}!(which-campaign) ana in other/hall: /combat start rules:navy battle:1`);
  const thread = standIn.thread(channel, "table 1");
  const started = await act("ana", (_, ana) =>
    standIn.command(ana, thread, "combat start", { rules: "navy", battle: 1 }),
  );
  expect(started.to("public")).toContain("the ships of battle 1");
  await play("public sees no combat.rules");
});
