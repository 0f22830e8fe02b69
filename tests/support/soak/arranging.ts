// Getting a battle to the table, or putting it off.
import { slash } from "./layer.ts";

/** Every side says the same in turn, or now and then only the first, or the referee. */
async function byAll(campaign, { sides }, command, options) {
  const { odds } = campaign.dice;
  const users = odds(4) ? ["ref"] : sides.flatMap(({ house }) => campaign.userOf(house) ?? []);
  for (const user of odds(6) ? users.slice(0, 1) : users) await campaign.twins.play(slash(user, command, options));
}

export function arrange(campaign, battle) {
  const { pick, odds, below } = campaign.dice;
  const options = { battle: battle.number };
  if (!battle.postponed && !odds(3)) return byAll(campaign, battle, "battle postpone", options);
  if (odds(2))
    return byAll(campaign, battle, "battle when", {
      ...options,
      time: `${pick(["Monday", "Friday"])} ${13 + below(9)}:00 UTC`,
    });
  const user = pick(battle.sides.flatMap(({ house }) => campaign.userOf(house) ?? [])) ?? "ref";
  return campaign.twins.play(slash(user, "battle stand-in", { ...options, player: { user: "eve" } }));
}
