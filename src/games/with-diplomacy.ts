import { formatDeal, isDeal } from "../engine/deals.ts";
import { alliesOf } from "../engine/pacts.ts";
import { withDeals } from "../intake/orders/deals.ts";
import { dealEntry } from "../render/diplomacy/choices.ts";
import { pactSections, withDealSections } from "../render/diplomacy/passages.ts";
import { names } from "../render/text.ts";
import type { Game } from "./game.ts";

/** Adds pacts and gifts to a game's reader, receipt, order panel, status and log. One without them reads them too, to say why not. */
export function withDiplomacy(game: Game): Game {
  const { presenter, choices } = game;
  const { diplomacy } = game.ruleset;
  const vocabulary: Game["vocabulary"] = (view, players) =>
    withDeals(game.vocabulary(view, players), diplomacy?.money?.currency(view) ?? "money", !!diplomacy);
  if (!diplomacy) return { ...game, vocabulary };
  const { spell } = presenter;
  return {
    ...game,
    vocabulary,
    ...(choices && {
      choices(view) {
        const step = choices(view);
        const isOpen = view.phase === "orders" && !step.together;
        return isOpen ? { ...step, entries: [...step.entries, dealEntry(diplomacy, view)] } : step;
      },
    }),
    presenter: {
      ...presenter,
      ...(spell && { spell: (order) => (isDeal(order) ? formatDeal(order) : spell(order)) }),
      receipt: (receipt, isShort) => withDealSections(presenter.receipt(receipt, isShort), receipt.deals),
      orders: (view) => withDealSections(presenter.orders(view), view.deals),
      fleet: (view) => [...presenter.fleet(view), ...pactSections(view)],
      standing(view, house) {
        const allies = alliesOf(view, house);
        return [presenter.standing(view, house), ...(allies.length > 0 ? [`allied with ${names(allies)}`] : [])].join(
          " · ",
        );
      },
    },
  };
}
