import { z } from "zod";
import { type ByKind, byKind } from "../../../engine/kinds.ts";

/** What a force can do where it stands. */
export const STAYING = ["claim", "fortify", "raze", "recover", "repair"] as const;

export const taskSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("move"), to: z.string(), via: z.array(z.string()), evade: z.boolean() }),
  z.object({ kind: z.literal("hold"), evade: z.boolean() }),
  z.object({ kind: z.enum(STAYING) }),
]);
export type Task = z.infer<typeof taskSchema>;

export const HOLD: Task = { kind: "hold", evade: false };

export const orderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("home"), place: z.string() }),
  z.object({ kind: z.literal("assign"), forces: z.array(z.string()), task: taskSchema }),
  z.object({ kind: z.literal("form"), units: z.array(z.string()), force: z.string() }),
  /** `name` is a class's or a feature's. It adds to the draft's, unless `isTotal`. A count of 0 takes them back. */
  z.object({
    kind: z.literal("build"),
    name: z.string(),
    count: z.int().min(0),
    place: z.string(),
    into: z.string().nullable(),
    isTotal: z.boolean().optional(),
  }),
  z.object({ kind: z.literal("attack"), place: z.string() }),
  z.object({ kind: z.literal("call-off"), place: z.string() }),
  z.object({ kind: z.literal("note"), text: z.string() }),
]);
export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Kind extends Order["kind"]> = Order & { kind: Kind };

export function formatTask(task: Task): string {
  const evade = "evade" in task && task.evade ? " evade" : "";
  if (task.kind !== "move") return task.kind + evade;
  return `move ${task.to}${task.via.length > 0 ? ` via ${task.via.join(", ")}` : ""}${evade}`;
}

const SPELLINGS: ByKind<Order, string> = {
  home: ({ place }) => `home ${place}`,
  assign: ({ forces, task }) => `${forces.join(", ")}: ${formatTask(task)}`,
  form: ({ units, force }) => `${units.join(", ")}: form ${force}`,
  build: ({ name, count, place, into }) => `build ${count} ${name} at ${place}${into === null ? "" : ` into ${into}`}`,
  attack: ({ place }) => `attack ${place}`,
  "call-off": ({ place }) => `call off ${place}`,
  note: ({ text }) => `note ${text}`,
};

export const formatOrder = byKind(SPELLINGS);

/** The side that a guard fights as. */
export const NEUTRALS = "Neutrals";

const WORDS =
  /^(move|via|evade|hold|claim|fortify|raze|recover|repair|form|build|into|attack|call off|note|home|neutrals)$/;

/** Whether a folded name would read as an order. */
export const isGameWord = (folded: string): boolean => WORDS.test(folded);
