import type { Service } from "../service.ts";

const holds = new WeakMap<Service, Set<{ campaignId: number | undefined }>>();

/** Lets no deadline fall, in one campaign or in all, until the function that it gives is called. Holds may overlap. */
export function holdClock(service: Service, campaignId?: number): () => void {
  const held = holds.get(service) ?? new Set();
  const hold = { campaignId };
  holds.set(service, held.add(hold));
  return () => void held.delete(hold);
}

export function isHeld(service: Service, id: number): boolean {
  for (const { campaignId = id } of holds.get(service) ?? []) if (campaignId === id) return true;
  return false;
}
