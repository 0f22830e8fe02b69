import { groupBy, sum } from "../../../engine/lists.ts";
import type { Section } from "../../../render/post.ts";
import { bold, count, figure, plain, shipRuns } from "../../../render/text.ts";
import { ownFleet } from "../rules/knowledge.ts";
import { reachOf } from "../rules/map.ts";
import type { Base, Ship, Sighting } from "../rules/state.ts";
import type { AsteroidView } from "../rules/types.ts";

function baseLine(base: Base | null): string[] {
  if (!base) return [];
  if (base.state === "standing") return [`Hidden in **${base.area}**.`];
  if (base.state === "lifted")
    return [
      `Aboard the transport, from ${base.area} to **${base.to}**. It stands at the end of turn ${base.standsOn}.`,
    ];
  return [
    `Lost. The new one stands in **${base.area}** at the end of turn ${base.standsOn}; send \`base E5\` to pick another area.`,
  ];
}

/** An FTL ship's drive matters only at the table, and so is shown only when some of it is lost. */
function driveOf(ship: Ship): string[] {
  const isSlowed = ship.drive < ship.printedDrive;
  const drive = isSlowed ? `drive ${ship.drive} of ${ship.printedDrive}` : `drive ${ship.drive}`;
  if (!ship.ftl) return [`${drive} (${count(reachOf(ship), "area")})`];
  return isSlowed ? ["FTL", drive] : ["FTL"];
}

function stateOf(ship: Ship): string {
  if (ship.status === "destroyed") {
    return `💥 destroyed; ${ship.replacement ? `a new ${plain(ship.replacement.design.class)}` : "a replacement"} comes at the end of turn ${ship.dueOn}`;
  }
  if (ship.status === "away") return `away, can be back at the end of turn ${ship.dueOn}`;
  return [
    `${plain(ship.class)}${ship.area ? ` in ${ship.area}` : ""}`,
    ...driveOf(ship),
    ship.damage > 0 ? `**damage ${ship.damage} of ${ship.hull}**` : `hull ${ship.hull}`,
    ...(ship.kills ? [count(ship.kills, "kill")] : []),
    ...(ship.role === "warship" ? [`${figure(ship.points)} pts`] : []),
  ].join(", ");
}

export function sightingLines({ found }: Sighting): string[] {
  const lines = found.flatMap(({ house, base, squadrons }) => [
    ...(base ? [`- 🎯 ${bold(house)}'s **base**`] : []),
    ...squadrons.map(({ verb, ships, points }) => {
      const classes = ships.map((alike) => `${alike.count} × ${plain(alike.class)}`).join(", ");
      return `- ${bold(house)}, orders to ${verb}: ${classes} (${count(points, "point")})`;
    }),
  ]);
  return lines.length > 0 ? lines : ["- No rival's ship or base is there."];
}

export function fleetSections(view: AsteroidView): Section[] {
  const { ships, base, finds, sightings } = ownFleet(view);
  const bought = ships.filter((ship) => ship.role === "warship");
  const shipLines = groupBy(ships, (ship) => ship.squadron).flatMap((squadron) =>
    groupBy(squadron, stateOf).map((alike) => {
      const names = shipRuns(alike.map((ship) => ship.name));
      const { squadron: name } = alike[0];
      return `${bold(name)}${names === name ? "" : ` (${plain(names)})`}: ${stateOf(alike[0])}`;
    }),
  );
  const scouted = sightings.map(({ area, turn }) => `${area} (turn ${turn})`).join(", ");
  return [
    {
      title: `Ships: ${figure(bought.length)} for ${count(sum(bought.map((ship) => ship.points)), "point")}, and ${ships.length - bought.length} free`,
      lines: shipLines,
    },
    { title: "Base", lines: baseLine(base) },
    {
      title: "What your patrols know",
      lines: [
        ...finds.map(
          ({ house, area, turn, gone }) =>
            `🎯 ${bold(house)}'s base was in ${area} on turn ${turn}${gone ? ", and is there no more" : ""}.`,
        ),
        ...(scouted ? [`Reports: ${scouted}.`] : []),
      ],
    },
  ];
}
