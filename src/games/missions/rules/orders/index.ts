import { immediateOrders } from "../../../../engine/kinds.ts";
import { forceNamed, forcesOf } from "../forces.ts";
import type { Immediate } from "../order.ts";
import { refuse } from "../refusals.ts";
import type { Force } from "../state.ts";
import type { Missions, MissionsPlay } from "../types.ts";
import { deploy, keepInReserve } from "./deploy.ts";
import { escort, leaveConvoy } from "./escort.ts";
import { form, join } from "./form.ts";

function ownerOf({ campaign: { game, phase } }: MissionsPlay, house: string) {
  if (phase === "battles") refuse({ kind: "battle-first" });
  return { game, house, own: (name: string): Force => forceNamed(forcesOf(game, house), name) };
}

export const immediate = immediateOrders<Missions, Immediate, ReturnType<typeof ownerOf>>(ownerOf, {
  deploy: ({ force, box }, _, { game, own }) => deploy(game, own(force), box),
  reserve: ({ force }, _, { game, own }) => keepInReserve(game, own(force)),
  form: ({ force, ships }, _, { game, house }) => form(game, house, force, ships),
  join: ({ force, into }, _, { game, own }) => join(game, own(force), own(into)),
  escort: ({ force }, _, { game, own }) => escort(game, own(force)),
  "leave-convoy": ({ force }, _, { game, own }) => leaveConvoy(game, own(force)),
});
