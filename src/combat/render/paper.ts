import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { encodePng, font } from "../../render/pictures/canvas.ts";

/** A phone shows this at about half size, so no text is under 20 pixels. */
const WIDTH = 720;
export const MARGIN = 24;
export const INNER = WIDTH - 2 * MARGIN;

export const INK = { paper: "#fbf7ec", dark: "#1d2330", faint: "#5c6370", cross: "#c62020", lost: "#e6e1d5" };

export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Lettering {
  size: number;
  color?: string;
  weight?: "normal" | "bold";
  align?: "left" | "center" | "right";
  room?: number;
}

const BOX = 38;
const GAP = 6;
const LABEL = 190;
const BOXES_A_ROW = 10;

/** A sheet that is filled in from the top, and is as long as what is on it. */
export class Paper {
  /** Where the next thing goes. */
  y = 0;
  private readonly marks: ((pen: SKRSContext2D) => void)[] = [];

  /** `y` is the middle of the line. Text too long for its room is made smaller, and then cut. */
  text(text: string, x: number, y: number, style: Lettering): void {
    this.marks.push((pen) => {
      const { color = INK.dark, weight = "normal", align = "left", room = INNER } = style;
      let { size } = style;
      const letters = [...text];
      let [shown, kept] = [text, letters.length];
      pen.font = font(size, weight);
      while (pen.measureText(shown).width > room && kept > 1) {
        if (size > 20) pen.font = font(--size, weight);
        else shown = `${letters.slice(0, --kept).join("")}…`;
      }
      Object.assign(pen, { fillStyle: color, textAlign: align, textBaseline: "middle" });
      pen.fillText(shown, x, y);
    });
  }

  box({ x, y, width, height }: Frame, fill: string, round = false): void {
    this.marks.push((pen) => {
      Object.assign(pen, { fillStyle: fill, strokeStyle: INK.dark, lineWidth: 2 });
      pen.beginPath();
      pen.roundRect(x, y, width, height, round ? width / 2 : 0);
      pen.fill();
      pen.stroke();
    });
  }

  cross({ x, y, width, height }: Frame, lineWidth = 5): void {
    this.marks.push((pen) => {
      Object.assign(pen, { strokeStyle: INK.cross, lineWidth, lineCap: "round" });
      pen.beginPath();
      pen.moveTo(x + 5, y + 5);
      pen.lineTo(x + width - 5, y + height - 5);
      pen.moveTo(x + width - 5, y + 5);
      pen.lineTo(x + 5, y + height - 5);
      pen.stroke();
    });
  }

  heading(name: string, side: string, build: string, destroyed: boolean): void {
    this.box({ x: 0, y: 0, width: WIDTH, height: 116 }, destroyed ? INK.cross : INK.dark);
    this.text(name, MARGIN, 40, { size: 42, weight: "bold", color: "#ffffff" });
    const right = destroyed ? "DESTROYED" : build;
    this.text(side, MARGIN, 88, { size: 28, color: "#ffffff", room: 230 });
    this.text(right, WIDTH - MARGIN, 88, { size: 28, color: "#ffffff", align: "right", room: INNER - 245 });
    this.y = 116 + MARGIN;
  }

  /** A row of boxes, crossed off from the right, with a wider gap after every five. */
  track(label: string, left: number, of: number, fill: string, round = false): void {
    this.text(label, MARGIN, this.y + BOX / 2, { size: 26, weight: "bold", room: LABEL - 70 });
    this.text(`${left}`, MARGIN + LABEL - 18, this.y + BOX / 2, { size: 28, align: "right" });
    for (let index = 0; index < of; index++) {
      const place = index % BOXES_A_ROW;
      const x = MARGIN + LABEL + place * (BOX + GAP + 3) + (place >= 5 ? 2 * GAP : 0);
      const frame = { x, y: this.y + Math.floor(index / BOXES_A_ROW) * (BOX + GAP), width: BOX, height: BOX };
      this.box(frame, index < left ? fill : INK.lost, round);
      if (index >= left) this.cross(frame);
    }
    this.y += Math.max(1, Math.ceil(of / BOXES_A_ROW)) * (BOX + GAP) + 12;
  }

  png(): Promise<Buffer> {
    const canvas = createCanvas(WIDTH, this.y + 8);
    const pen = canvas.getContext("2d");
    pen.fillStyle = INK.paper;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const mark of this.marks) mark(pen);
    return encodePng(canvas);
  }
}
