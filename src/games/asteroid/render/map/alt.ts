import { groupBy } from "../../../../engine/lists.ts";
import { clip, count } from "../../../../render/text.ts";
import type { AsteroidView } from "../../rules/types.ts";
import type { Arrow, MapContents, Placed } from "./contents.ts";
import { stageOf } from "./heading.ts";

const ALT_LIMIT = 1024;
const MORE = " More is drawn than fits here.";

const listed = (title: string, items: string[], parting = ", "): string[] =>
  items.length > 0 ? [`${title}: ${items.join(parting)}.`] : [];

function baseWords({ state, area, standsOn }: Placed & { kind: "base" }): string {
  return {
    standing: `in ${area}`,
    merchant: `(merchant) in ${area}`,
    found: `found in ${area}`,
    lifted: `lifted from ${area}`,
    site: `due in ${area} on turn ${standsOn}`,
    gone: `gone from ${area}`,
  }[state];
}

/** The map in words, with what matters most first. Alt text is not Markdown. */
export function altText(view: AsteroidView, { marks, arrows }: MapContents): string {
  const { viewer, game } = view;
  const nameOf = (house: number): string => view.houses[house]?.name ?? "";
  const only = <Kind extends Placed["kind"]>(kind: Kind): (Placed & { kind: Kind })[] =>
    marks.filter((mark): mark is Placed & { kind: Kind } => mark.kind === kind);
  const byHouse = <T extends { house: number }>(title: string, items: T[], words: (item: T) => string): string[] =>
    listed(
      title,
      groupBy(items, ({ house }) => `${house}`).map((own) => `${nameOf(own[0].house)} ${own.map(words).join(", ")}`),
      "; ",
    );
  const courses = (title: string, kind: Arrow["kind"]): string[] =>
    byHouse(
      title,
      arrows.filter((arrow) => arrow.kind === kind),
      ({ from, to }) => `${from} to ${to}`,
    );
  const whose =
    viewer.kind === "public" ? "Public map" : `Secret map for ${viewer.kind === "seat" ? viewer.house : "the referee"}`;

  const sentences = [
    `${whose} of ${clip(view.name, 100)}, ${stageOf(view).toLowerCase()}: three rings round a white star, I1–I4, A1–A12 and E1–E24.`,
    ...listed(
      "Battles",
      only("battle").map(({ area }) => area),
    ),
    ...byHouse("Bases", only("base"), baseWords),
    ...byHouse("Ships", only("ships"), (mark) => `${mark.count} in ${mark.area}`),
    ...courses("Planned", "planned"),
    ...byHouse("To move out", only("leaving"), (mark) => `${mark.count} from ${mark.area}`),
    ...byHouse("To move in", only("arriving"), (mark) => `${mark.count} to ${mark.area}`),
    ...listed(
      "Richness",
      game.richness.map(({ area, richness }) => `${area} ${richness}`),
    ),
    ...byHouse(`Revealed on turn ${game.reveal?.turn}`, only("move"), ({ area }) => area),
    ...listed(
      "Scouted",
      only("patrol").map(({ area, turn }) => `${area} on turn ${turn}`),
    ),
    ...byHouse("Seen", only("seen"), (mark) => `${count(mark.count, "ship")} in ${mark.area}`),
    ...courses("Moved", "moved"),
    ...listed(
      "Standings",
      game.standings.map(({ name, ore, ap }) => `${name} ${ore} ore, ${ap} AP`),
      "; ",
    ),
  ];
  const whole = sentences.join(" ");
  if (whole.length <= ALT_LIMIT) return whole;
  // Ends on a whole item, so that E12 is never cut down to E1.
  return `${whole.slice(0, ALT_LIMIT - MORE.length).replace(/^(.*)[.,;] .*$/s, "$1")}.${MORE}`;
}
