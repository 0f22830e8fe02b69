import { z } from "zod";
import { byKind } from "../../../engine/kinds.ts";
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
type Sealed = Extract<Order, { kind: "steer" | "abort" }>;
export type Immediate = Exclude<Order, Sealed>;

const GAME_WORDS =
  /^(players?|enemy|pefs?|hostiles|merchants?|convoy|station|planet|(enemy|pef|hostiles|merchant) ?\d+|move|head for|hold|wait|deploy|reserve|form|join|escort|pursue|abort)$/;

export const isGameWord = (folded: string): boolean => GAME_WORDS.test(folded);

export const formatCourse = byKind<Course, string>({
  move: ({ box }) => `move ${box}`,
  "head-for": ({ box }) => `head for ${box}`,
  pursue: ({ number }) => `pursue PEF ${number}`,
  hold: () => "hold",
  wait: () => "wait",
});

export const formatOrder = byKind<Order, string>({
  abort: () => "abort",
  form: ({ ships, force }) => `${ships.join(", ")}: form ${force}`,
  steer: ({ force, course }) => `${force}: ${formatCourse(course)}`,
  deploy: ({ force, box }) => `${force}: deploy ${box}`,
  reserve: ({ force }) => `${force}: reserve`,
  join: ({ force, into }) => `${force}: join ${into}`,
  escort: ({ force }) => `${force}: escort convoy`,
  "leave-convoy": ({ force }) => `${force}: leave convoy`,
});
