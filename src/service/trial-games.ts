import { createHash } from "node:crypto";
import type { World } from "../engine/campaign.ts";
import { decide } from "../engine/decide.ts";
import { unwrap } from "../engine/refusal.ts";
import { REFEREE, type View, viewOf } from "../engine/view.ts";
import type { Game } from "../games/game.ts";
import { diceSourceOf } from "./act.ts";
import { createCampaign, openingOf, startCampaign } from "./campaigns.ts";
import { reload, viewFor } from "./loaded-campaign.ts";
import { computerMoves } from "./seats/computer-moves.ts";
import { seatComputer } from "./seats/computers.ts";
import { type Caller, IN_MEMORY, Service } from "./service.ts";

export interface TrialOptions {
  houses: number;
  /** Where a campaign that has no last turn is cut short. */
  turns: number;
  /** The same one gives the same game. */
  seed: string;
}

const REFEREE_CALLER: Caller = {
  requestId: "1",
  userId: "1",
  userName: "referee",
  at: 0,
  place: { guildId: "1", channelId: "1" },
  managesServer: true,
};

/** The campaign before anybody has joined. */
export const openingView = ({ ruleset }: Game, name: string, tables: object): View =>
  viewOf(ruleset, { campaign: openingOf(ruleset, name, tables), drafts: [] }, REFEREE);

/** Computer houses play a campaign, which is set up as the bot would and then kept nowhere. Gives its end. */
export function playTrial(game: Game, name: string, tables: object, trial: TrialOptions): View {
  const newSecret = (): string => createHash("sha256").update(trial.seed).digest("hex");
  const service = new Service({ databasePath: IN_MEMORY, newSecret });
  try {
    const opened = createCampaign(service, REFEREE_CALLER, name, game.ruleset.id, tables);
    for (let house = 0; house < trial.houses; house++) seatComputer(reload(opened), REFEREE_CALLER);
    const loaded = startCampaign(reload(opened), REFEREE_CALLER);
    const diceSource = diceSourceOf(loaded);
    let world: World = loaded.world;
    // With no person at the table, computers leave each reveal to the referee.
    for (let turn = 0; turn < trial.turns && world.campaign.phase === "orders"; turn++) {
      world = unwrap(decide(game.ruleset, world, { kind: "reveal" }, diceSource)).world;
      world = computerMoves({ ...loaded, world }, () => diceSource, false).at(-1)?.decision.world ?? world;
    }
    return viewFor(loaded, REFEREE, world);
  } finally {
    service.close();
  }
}
