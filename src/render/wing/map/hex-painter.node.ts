import { workAsPainter } from "../../painter.ts";
import { drawMap } from "./draw.ts";

workAsPainter(drawMap);
