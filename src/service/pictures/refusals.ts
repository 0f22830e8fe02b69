import { type Refuse, refuser } from "../../engine/refusal.ts";

export const refuse: Refuse<PictureRefusal> = refuser("pictures");

export type PictureRefusal =
  | { kind: "not-a-picture" }
  | { kind: "picture-too-large"; megabytes: number }
  | { kind: "too-many-pixels"; width: number; height: number; megapixels: number }
  | { kind: "picture-damaged" }
  | { kind: "picture-too-heavy" }
  | { kind: "pictures-full"; megabytes: number }
  | { kind: "picture-needs-file" }
  | { kind: "takes-no-picture"; game: string };
