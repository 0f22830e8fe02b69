import { z } from "zod";
import { boxSchema, type Course, courseSchema } from "./state.ts";

const force = z.string();

export const orderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("steer"), force, course: courseSchema }),
  z.object({ kind: z.literal("abort") }),
  z.object({ kind: z.literal("deploy"), force, box: boxSchema }),
  z.object({ kind: z.literal("reserve"), force }),
  z.object({ kind: z.literal("form"), force, ships: z.array(z.string()) }),
  z.object({ kind: z.literal("join"), force, into: force }),
  z.object({ kind: z.literal("escort"), force }),
  z.object({ kind: z.literal("leave-convoy"), force }),
]);
export type Order = z.infer<typeof orderSchema>;

/** Only moves are sealed. Arranging forces takes effect at once, so that a new force can be given its orders. */
export const isImmediate = (order: Order): boolean => order.kind !== "steer" && order.kind !== "abort";

const GAME_WORDS =
  /^(players?|enemy|pefs?|hostiles|merchants?|convoy|station|planet|(enemy|pef|hostiles|merchant) ?\d+|move|head for|hold|wait|deploy|reserve|form|join|escort|pursue|abort)$/;

export const isGameWord = (folded: string): boolean => GAME_WORDS.test(folded);

export function formatCourse(course: Course): string {
  switch (course.kind) {
    case "move":
      return `move ${course.box}`;
    case "head-for":
      return `head for ${course.box}`;
    case "pursue":
      return `pursue PEF ${course.number}`;
    default:
      return course.kind;
  }
}

export function formatOrder(order: Order): string {
  switch (order.kind) {
    case "abort":
      return "abort";
    case "form":
      return `${order.ships.join(", ")}: form ${order.force}`;
    case "steer":
      return `${order.force}: ${formatCourse(order.course)}`;
    case "deploy":
      return `${order.force}: deploy ${order.box}`;
    case "reserve":
      return `${order.force}: reserve`;
    case "join":
      return `${order.force}: join ${order.into}`;
    case "escort":
      return `${order.force}: escort convoy`;
    case "leave-convoy":
      return `${order.force}: leave convoy`;
  }
}
