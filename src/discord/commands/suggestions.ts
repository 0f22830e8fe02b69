import type { View } from "../../engine/view.ts";
import { viewerOf, viewFor } from "../../service/binder.ts";
import { type Call, peekBinder } from "../command.ts";

/** Autocomplete works from the caller's own view, like everything else. */
export function viewOfCaller(call: Call): View {
  const binder = peekBinder(call);
  return viewFor(binder, viewerOf(binder, call.caller.userId));
}

export const houseNames = (call: Call, asReferee = false): string[] =>
  peekBinder(call, asReferee).world.campaign.houses;
