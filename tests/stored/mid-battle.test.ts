import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { textOf } from "../../src/practice/standin/standin.ts";
import { verifyExport } from "../../src/service/data/verify.ts";
import { IS_BULK } from "../support/runs.ts";
import { scratchFolder, startBot } from "../support/table.ts";

// Each folder holds what that version made of mid-battle.txt. None is ever made again: they must go on opening.
const STORED = join(import.meta.dirname, "mid-battle");

// Sigurd's report of battle 2 waits for Espan, and battle 3 is open. Miner 1 has rolled the entered 7 and 4, and the 2
// comes up at this turn's end.
const BATTLES = `public sees campaign.turn = 3
  public sees Sigurd.ore = 0
  ana sees Espan/Condor.damage = 0
  bo sees Colos/Raider 1.damage = 5
  ana: /battle confirm battle:2
  bo: /battle report winner:Colos losses:"Condor damage 12"
  ana: /battle confirm battle:3
  public sees campaign.turn = 4
  ana sees Espan/Condor.damage = 12
  public sees Espan.ore = 13
  public sees Colos.ore = 8`;

const REWIND = `ref: /ref rewind turn:2
  ref presses: Confirm
  public sees Espan.ore = 7
  public sees Colos.ore = 0
  bo sees Colos/Raider 1.damage = 0`;

async function expectWholeLog({ play }) {
  const log = (await play("ref: /ref log only:overrides\nref: /ref log only:overrides page:2")).to("ref");
  for (const words of [/a second gift/, /a slip.*\n.*since taken back/, /corrected.*battle 1/i, /rewound.*turn 1/i])
    expect(log).toMatch(words);
}

async function verdictAtEnd({ play }) {
  const said = await play("ref: /campaign end\nref presses: Confirm\nref: /campaign export");
  return verifyExport(said.of("ref").flatMap(({ files }) => files)[0].bytes);
}

describe.for(readdirSync(STORED))("what version %s stored in mid-battle", (version) => {
  const folder = join(STORED, version);

  function open({ pictures = IS_BULK } = {}) {
    const databasePath = join(scratchFolder(), "stored.db");
    writeFileSync(databasePath, gunzipSync(readFileSync(join(folder, "campaigns.db.gz"))));
    return startBot({ databasePath, pictures });
  }

  test("its queued mail is worded, drawn and delivered, each to its reader", async () => {
    const { standIn, user, testBot } = await open({ pictures: true });
    const mailIn = ({ id }) => standIn.messagesSeenBy(user("ref")).filter(({ channelId }) => channelId === id);
    const dms = (name) => standIn.messagesSeenBy(user(name)).filter(({ audience }) => audience !== "public");
    const read = (messages) =>
      messages.flatMap((each) => [textOf(each), ...each.files.map(({ name }) => name)]).join("\n");
    const expected = [
      [dms("hal"), ["Welcome", "Psalm 1–5"]],
      [
        dms("ana"),
        ["Reminder", "Submitted", "Battle 3 in E4", "Reported by Sigurd", "Espan · Map", "a gift", "map.png"],
      ],
      [dms("dee"), ["3-3 → 2-2", "Home · Map", "Carnivoran", "Jaguar"]],
      [dms("eve"), ["Devon · Turn 1", "Cash **$", "Devon · Map", "Dart 1.damage"]],
      [mailIn(standIn.channel("home", "campaign")), ["Turn 3 revealed", "a second gift", "Turn 3: battles"]],
      [mailIn(standIn.channel("home", "rim")), ["from 2-2", "Lynx.points"]],
      [mailIn(standIn.channel("home", "marches")), ["Turn 1 gazette", "exported"]],
      [mailIn(standIn.channel("home", "duel")), ["Chronicle", "**E13**", "chronicle.txt", "standings.png"]],
    ];
    for (const [messages, phrases] of expected) for (const phrase of phrases) expect(read(messages)).toContain(phrase);
    expect(read(dms("bo"))).not.toContain("Dart 1");
    await testBot.bot.stop();
    expect(testBot.service.db.$client.prepare("SELECT count(*) FROM outbox").pluck().get()).toBe(0);
  });

  test("its log reads, its overrides are undone, and every game plays on", async () => {
    const table = await open();
    await expectWholeLog(table);
    const said = await table.play(`ref: /ref undo
      ref presses: Confirm
      public sees Colos.ore = 5
      ref: /ref set key:Colos.ore value:8
      ${BATTLES}
      ref in home/rim: /ref undo
      ref presses: Confirm
      ref in home/marches: /ref undo
      ref presses: Confirm
      dee dm: submit
      eve dm: Red: move A14-2.3; submit
      fay dm: submit
      eve presses: Full report`);
    expect(said.to("ref")).toContain("Home/Lynx.points: 90 → **100**");
    expect(said.to("ref")).toContain("Devon/Dart 1.damage: 3 → **0**");
    expect(said.to("eve")).toContain("A14-2.4 → **A14-2.3**");
  });

  test("its open battle is postponed, and fought a turn later", async () => {
    const table = await open();
    await table.play(`ana: /battle postpone battle:3
      bo: /battle postpone
      ana: /battle confirm battle:2
      public sees battle 3.status = postponed
      public sees campaign.turn = 4
      public sees Espan.ore = 13
      !(ship-held) ana dm: Heavy: move E3
      bo: /battle report winner:Colos losses:"Condor damage 12"
      ana: /battle confirm
      ana sees Espan/Condor.damage = 12
      ref: /ref reveal
      ana dm: Heavy: move E3
      ref: /ref reveal
      ana sees Espan/Condor.area = E3`);
    expect((await verdictAtEnd(table)).fault).toBeUndefined();
  });

  test("it is rewound, the rewind is undone, and its dice are verified", async () => {
    const table = await open();
    await table.play(`${REWIND}
      ref: /ref undo
      ref presses: Confirm
      ${BATTLES}`);
    const verdict = await verdictAtEnd(table);
    expect(verdict.fault).toBeUndefined();
    expect(verdict.uncheckable).toBe(0);
  });

  test("its export in mid-battle is imported, and plays on", async () => {
    const table = await startBot({ folder });
    await table.play("ref: /campaign import file:belt.json.gz");
    await expectWholeLog(table);
    await table.play(`${BATTLES}\n${REWIND}`);
    expect((await verdictAtEnd(table)).fault).toBeUndefined();
  });

  test.for([
    ["rim", "dee sees Home/Lynx.points = 90\ndee: /submit", "dee sees Home/Jaguar.box = 3-3"],
    ["marches", "eve sees Devon/Dart 1.damage = 3\neve: /submit\nfay: /submit", "eve sees Devon/Dart 1.hex = A14-2.3"],
  ])("its export %s is imported, plays on and is rewound", async ([name, now, then]) => {
    const { play } = await startBot({ folder });
    await play(
      `ref: /campaign import file:${name}.json.gz\n${now}\nref: /ref rewind turn:1\nref presses: Confirm\n${then}`,
    );
  });

  test("its export of an ended campaign is verified", () => {
    const bytes = readFileSync(join(folder, "duel.json.gz"));
    const { hash } = JSON.parse(gunzipSync(bytes)).dice;
    expect(verifyExport(bytes, hash).fault).toBeUndefined();
    expect(verifyExport(bytes, "0".repeat(64)).fault).toEqual({ kind: "not-posted" });
  });
});
