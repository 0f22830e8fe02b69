import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { attempt } from "../../../../src/engine/refusal.ts";
import { road, UNITS } from "../editions.ts";
import { game, Table } from "../table.ts";

const { zoom } = game.presenter;

const under = (fog, colos = "Omega: 2 Scout") =>
  new Table(
    {
      rules: { fog },
      units: UNITS,
      features: { wood: { hides: true } },
      places: road("Ash Bay Cove Dale Elm Fell Gap", { Bay: { features: ["wood"] } }),
    },
    { Espan: ["Ash", "Alpha: 2 Scout"], Colos: ["Gap", colos], Sigurd: ["Dale", "Sigma: 1 Foot"] },
  );

/** All that `/map` can give this reader. */
async function looks(table, who) {
  const view = table.view(who);
  const { picture, ...words } = zoom.look(view, "Fell");
  const pictures = [game.presenter.map(view), picture].map(async ({ alt, draw }) => [
    alt,
    createHash("sha256")
      .update(await draw())
      .digest("hex"),
  ]);
  return [await Promise.all(pictures), words, zoom.targets(view), attempt(() => zoom.find(view, "Omega"))];
}

const after = (table, change) => {
  change(table);
  return table;
};

test.each([
  ["sealed orders", () => [under("off"), after(under("off"), (table) => table.say("Colos", "Omega: move Elm"))]],
  ["what a force holds", () => [under("contents"), under("contents", "Omega: 5 Foot")]],
  [
    "a move out of sight",
    () => [{}, { Colos: "Omega: move Fell" }].map((orders) => after(under(1), (table) => table.turn(orders))),
  ],
  ["a force in a wood", () => [under(1), after(under(1), (table) => table.set({ "Colos/Omega.place": "Bay" }))]],
  [
    "the place of a battle out of sight",
    () =>
      [{ Sigurd: "Sigma: move Elm", Colos: "Omega: move Elm" }, { Colos: "Omega: move Dale" }].map((orders) =>
        after(under(1), (table) => {
          table.set({ "Colos/Omega.place": "Fell" });
          table.turn(orders);
        }),
      ),
  ],
])("%s changes the map of the house that knows it, and no byte of another's", async (_, twins) => {
  const [a, b] = twins();
  for (const who of ["Espan", "public"]) expect(await looks(a, who)).toEqual(await looks(b, who));
  expect((await looks(a, "Colos"))[0][0][1]).not.toBe((await looks(b, "Colos"))[0][0][1]);
});

test("the map's words say what the reader knows, and when it was seen", () => {
  const table = under(1);
  table.set({ "Espan/Alpha.place": "Cove" });
  table.turn();
  table.set({ "Cove.owner": "none", "Espan/Alpha.place": "Ash" });
  const view = table.view("Espan");
  expect(zoom.look(view, "Dale").lines).toEqual([
    "**Dale**: held by ■ **Sigurd** when last seen on turn 2.",
    "■ **Sigurd**: Sigma, 100 points, seen on turn 2",
    "Linked to Cove and Elm.",
  ]);
  expect(game.presenter.map(view).alt).toBe(
    "Turn 2. Map of 7 places, 5 out of sight. Espan holds Ash. Sigurd held Dale when last seen. Espan: Alpha at Ash. Sigurd: Sigma at Dale on turn 2.",
  );
  expect(["alpha", "Sigurd/Sigma", "colos", "home"].map((text) => zoom.find(view, text))).toEqual([
    "Ash",
    "Dale",
    "Gap",
    "Ash",
  ]);
  expect(attempt(() => zoom.find(view, "Omega")).refusal.kind).toBe("no-such-place");
});
