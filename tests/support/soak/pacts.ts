// Houses ally, betray and give at random. Sigurd does so differently in the two worlds.
import { dm, slash } from "./layer.ts";
import { KEEPER } from "./twins.ts";

export async function parley(campaign) {
  const { twins, dice, game, tally } = campaign;
  const { pick, odds, below } = dice;
  const house = pick(campaign.state.houses.filter((name) => campaign.userOf(name)));
  if (!house) return;
  const user = campaign.userOf(house);

  function request({ loaded: { world } }) {
    const { houses, pacts = [] } = world.campaign;
    const other = pick(houses.filter((name) => name !== house)) ?? house;
    const offer = pacts.find(({ to, stage }) => to === house && stage === "offered");
    const pact = pacts.find(({ by, to, stage }) => [by, to].includes(house) && stage !== "offered");
    if (offer) return slash(user, odds(5) ? "pact decline" : "pact accept", { house: offer.by });
    if (pact && odds(3)) return dm(user, `break with ${pact.by === house ? pact.to : pact.by}`);
    if (odds(2)) return slash(user, "pact offer", { house: other });
    return dm(user, `give ${odds(2) ? 1 + below(3) : pick(game.shipsOf(world.campaign, house))?.name} to ${other}`);
  }

  const requests =
    user === KEEPER ? twins.worlds.map((world) => ({ ...request(world), isSecret: true })) : [request(twins.worlds[0])];
  const [{ command, text, options }] = requests;
  const { isRefused } = await twins.play(...requests);
  if (isRefused) return;
  tally.add(command ?? (text.startsWith("give") ? "gifts ordered" : "betrayals ordered"));
  const offered = command === "pact offer" && campaign.userOf(options.house);
  if (offered && !odds(4)) await twins.play(slash(offered, "pact accept", { house }));
}
