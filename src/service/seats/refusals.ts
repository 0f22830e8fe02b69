export type SeatRefusal =
  | { kind: "bot" }
  | { kind: "two-seats"; userId: string; house: string }
  | { kind: "same-seat"; userId: string; house: string }
  | { kind: "already-vacant"; house: string }
  | { kind: "already-referee"; userId: string }
  | { kind: "no-referee"; userId: string }
  | { kind: "last-referee" };

export type ComputerRefusal =
  | { kind: "no-computer"; game: string }
  | { kind: "which-seat"; houses: string[] }
  | { kind: "already-computer"; house: string };
