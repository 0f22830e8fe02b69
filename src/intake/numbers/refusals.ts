import { type Refuse, refuser } from "../../engine/refusal.ts";

export type NumberRefusal =
  | { kind: "bad-dice"; text: string; mostDice: number; mostSides: number }
  | { kind: "dice-not-joined"; text: string }
  | { kind: "nothing-to-add-to"; key: string; text: string };

export const refuse: Refuse<NumberRefusal> = refuser("numbers");
