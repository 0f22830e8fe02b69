import type { AsteroidView } from "../../../rules/asteroid/types.ts";
import { INK, legible, type Pen, widthOf, write, writeName } from "../../emblems.ts";
import { listOf } from "../../text.ts";
import { MARGIN, WIDTH } from "./geometry.ts";
import type { Block } from "./legend.ts";
import { indexOf } from "./scene.ts";

const SECRET = "#ffcf5c";

export const stageOf = ({ phase, turn }: AsteroidView): string =>
  phase === "setup" ? "Setup" : phase === "over" ? `Ended on turn ${turn}` : `Turn ${turn}`;

const nameOf = (pen: Pen, view: AsteroidView, house: string): string =>
  legible(pen, house, `House ${indexOf(view, house) + 1}`);

function newsOf(pen: Pen, view: AsteroidView): string[] {
  if (view.winners.length > 0) return [`won by ${listOf(view.winners.map((house) => nameOf(pen, view, house)))}`];
  return view.game.reveal?.fog ? ["fog hides the moves"] : [];
}

export function headingBlock(view: AsteroidView): Block {
  const { viewer } = view;
  return {
    height: 124,
    draw(pen): void {
      const stage = stageOf(view);
      const room = WIDTH - 2 * MARGIN - widthOf(pen, stage, { size: 44 }) - 30;
      writeName(pen, legible(pen, view.name, "Asteroid campaign"), { x: MARGIN, y: 44 }, room, { size: 44 });
      write(pen, stage, { x: WIDTH - MARGIN, y: 44 }, { size: 44, align: "right" });
      const quiet = { size: 29, colour: INK.faint, weight: "normal" } as const;
      if (viewer.kind === "public") {
        writeName(
          pen,
          ["Public map", ...newsOf(pen, view)].join(" · "),
          { x: MARGIN, y: 98 },
          WIDTH - 2 * MARGIN,
          quiet,
        );
        return;
      }
      pen.fillStyle = SECRET;
      pen.beginPath();
      pen.roundRect(MARGIN, 77, 152, 42, 8);
      pen.fill();
      write(pen, "SECRET", { x: MARGIN + 76, y: 98 }, { size: 29, colour: INK.night, align: "center" });
      const owner = viewer.kind === "seat" ? nameOf(pen, view, viewer.house) : "the referee";
      writeName(pen, `Only for ${owner}`, { x: MARGIN + 168, y: 98 }, WIDTH - 2 * MARGIN - 168, {
        size: 29,
        colour: SECRET,
      });
    },
  };
}
