import { hashOfSecret } from "../engine/dice.ts";
import type { DiceNews } from "../render/referee/going-back.ts";
import { updateCampaign } from "../store/campaigns.ts";
import { lastTurnRolled } from "../store/overrides.ts";
import { rolledIn } from "../store/rolls.ts";
import type { StoredCampaign } from "./loaded-campaign.ts";

/**
 * Anyone can work out every roll from a published secret, so it serves only the turns that were rolled with it. With
 * `keeps` set to `dice`, it serves of the last of them only the dice that have fallen.
 */
export function renewSecret(
  { service, id, record }: StoredCampaign,
  keeps: "turns" | "dice" = "turns",
): Extract<DiceNews, { kind: "renewed" }> {
  const lastTurn = lastTurnRolled(service.db, id);
  const secret = service.newSecret(`${record.secret}/renewed`);
  const past = {
    secret: record.secret,
    lastTurn,
    ...(keeps === "dice" && { rolled: rolledIn(service.db, id, lastTurn) }),
  };
  updateCampaign(service.db, id, { secret, pastSecrets: [...record.pastSecrets, past] });
  return { kind: "renewed", lastTurn, hash: hashOfSecret(secret) };
}
