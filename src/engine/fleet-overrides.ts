import { only } from "./events.ts";
import { refuseOverride } from "./override-refusals.ts";
import { resume } from "./overrides.ts";
import type { Play } from "./play.ts";

function tell(play: Play, house: string, how: "added" | "removed", ships: string[]): void {
  play.announce("public", { kind: "fleet-changed", house });
  play.announce(only(house), { kind: "ships-changed", how, ships });
  resume(play);
}

export function addShips(play: Play, house: string, ships: readonly unknown[], place: string | null): void {
  const { ruleset } = play;
  if (!ruleset.referee.addShips) refuseOverride({ kind: "not-in-this-game", what: "ships" });
  play.require("setup", "orders", "battles");
  tell(
    play,
    house,
    "added",
    ruleset.referee.addShips(
      play,
      house,
      ships,
      place === null ? null : ruleset.names.parsePlace(place, play.campaign),
    ),
  );
}

export function removeShips(play: Play, house: string, names: readonly string[]): void {
  const { ruleset } = play;
  if (!ruleset.referee.removeShips) refuseOverride({ kind: "not-in-this-game", what: "ships" });
  play.require("setup", "orders", "battles");
  tell(play, house, "removed", ruleset.referee.removeShips(play, house, names));
}
