import type { World } from "../../../engine/campaign.ts";
import { afterDealsOf, gameOrdersOf } from "../../../engine/deals.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { styleOf } from "../../../engine/styles.ts";
import { knowsSecretsOf, type Viewer } from "../../../engine/view.ts";
import { wingAfter } from "./diplomacy.ts";
import { rosterInSetup, rosterOf, rosterUnderWay } from "./roster.ts";
import type { Wing } from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { Known, Roster, WingGame } from "./types.ts";

function currentRoster(world: World<WingGame>, wing: Wing): Roster {
  const { campaign } = world;
  if (campaign.turn === 0) return rosterInSetup(wing);
  if (campaign.phase !== "orders") return rosterUnderWay(wing);
  return rosterOf(
    wingAfter(wing, afterDealsOf(world, wing.house)),
    gameOrdersOf(world, wing.house),
    tablesOf(campaign),
  );
}

/** A house's view holds its own wing, chart included, and nothing of the galaxy itself. */
export function view(world: World<WingGame>, viewer: Viewer): Known {
  const { wings, sites, links, tables } = world.campaign.game;
  const styled = ({ house, style }: Wing): Wing["style"] => ({ ...style, ...styleOf(world.campaign, house) });
  return {
    tables,
    standings: wings.map((wing) => ({ house: wing.house, vp: balanceOf(wing.vp), style: styled(wing) })),
    wings: wings
      .filter(({ house }) => knowsSecretsOf(viewer, house))
      .map((wing) => ({ ...wing, style: styled(wing), roster: currentRoster(world, wing) })),
    galaxy: viewer.kind === "referee" ? { sites, links } : null,
  };
}
