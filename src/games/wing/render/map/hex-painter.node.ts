import { workAsPainter } from "../../../../render/pictures/painter.ts";
import { drawMap } from "./draw.ts";

workAsPainter(drawMap);
