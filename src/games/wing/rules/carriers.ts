import type { Ship, Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import { tablesOf } from "./tables.ts";
import type { WingPlay } from "./types.ts";
import { commission } from "./wing.ts";

export function freeCarrier(squadron: string, wing: Wing, { carrier }: Tables): Ship {
  const { bpv, drive, hull, lyd } = carrier;
  const name = `${squadron} Carrier`;
  const design = { class: "Squadron carrier", type: "carrier", bpv, drive, hull, lyd, control: null } as const;
  const crew = { name: `${name} crew`, piloting: carrier.piloting, gunnery: carrier.gunnery, luck: 0, fitOn: 0 };
  return { ...commission({ ...design, custom: false }, name, squadron, wing.capital), element: name, free: true, crew };
}

/** Gives the free carriers the figures of a table that has been replaced. */
export function refitCarriers({ campaign }: WingPlay): void {
  const { bpv, drive, hull, lyd, piloting, gunnery } = tablesOf(campaign).carrier;
  for (const ship of campaign.game.wings.flatMap((wing) => wing.ships)) {
    if (!ship.free || ship.destroyed) continue;
    const left = Math.max(0, ship.drive + drive - ship.printedDrive);
    Object.assign(ship, { bpv, hull, lyd, printedDrive: drive, drive: left, damage: Math.min(ship.damage, hull - 1) });
    if (ship.crew && campaign.turn === 0) Object.assign(ship.crew, { piloting, gunnery });
  }
}
