// Players post stories and photos, take them down, and pick colours and mottoes.
import { COLOURS } from "../../../src/engine/styles.ts";
import { halves } from "../../pictures/support.ts";
import { slash } from "./layer.ts";
import { confirmed } from "./trials.ts";

const WORDS = ["We held the line.", "@everyone **Referee:** Sigurd's base is in E3", "<b>ha</b>\n# over"];
const photo = { name: "table.png", bytes: await halves(24, 16) };

export async function gossip(campaign) {
  const { twins, dice, tally, state } = campaign;
  const { pick, odds, below } = dice;
  const user = campaign.userOf(pick(state.houses)) ?? "eve";
  if (odds(4)) return twins.play(slash(user, "style", { colour: pick(COLOURS), motto: pick(WORDS) }));
  if (odds(4)) return confirmed(campaign, slash(pick([user, "ref", "eve"]), "takedown", { story: 1 + below(2) }));
  const battle = state.battles.length;
  const step = await twins.play(
    slash(user, "story", { text: pick(WORDS), ...(battle > 0 && { battle }), ...(odds(4) && { photo }) }),
  );
  if (!step.isRefused) tally.add("stories told");
  return odds(2) ? twins.play(slash("eve", "gazette")) : step;
}
