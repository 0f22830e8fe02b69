import type { Picture } from "../../render/post.ts";
import { capital, clip } from "../../render/text.ts";
import { defenceOf, toHit } from "../rules/knights/defence.ts";
import { type Box, type KnightsSheet, type System, systemsOf } from "../rules/knights/sheet.ts";
import { type Weapon, weaponsOf } from "../rules/knights/weapons.ts";
import type { NavySheet } from "../rules/navy/sheet.ts";
import { isActive } from "../rules/ships.ts";
import type { Combat, CombatShip } from "../rules/state.ts";
import { type Frame, INK, INNER, MARGIN, Paper } from "./paper.ts";
import { navyBuild, sheetText } from "./summary.ts";
import { boxName, facesOf } from "./words.ts";

const WHITE = "#ffffff";
const FILLS: Record<Box["kind"], string> = {
  shield: "#cfe4fa",
  ecm: "#e2d8f5",
  beam: "#fde9b5",
  torpedoes: "#f9d0b8",
  missiles: "#f9d0b8",
  engine: "#d5ebcf",
  other: WHITE,
};

/** More columns than this go on below, so that their words stay readable. */
const COLUMNS_A_BAND = 5;
const FACES_HEIGHT = 44;
const SYSTEM_HEIGHT = 66;
const GUTTER = 8;

function systemLines({ box, rounds, lost }: System, weapon: Weapon | undefined): string[] {
  if (box.kind === "beam") return [capital(weapon?.name ?? "beam"), box.damage.join("/")];
  if (weapon)
    return [
      capital(weapon.name.replace("torpedoes ", "torps ")),
      ...(lost ? [] : [rounds > 0 ? `${rounds} left` : "spent"]),
    ];
  const [first = "", ...rest] = capital(boxName(box)).split(" ");
  return rest.length > 0 ? [first, rest.join(" ")] : [first];
}

function drawSystem(paper: Paper, frame: Frame, system: System, weapon: Weapon | undefined): void {
  paper.box(frame, system.lost ? INK.lost : FILLS[system.box.kind]);
  systemLines(system, weapon).forEach((line, index, { length }) => {
    const y = frame.y + frame.height / 2 + (index - (length - 1) / 2) * 28;
    const color = system.lost ? INK.faint : INK.dark;
    paper.text(line, frame.x + frame.width / 2, y, { size: 25, color, align: "center", room: frame.width - 6 });
  });
  if (system.lost) paper.cross(frame, 4);
}

function drawColumns(paper: Paper, sheet: KnightsSheet): void {
  const { columns } = sheet.stats;
  const [systems, weapons] = [systemsOf(sheet), weaponsOf(sheet)];
  const across = Math.ceil(columns.length / Math.ceil(columns.length / COLUMNS_A_BAND));
  const width = (INNER - GUTTER * (across - 1)) / across;
  for (let first = 0; first < columns.length; first += across) {
    const band = columns.slice(first, first + across);
    const top = paper.y + GUTTER;
    band.forEach((column, place) => {
      const x = MARGIN + place * (width + GUTTER);
      paper.box({ x, y: top, width, height: FACES_HEIGHT }, INK.dark);
      const style = { size: 28, weight: "bold", color: WHITE, align: "center" } as const;
      paper.text(facesOf(column), x + width / 2, top + FACES_HEIGHT / 2, style);
      for (const system of systems.filter((each) => each.column === first + place)) {
        const frame = { x, y: top + FACES_HEIGHT + system.row * SYSTEM_HEIGHT, width, height: SYSTEM_HEIGHT };
        const weapon = weapons.find((each) => each.column === system.column && each.row === system.row);
        drawSystem(paper, frame, system, weapon);
      }
    });
    paper.y = top + FACES_HEIGHT + Math.max(...band.map(({ boxes }) => boxes.length)) * SYSTEM_HEIGHT + 12;
  }
  paper.y += 12;
}

function drawKnights(paper: Paper, sheet: KnightsSheet): void {
  sheet.stats.armor.forEach((boxes, layer, { length }) => {
    paper.track(length > 1 ? `Armor ${layer + 1}` : "Armor", sheet.armor[layer] ?? 0, boxes, WHITE);
  });
  drawColumns(paper, sheet);
  paper.track("Criticals", sheet.criticals, sheet.stats.criticals, WHITE, true);
}

function drawNavy(paper: Paper, sheet: NavySheet): void {
  paper.track("Shields", sheet.shields, sheet.stats.shields, FILLS.shield);
  paper.track("Hull", sheet.hull, sheet.fullHull, WHITE);
}

function draw(ship: CombatShip): Promise<Buffer> {
  const { sheet } = ship;
  const paper = new Paper();
  const build =
    sheet.rules === "navy"
      ? capital(navyBuild(sheet))
      : `Profile ${sheet.stats.profile}, hit on ${toHit(defenceOf(sheet))} or less`;
  paper.heading(ship.name, ship.side, build, !isActive(ship));
  if (sheet.rules === "navy") drawNavy(paper, sheet);
  else drawKnights(paper, sheet);
  return paper.png();
}

export const sheetPicture = (combat: Combat, ship: CombatShip): Picture => ({
  name: `sheet-${combat.ships.indexOf(ship) + 1}.png`,
  alt: clip(`Record sheet of ${sheetText(ship)}`, 1024),
  draw: () => draw(ship),
});
