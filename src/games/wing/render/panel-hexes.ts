import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { MENU_SIZE } from "../../../render/panels/paging.ts";
import { count } from "../../../render/text.ts";
import { distance, type Hex, hexIn, indexOf, middleOf, ZONE_SIDE, ZONES, type Zone, zoneOf } from "../rules/hex.ts";
import type { Order } from "../rules/order.ts";
import { describe, siteIn } from "../rules/sites.ts";
import type { Wing } from "../rules/state.ts";

/** What picking an entry leads to. */
export type Lead = Pick<Entry<Order>, "orders" | "next">;

const QUADRANTS = { A: "top left", B: "top right", C: "bottom left", D: "bottom right" };
const NEAR_ZONES = 12;

const hexesOf = (zone: Zone): Hex[] =>
  Array.from({ length: ZONE_SIDE ** 2 }, (_, at) => hexIn(zone, Math.floor(at / ZONE_SIDE) + 1, (at % ZONE_SIDE) + 1));

/** Menus that lead to any of the 3,500 hexes, described from one wing's chart. */
export class HexPicker {
  private readonly wing: Wing;
  private readonly from: Hex | null;
  private readonly prompt: string;
  private readonly lead: (hex: Hex) => Lead;

  constructor(wing: Wing, from: Hex | null, prompt: string, lead: (hex: Hex) => Lead) {
    this.wing = wing;
    this.from = from;
    this.prompt = prompt;
    this.lead = lead;
  }

  /** The nearest of the likely hexes, and then a way to all the others. */
  among(likely: readonly Hex[], isOnly = false): PanelStep<Order> {
    const { from, prompt } = this;
    const nearest = [...new Set(likely)].sort((a, b) => (from ? distance(from, a) - distance(from, b) : 0));
    if (isOnly) return { prompt, entries: nearest.map((hex) => this.hex(hex)) };
    const near = this.nearZones();
    const listed = nearest.slice(0, MENU_SIZE - near.length - 1).map((hex) => this.hex(hex));
    const anywhere = { label: "Any other hex…", ...this.trial(hexIn("A1" as Zone, 1, 1)), next: () => this.anywhere() };
    return { prompt, entries: [...listed, ...near, anywhere] };
  }

  anywhere(): PanelStep<Order> {
    const entries = Object.entries(QUADRANTS).map(([letter, description]): Entry<Order> => {
      const zones = ZONES.filter((zone) => zone.startsWith(letter));
      const next = (): PanelStep<Order> => ({ prompt: "Which zone?", entries: zones.map((zone) => this.zone(zone)) });
      return { label: `Quadrant ${letter}`, description, next };
    });
    return { prompt: this.prompt, entries };
  }

  private trial(hex: Hex): Pick<Entry<Order>, "orders"> {
    const { orders } = this.lead(hex);
    return orders ? { orders } : {};
  }

  private nearZones(): Entry<Order>[] {
    const { from } = this;
    if (!from) return [];
    const steps = (zone: Zone): number => distance(from, middleOf(zone));
    return ZONES.toSorted((a, b) => steps(a) - steps(b))
      .slice(0, NEAR_ZONES)
      .map((zone) => this.zone(zone));
  }

  private zone(zone: Zone): Entry<Order> {
    const { from, wing } = this;
    const hexes = hexesOf(zone);
    const charted = hexes.filter((hex) => wing.scanned[indexOf(hex)]).length;
    const where =
      from && zoneOf(from) === zone
        ? "This zone"
        : from && `About ${count(distance(from, middleOf(zone)), "hex", "hexes")} away`;
    return {
      label: `Zone ${zone}…`,
      description: where ? `${where} · ${charted} of ${hexes.length} hexes charted` : undefined,
      ...this.trial(middleOf(zone)),
      next: () => ({ prompt: "Which hex?", entries: hexes.map((hex) => this.hex(hex)) }),
    };
  }

  private hex(hex: Hex): Entry<Order> {
    const { from, wing } = this;
    const site = siteIn(wing.chart, hex);
    const seen = wing.contacts.filter((contact) => contact.hex === hex);
    const notes = [
      from && (from === hex ? "Here" : `${count(distance(from, hex), "hex", "hexes")} away`),
      from && (wing.scanned[indexOf(hex)] ? describe(site) : "unknown"),
      site?.owner && `held by ${site.owner}`,
      seen[0] && `${count(seen.length, "unit")} of ${seen[0].house} on turn ${seen[0].turn}`,
    ];
    return { label: hex, description: notes.filter(Boolean).join(" · ") || undefined, ...this.lead(hex) };
  }
}
