import { readFileSync } from "node:fs";
import { packageFile } from "../../../../platform/package-file.ts";
import type { ReadyMade } from "../../../campaign-file.ts";
import type { PracticeStart } from "../../../game.ts";

const CAMPAIGNS = [
  {
    id: "ember-reach",
    title: "The Ember Reach",
    about: "Fleets of lasting ships explore linked star systems under fog, and build and repair at their yards.",
    label: "Club campaign: stars",
    hasFleets: true,
  },
  {
    id: "saltmarch",
    title: "The Saltmarch",
    about: "Banners with no roster march over an island of hexes. Support and high ground set each battle's points.",
    label: "Club campaign: hexes",
    hasFleets: false,
  },
  {
    id: "lanternside",
    title: "Lanternside",
    about: "Gangs each attack one district of a city a turn, in secret. It is the lightest to run.",
    label: "Club campaign: city",
    hasFleets: false,
  },
];

export const READY_MADE: ReadyMade[] = CAMPAIGNS.map(({ id, title, about }) => ({
  id,
  title,
  about,
  bytes: () => readFileSync(packageFile("src", "games", "custom", "samples", `${id}.yaml`)),
}));

export const PRACTICE_STARTS: PracticeStart[] = CAMPAIGNS.map(({ id, title, label, hasFleets }) => ({
  label,
  name: title,
  computers: 2,
  readyMade: id,
  ...(!hasFleets && { sample: null }),
}));
