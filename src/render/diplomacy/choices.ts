import type { Deal } from "../../engine/deals.ts";
import type { Diplomacy } from "../../engine/diplomacy.ts";
import { ruleValue } from "../../engine/house-rules.ts";
import type { View } from "../../engine/view.ts";
import { inClubWords } from "../club-words.ts";
import type { Entry, PanelStep } from "../panels/choices.ts";
import { ownHouse } from "../scene.ts";
import { code, figure } from "../text.ts";

const AMOUNTS = [1, 2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000];

function moneyEntries({ money }: Diplomacy, view: View, house: string): Entry<Deal>[] {
  if (!money) return [];
  const currency = money.currency(view);
  const most = Math.min(money.held(view), money.limit ? ruleValue(view, money.limit) : Infinity);
  const next = (): PanelStep<Deal> => ({
    prompt: "How much?",
    hint: `For another amount, type such as ${code(`give 7 ${currency} to ${house}`)}.`,
    entries: [...AMOUNTS.filter((amount) => amount < most), most].map((amount) => ({
      label: `${figure(amount)} ${currency}`,
      orders: [{ kind: "give-money", house, amount, currency }],
    })),
  });
  return [{ label: `Give ${currency}…`, next }];
}

function shipEntries({ ships }: Diplomacy, view: View, house: string): Entry<Deal>[] {
  const next = (): PanelStep<Deal> => ({
    prompt: inClubWords(view, "Which ship?"),
    entries: (ships?.owned(view) ?? [])
      .filter(({ bar }) => !bar)
      .map(({ name, betrays }) => ({
        label: name,
        description: betrays && `This gives away where your ${betrays} is`,
        orders: [{ kind: "give-ship", house, ship: name }],
      })),
  });
  return [
    { label: inClubWords(view, "Give a ship…"), description: "It stays where it is, and is theirs for good", next },
  ];
}

/** The order panel's entry for the orders that every game shares. */
export function dealEntry(diplomacy: Diplomacy, view: View): Entry<Deal> {
  const dealsWith = (house: string): Entry<Deal>[] => [
    ...moneyEntries(diplomacy, view, house),
    ...shipEntries(diplomacy, view, house),
    { label: "Break the pact", description: "They learn of it at the reveal", orders: [{ kind: "break", house }] },
  ];
  const entries = view.houses
    .filter(({ name }) => name !== ownHouse(view))
    .map(({ name }) => ({ label: name, next: () => ({ prompt: "What will you do?", entries: dealsWith(name) }) }));
  return {
    label: "Give, or break a pact…",
    description: "Secret until the reveal",
    next: () => ({ prompt: "With which house?", entries }),
  };
}
