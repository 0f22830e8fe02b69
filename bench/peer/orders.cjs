// Answers each message with the orders a second that boardgame.io's master then takes.
// Arguments: memory|file, houses, ships a house, milliseconds a round.
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { createMatch, getFilterPlayerView, ProcessGameConfig } = require("boardgame.io/internal");
const { Master } = require("boardgame.io/master");
const { FlatFile, Server } = require("boardgame.io/server");

const [store, ...figures] = process.argv.slice(2);
const [houses, ships, roundMs] = figures.map(Number);

const fleet = () =>
  Array.from({ length: ships }, (_, i) => ({
    name: `Ship ${i}`,
    squadron: `Wing ${i % 5}`,
    class: "Kite",
    points: 8,
    drive: 15,
    hull: 20,
    damage: 0,
    area: "E3",
  }));

// It gets its orders already parsed, and checks less than the bot does.
const game = ProcessGameConfig({
  name: "orders",
  disableUndo: true,
  setup: () => ({ houses: Array.from({ length: houses }, () => ({ ships: fleet(), orders: {} })) }),
  playerView: ({ G, playerID }) => ({ own: G.houses[playerID] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    order: {
      client: false,
      redact: true,
      move({ G, playerID }, squadron, order) {
        const house = G.houses[playerID];
        if (!house.ships.some((ship) => ship.squadron === squadron)) return INVALID_MOVE;
        house.orders[squadron] = order;
      },
    },
  },
});

async function open() {
  const dir = mkdtempSync(join(tmpdir(), "peer-"));
  const db = store === "file" ? new FlatFile({ dir }) : Server({ games: [game], origins: false }).db;
  await db.connect();
  const filter = getFilterPlayerView(game);
  let author = "0";
  // Only the author's answer is made, as the bot makes only a receipt.
  const master = new Master(game, db, { send() {}, sendAll: (payload) => JSON.stringify(filter(author, payload)) });

  process.on("exit", () => rmSync(dir, { recursive: true }));
  let rounds = 0;
  return async () => {
    // A new match each round, as a long log slows it.
    const match = `m${rounds++}`;
    await db.createMatch(match, createMatch({ game, numPlayers: houses, unlisted: true }));
    const start = performance.now();
    let taken = 0;
    for (; performance.now() - start < roundMs; taken++) {
      author = String(taken % houses);
      const args = [`Wing ${taken % 5}`, { kind: "patrol", area: `E${1 + (taken % 7)}` }];
      await master.onUpdate(
        { type: "MAKE_MOVE", payload: { type: "order", args, playerID: author } },
        taken,
        match,
        author,
      );
    }
    const rate = (taken * 1000) / (performance.now() - start);
    const { state } = await db.fetch(match, { state: true });
    if (state._stateID !== taken) throw new Error("the peer refused an order");
    return rate;
  };
}

const opened = open();
process.on("message", async () => process.send(await (await opened)()));
process.on("disconnect", () => process.exit());
