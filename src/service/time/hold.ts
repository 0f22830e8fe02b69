import type { Service } from "../service.ts";

type Hold = (campaignId: number) => boolean;

const holds = new WeakMap<Service, Set<Hold>>();

/** Lets no deadline fall in a campaign while `isHeld` says so, until the function that it gives is called. */
export function holdClockWhile(service: Service, isHeld: Hold): () => void {
  const held = holds.get(service) ?? new Set();
  holds.set(service, held.add(isHeld));
  return () => void held.delete(isHeld);
}

export const isHeld = (service: Service, id: number): boolean =>
  [...(holds.get(service) ?? [])].some((hold) => hold(id));
