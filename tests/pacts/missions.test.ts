import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Table } from "./table.ts";

test("players who are one side already are told so", async () => {
  const sheet = readFileSync(new URL("../../src/games/missions/samples/Squadron.csv", import.meta.url), "utf8");
  const t = await Table.open("missions", { Colos: [sheet], Espan: [sheet] });
  const [{ name }] = t.campaign.game.ships;
  for (const text of ["give 5 ore to Colos", `give ${name} to Colos`, "break with Colos"])
    expect(t.trySaying("Espan", text).refusal.kind, text).toBe("one-side");
  expect(t.pact("Espan", "offer", "Colos").refusal.kind).toBe("one-side");
});
