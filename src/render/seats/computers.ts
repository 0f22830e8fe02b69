import type { ComputerRefusal } from "../../service/seats/refusals.ts";
import type { Post } from "../post.ts";
import type { Scene } from "../scene.ts";
import { bold, mention, names, plain } from "../text.ts";
import type { Wording } from "../wording.ts";

export const COMPUTER_REFUSALS: Wording<ComputerRefusal> = {
  "no-computer": ({ game }) => `The computer cannot play these rules (${plain(game)}): seat a person instead.`,
  "which-seat": ({ houses }) =>
    `The campaign has started, so the computer can only take over a house: give \`house\`, such as ${names(houses.slice(0, 6), "or")}.`,
  "already-computer": ({ house }) =>
    `The computer already plays ${bold(house)}: \`/ref seat\` gives the house to a person.`,
};

export const computerSeated = (house: string, player: string | null): Post => ({
  text: `⚖️ The referee has handed ${bold(house)} to the computer.${player ? ` ${mention(player)} no longer plays it.` : ""}`,
  pings: player ? [player] : [],
});

export const isComputer = ({ seats }: Scene, house: string): boolean =>
  seats.some((seat) => seat.computer && seat.house === house);

export const onlyComputersPlay = (scene: Scene): boolean =>
  scene.view.houses.every(({ name }) => isComputer(scene, name));
