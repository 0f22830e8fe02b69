import { median } from "./belt.ts";
import { bareCommits, ordersTaken, peerOrders } from "./orders.ts";
import { revealTimes, turnTimes } from "./turns.ts";

function row(work: string, ours: number, other: number, unit: string): void {
  const figure = (value: number): string => value.toFixed(value < 100 ? 1 : 0);
  console.log(`| ${work} | ${figure(ours)} ${unit} | ${figure(other)} ${unit} | ${(ours / other).toFixed(2)} |`);
}

console.log("| Work | Ours | Against | Ratio |\n|---|---|---|---|");
const orders = await ordersTaken(50);
row("Orders, against bare one-row commits", orders, await bareCommits(), "/s");
row("Orders, against the peer on its file store", orders, peerOrders("file", 50), "/s");
row("Orders, against the peer in memory", orders, peerOrders("memory", 50), "/s");
row("Orders with ten times the ships, against the first row", await ordersTaken(500), orders, "/s");

const { toMap, picture, requests } = await revealTimes(9);
row("12 houses, from the last seal to the public map, against that picture alone", toMap, picture, "ms");

const long = turnTimes(50, 204);
const early = median(turnTimes(50, 6).slice(1));
row("A turn with ten times the ships", median(turnTimes(500, 6).slice(1)), early, "ms");
row("Turns 200 to 204, against turns 2 to 6", median(long.slice(-5)), early, "ms");
console.log(`\nA turn of 12 houses, with one DM each, costs ${requests} requests.`);
process.exit();
