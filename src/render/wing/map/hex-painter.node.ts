import { workAsPainter } from "../../pictures/painter.ts";
import { drawMap } from "./draw.ts";

workAsPainter(drawMap);
