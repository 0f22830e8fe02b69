import type { OrderKind } from "../order.ts";
import { attack } from "./attack.ts";
import { buyRepair } from "./buy-repair.ts";
import { changeBase } from "./change-base.ts";
import { mine } from "./mine.ts";
import { hold, move } from "./move.ts";
import { patrol } from "./patrol.ts";
import { protect } from "./protect.ts";
import { protectAlly } from "./protect-ally.ts";
import { repair } from "./repair.ts";
import type { OrderRule } from "./rule.ts";
import { moveIn, moveOut } from "./trip-home.ts";

/** They finish in this order, as a merchant's customer may pay with this turn's ore. */
const RULES: { [Kind in OrderKind]: OrderRule<Kind> } = {
  mine,
  protect,
  "protect-ally": protectAlly,
  patrol,
  attack,
  repair,
  "buy-repair": buyRepair,
  "change-base": changeBase,
  "move-out": moveOut,
  "move-in": moveIn,
  move,
  hold,
};

export const FINISHES = Object.values(RULES).flatMap(({ finish }) => finish ?? []);

export const ruleFor = <Kind extends OrderKind>(kind: Kind): OrderRule<Kind> => RULES[kind];
