import { type Block, drawMapHeading } from "../../../../render/pictures/blocks.ts";
import { legible, type Pen } from "../../../../render/pictures/emblems.ts";
import { listOf } from "../../../../render/text.ts";
import type { AsteroidView } from "../../rules/types.ts";
import { indexOf } from "./contents.ts";
import { MARGIN, WIDTH } from "./geometry.ts";

export const stageOf = ({ phase, turn }: AsteroidView): string =>
  phase === "setup" ? "Setup" : phase === "over" ? `Ended on turn ${turn}` : `Turn ${turn}`;

const nameOf = (pen: Pen, view: AsteroidView, house: string): string =>
  legible(pen, house, `House ${indexOf(view, house) + 1}`);

function newsOf(pen: Pen, view: AsteroidView): string[] {
  if (view.winners.length > 0) return [`won by ${listOf(view.winners.map((house) => nameOf(pen, view, house)))}`];
  return view.game.reveal?.fog ? ["fog hides the moves"] : [];
}

export function headingBlock(view: AsteroidView): Block {
  const { viewer, isDisclosed = false } = view;
  return {
    height: 124,
    draw(pen): void {
      const audience =
        viewer.kind === "public"
          ? { note: ["Public map", ...newsOf(pen, view)].join(" · ") }
          : { owner: viewer.kind === "seat" ? nameOf(pen, view, viewer.house) : "the referee" };
      const title = legible(pen, view.name, "Asteroid campaign");
      drawMapHeading(pen, { width: WIDTH, margin: MARGIN, title, stage: stageOf(view), audience, isDisclosed });
    },
  };
}
