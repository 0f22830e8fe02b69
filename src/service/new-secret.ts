import { hashOfSecret } from "../engine/dice.ts";
import type { DiceNews } from "../render/referee/going-back.ts";
import { updateCampaign } from "../store/campaigns.ts";
import { lastTurnRolled } from "../store/overrides.ts";
import type { StoredCampaign } from "./loaded-campaign.ts";

/** Anyone can work out every roll from a published secret, so it serves only the turns that were rolled with it. */
export function renewSecret({ service, id, record }: StoredCampaign): Extract<DiceNews, { kind: "renewed" }> {
  const lastTurn = lastTurnRolled(service.db, id);
  const secret = service.newSecret(`${record.secret}/renewed`);
  updateCampaign(service.db, id, { secret, pastSecrets: [...record.pastSecrets, { secret: record.secret, lastTurn }] });
  return { kind: "renewed", lastTurn, hash: hashOfSecret(secret) };
}
