// What the players do to move a campaign on.
import { holdsUpTurn, isUnsettled } from "../../../src/engine/battle.ts";
import { storedStandIns } from "../../../src/store/stand-ins.ts";
import { arrange } from "./arranging.ts";
import { soakOf } from "./games.ts";
import { dm, slash } from "./layer.ts";
import { KEEPER } from "./twins.ts";

async function giveOrders(campaign) {
  const { game, dice, twins } = campaign;
  const { houses, drafts } = { ...campaign.state, ...twins.loaded.world };
  const waiting = houses.filter((house) => !drafts.some((draft) => draft.house === house && draft.submitted));
  const house = dice.pick(dice.odds(10) || waiting.length === 0 ? houses : waiting);
  const user = campaign.userOf(house);
  if (!user) return twins.play(slash("ref", "ref reveal"));
  if (dice.odds(12)) return twins.play(slash(user, dice.pick(["undo", "clear", "unsubmit"])));
  await campaign.say(user, (state) => game.order(state, house, dice));
  return dice.odds(3) ? undefined : twins.play(dice.odds(2) ? dm(user, "submit") : slash(user, "submit"));
}

export function reportOf(campaign, { number, sides }) {
  const { pick, odds, below } = campaign.dice;
  const losses = sides.flatMap(({ house, ships }) =>
    ships.filter(() => odds(4)).map((ship) => `${house}/${ship} ${odds(2) ? "destroyed" : `damage ${1 + below(4)}`}`),
  );
  const winner = odds(6) ? "none" : pick(sides).house;
  return { battle: number, winner, ...(losses.length > 0 && { losses: losses.join("; ") }) };
}

function fight(campaign, battle) {
  const { pick, odds } = campaign.dice;
  const { number, sides, proposal } = battle;
  const { service, id } = campaign.twins.loaded;
  const { combatRules } = campaign.game;
  const others = sides.filter(({ house }) => !proposal || (house !== proposal.by && !proposal.agreed.includes(house)));
  const standsIn = storedStandIns(service.db, id).some((each) => each.battle === number);
  const players = [...others.flatMap(({ house }) => campaign.userOf(house) ?? []), ...(standsIn ? ["eve"] : [])];
  const user = (!odds(5) && pick(players)) || "ref";
  if (proposal)
    return campaign.twins.play(slash(user, odds(5) ? "battle dispute" : "battle confirm", { battle: number }));
  if (odds(6)) return campaign.twins.play(slash(user, "battle odds", { battle: number }));
  if (odds(2)) return arrange(campaign, battle);
  if (combatRules && odds(8))
    return campaign.twins.play(slash(user, "combat start", { rules: combatRules, battle: number }));
  if (odds(3))
    return campaign.twins.play(slash(user, pick(["battle auto", "battle auto", "battle concede"]), { battle: number }));
  // A report is known to its sides alone, so it too may differ.
  const [one, other] = [1, 2].map(() => slash(user, "battle report", reportOf(campaign, battle)));
  return campaign.twins.play(
    one,
    user === KEEPER && !soakOf(campaign.state).knowledge.isOpenBoard && odds(2) ? other : one,
  );
}

/** What the campaign is waiting for. */
export function advance(campaign) {
  const { pick, odds } = campaign.dice;
  const { questions, battles, phase } = campaign.state;
  const question = pick(questions.filter(({ blocking, house }) => (blocking || odds(2)) && campaign.userOf(house)));
  if (question)
    return campaign.twins.play(slash(campaign.userOf(question.house), "choose", { option: pick(question.options) }));
  const battle = pick(battles.filter((each) => holdsUpTurn(each) || (isUnsettled(each) && odds(5))));
  if (battle) return fight(campaign, battle);
  return phase === "battles" ? campaign.twins.play(slash("ref", "ref reveal")) : giveOrders(campaign);
}
