import type { AsteroidView } from "../../../rules/asteroid/types.ts";
import { INK, legible, widthOf, write, writeName } from "../../emblems.ts";
import { MARGIN, WIDTH } from "./geometry.ts";
import type { Block } from "./legend.ts";
import { indexOf } from "./scene.ts";

const SECRET = "#ffcf5c";

export const stageOf = ({ phase, turn }: AsteroidView): string => (phase === "setup" ? "Setup" : `Turn ${turn}`);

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
        write(
          pen,
          view.game.reveal?.fog ? "Public map · fog hides the moves" : "Public map",
          { x: MARGIN, y: 98 },
          quiet,
        );
        return;
      }
      pen.fillStyle = SECRET;
      pen.beginPath();
      pen.roundRect(MARGIN, 77, 152, 42, 8);
      pen.fill();
      write(pen, "SECRET", { x: MARGIN + 76, y: 98 }, { size: 29, colour: INK.night, align: "center" });
      const owner =
        viewer.kind === "seat" ? legible(pen, viewer.house, `House ${indexOf(view, viewer.house) + 1}`) : "the referee";
      writeName(pen, `Only for ${owner}`, { x: MARGIN + 168, y: 98 }, WIDTH - 2 * MARGIN - 168, {
        size: 29,
        colour: SECRET,
      });
    },
  };
}
