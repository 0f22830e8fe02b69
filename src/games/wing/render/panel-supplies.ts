import type { Deal } from "../../../engine/deals.ts";
import { required } from "../../../engine/lists.ts";
import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { capital, code, count as countOf, figure } from "../../../render/text.ts";
import { FACTIONS, INSTALLATIONS } from "../rules/figures.ts";
import { distance, type Hex } from "../rules/hex.ts";
import type { Order, Ware } from "../rules/order.ts";
import { depotsFor, loadsAt } from "../rules/orders/buy.ts";
import { bookValue, priceOf } from "../rules/prices.ts";
import type { Wing } from "../rules/state.ts";
import { tablesOf } from "../rules/tables.ts";
import type { OwnWing, WingView } from "../rules/types.ts";
import { carrierOf, isAtPeace } from "../rules/wing.ts";
import { cash, unitWord } from "./words.ts";

const MANY = [10, 20, 40, 60, 100, 200];
const FEW = [1, 2, 3, 4, 6, 10];
const CREW_SKILLS = [4, 5, 6, 7];

/** Supplies before the start; after it, ships and crews too, at any charted depot. */
export function shopStep(view: WingView, wing: OwnWing): PanelStep<Order> {
  const isSetup = view.turn === 0;
  const price = isSetup ? bookValue : priceOf;
  const waresStep = (squadron: string, depot: Hex | null): PanelStep<Order> => {
    const ware = (label: string, what: Ware, counts: number[]): Entry<Order> => {
      const entries = counts.map((count): Entry<Order> => {
        const lot = { ware: what, count, squadron };
        const order: Order = isSetup ? { kind: "outfit", ...lot } : { kind: "buy", ...lot, depot };
        return { label: figure(count), description: cash(price(wing, what, count, tablesOf(view))), orders: [order] };
      });
      const description = `${entries[0]?.description} for ${counts[0]}`;
      return { label, description, next: () => ({ prompt: "How many?", entries }) };
    };
    const recruits = [
      ...CREW_SKILLS.map((skill) =>
        ware(`Crews, skills ${skill}/${skill}`, { kind: "crew", piloting: skill, gunnery: skill }, FEW),
      ),
      ...wing.designs.map((design) => ware(`Ships: ${design.class}`, { kind: "ship", class: design.class }, FEW)),
    ];
    return {
      prompt: depot ? `Buy what in ${depot}?` : "Buy what?",
      hint: `For any other amount, type ${code(`${squadron}: buy 15 rp${depot ? ` at ${depot}` : ""}`)}. \`sell\` in place of \`buy\` takes it back.`,
      entries: [
        ware("Replenishment Points", { kind: "rp" }, MANY),
        ware("Ammunition", { kind: "ammo" }, MANY),
        ...INSTALLATIONS.map((kind) => ware(`${capital(unitWord(kind))}s`, { kind }, FEW)),
        ...(isSetup ? [] : recruits),
      ],
    };
  };
  const stepFor = (squadron: string): PanelStep<Order> => {
    const carrier = carrierOf(wing, squadron)?.name;
    const course = wing.roster.sorties.find(({ ships }) => ships.some((ship) => ship === carrier));
    const depots = course ? depotsFor(wing, course) : [];
    if (!course || depots.length < 2) return waresStep(squadron, depots[0] ?? null);
    const end = required(course.trail.at(-1), "hex");
    const entries = depots.map((depot) => ({
      label: depot,
      description: loadsAt(course.trail, depot)
        ? "The carrier takes the goods aboard this turn"
        : `The goods wait there, ${countOf(distance(end, depot), "hex", "hexes")} from where the carrier will be`,
      next: () => waresStep(squadron, depot),
    }));
    return { prompt: "At which depot?", entries };
  };
  const [only, second] = wing.squadrons;
  if (only && !second) return stepFor(only.name);
  return {
    prompt: "For which squadron?",
    entries: wing.squadrons.map(({ name }) => ({ label: name, next: () => stepFor(name) })),
  };
}

export const factionStep = (): PanelStep<Order> => ({
  prompt: "Which faction?",
  entries: FACTIONS.map((text) => ({ label: text, orders: [{ kind: "style", trait: "faction", text }] })),
});

export const diplomacyStep = (view: WingView, wing: Wing): PanelStep<Deal> => ({
  prompt: "Declare what?",
  hint: "To pass on a sighting, type `share A14-2.3 with Colos`; to invent one, add `as system, 12 Espan ships`.",
  entries: view.houses
    .filter(({ name }) => name !== wing.house)
    .map(({ name: house }) => {
      const peace = !wing.offers.includes(house);
      const description = isAtPeace(wing, house)
        ? "You are at peace"
        : wing.offered.includes(house)
          ? "They offer peace"
          : undefined;
      return {
        label: `${peace ? "Peace with" : "War on"} ${house}`,
        description,
        orders: [{ kind: "declare", house, peace }],
      };
    }),
});
