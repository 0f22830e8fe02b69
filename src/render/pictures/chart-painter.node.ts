import { drawChart } from "./chart.ts";
import { workAsPainter } from "./painter.ts";

workAsPainter(drawChart);
