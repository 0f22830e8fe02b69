import type { Deal } from "../../engine/deals.ts";
import { required } from "../../engine/lists.ts";
import { oncePer } from "../../engine/memo.ts";
import { fold } from "../../engine/names.ts";
import { type Form, type Grammar, type Phrase, partOf, type Slot, type Vocabulary } from "./vocabulary.ts";

const house: Slot = { what: "house", takes: ["house"] };
const GIVE = ["give", "gives", "gift", "donate", "hand over"];

const formsFor = (currency: string, synonyms: string[]): Form[] => [
  {
    name: "break with",
    verbs: ["break", "betray", "break pact", "break the pact", "break our pact", "break alliance", "end pact"],
    fixed: "break with <house>",
    slots: { house },
    example: "break with Colos",
    forHouse: true,
  },
  {
    name: "give money",
    verbs: [...GIVE, "pay"],
    fixed: "give <amount> [<currency>] to <house>",
    slots: {
      amount: { what: "amount", takes: ["number", "money"] },
      currency: { what: "currency", words: { [fold(currency)]: synonyms } },
      house,
    },
    example: `give 5 ${currency} to Colos`,
    forHouse: true,
  },
  // As a receipt spells it, whatever the ship is called. The next form takes squadrons and runs of ships too.
  {
    name: "give ship",
    verbs: [],
    fixed: "give <ship> to <house>",
    slots: { ship: { what: "ship", takes: ["ship"] }, house },
    example: "give Dart 1 to Colos",
    forHouse: true,
  },
  {
    name: "give ships",
    verbs: GIVE,
    fixed: "give to <house>",
    slots: { house },
    example: "give Dart 1-3 to Colos",
    matter: "gift",
  },
];

/** A grammar is indexed once, so each must stay one object. */
const grammarsOf = oncePer((_: Grammar) => new Map<string, Grammar>());

function grammarWith(own: Grammar, currency: string, isOffered: boolean): Grammar {
  const known = grammarsOf(own);
  const grammar = known.get(currency) ?? {
    ...own,
    forms: [
      ...own.forms,
      ...formsFor(currency, isOffered ? ["money"] : ["ore", "cash"]).map((form) => ({ ...form, unlisted: !isOffered })),
    ],
  };
  known.set(currency, grammar);
  return grammar;
}

function dealsIn(phrase: Phrase, ships: readonly string[], currency: string): Deal[] | undefined {
  const part = (slot: string): string => required(partOf(phrase, slot), slot);
  switch (phrase.form) {
    case "break with":
      return [{ kind: "break", house: part("house") }];
    case "give money":
      return [{ kind: "give-money", house: part("house"), amount: Number(part("amount")), currency }];
    case "give ship":
      return [{ kind: "give-ship", house: part("house"), ship: part("ship") }];
    case "give ships":
      return ships.map((ship) => ({ kind: "give-ship", house: part("house"), ship }));
    default:
      return undefined;
  }
}

function matterOf(phrase: Phrase): string | undefined {
  if (phrase.form === "give money") return `Your gift to ${partOf(phrase, "house")}`;
  return phrase.form === "give ship" ? partOf(phrase, "ship") : undefined;
}

/** A game's vocabulary, with the orders that every game shares. */
export function withDeals<Order>(
  own: Vocabulary<Order>,
  currency: string,
  isOffered: boolean,
): Vocabulary<Order | Deal> {
  const { receipt } = own;
  return {
    ...own,
    grammar: grammarWith(own.grammar, currency, isOffered),
    ...(receipt && {
      receipt: {
        done: receipt.done,
        ordersIn: (line) => {
          if (line.bare === "Pacts and gifts") return "";
          const [, order] = /^((?:break with|give|peace with|war on) .+) \(at the reveal\)$/.exec(line.text) ?? [];
          return order ?? receipt.ordersIn(line);
        },
      },
    }),
    isMeant: (ship, form, among, phrase) => own.isMeant(ship, form === "give ships" ? "hold" : form, among, phrase),
    build: (phrase, ships, fleet) => dealsIn(phrase, ships, currency) ?? own.build(phrase, ships, fleet),
    settles: (phrase) => matterOf(phrase) ?? own.settles?.(phrase),
  };
}
