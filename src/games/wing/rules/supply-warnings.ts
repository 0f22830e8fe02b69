import { INSTALLATIONS } from "./figures.ts";
import { shipsOf } from "./forces.ts";
import type { Hex } from "./hex.ts";
import type { Muster } from "./muster.ts";
import { labeller } from "./names.ts";
import { carrierIn, inStore, loadsAt, paidFor } from "./orders/buy.ts";
import type { Wing } from "./state.ts";
import type { Purchase, Warning } from "./types.ts";
import { carrierOf, partsOf, squadronOf } from "./wing.ts";

/** Work that will lack supplies, and goods that nobody is bringing home. Goods count from when they are bought. */
export function supplyWarnings(wing: Wing, { tasks, forces }: Muster, purchases: readonly Purchase[]): Warning[] {
  const goods = [...wing.crates, ...paidFor(purchases).map((purchase) => ({ ...purchase, hex: purchase.depot }))].map(
    (crate) => ({ ...crate, arrives: loadsAt(carrierIn(wing, forces, crate.squadron)?.trail ?? [], crate.hex) }),
  );
  const cargo = forces.flatMap((force) =>
    shipsOf(force).flatMap((ship) =>
      ship.cargo.map((crate) => ({
        ...crate,
        arrives: force.trail.at(-1) === carrierIn(wing, forces, crate.squadron)?.trail.at(-1),
      })),
    ),
  );
  const warnings: Warning[] = [];

  const mending = tasks.filter((task) => task.duty.mission.kind === "repair").map((task) => task.ship.squadron);
  for (const squadron of new Set(mending)) {
    const parts = [...goods, ...cargo].filter((crate) => crate.ware.kind === "rp" && crate.squadron === squadron);
    if (partsOf(squadronOf(wing, squadron)) > 0 || parts.some(({ arrives }) => arrives)) continue;
    warnings.push({ kind: "no-parts", squadron, bought: parts.length > 0 });
  }

  const isSought = (hex: Hex, squadron: string): boolean =>
    forces.some(({ duty, legs, movers }) => {
      const takesThem = duty.mission.kind === "fetch" || movers[0] === carrierOf(wing, squadron);
      return takesThem && legs.at(-1)?.hex === hex;
    });
  // The roster's line for a new purchase says this already.
  const left = goods
    .slice(0, wing.crates.length)
    .filter(({ arrives, hex, squadron }) => !arrives && !isSought(hex, squadron));
  for (const hex of new Set(left.map((crate) => crate.hex))) warnings.push({ kind: "goods-waiting", hex });

  for (const what of INSTALLATIONS) {
    const sites = forces.flatMap(({ duty: { mission }, from }) =>
      mission.kind === "deploy" && mission.what === what ? [mission.hex ?? from] : [],
    );
    const [wanted, held] = [new Set(sites).size, inStore(wing, paidFor(purchases), what)];
    if (wanted > held) warnings.push({ kind: "too-few-in-store", what, wanted, held });
  }

  const loaded = shipsOf({ tasks: tasks.filter(({ ship, source }) => source === "idle" && ship.cargo.length > 0) });
  if (loaded.length > 0) warnings.push({ kind: "idle-cargo", who: labeller(wing)(loaded) });
  return warnings;
}
