import type { Play } from "./play.ts";
import type { GameTypes, Ruleset } from "./ruleset.ts";

/** One function for each kind of item, so that a new kind fails to compile until it has its own. */
export type ByKind<Item extends { kind: string }, Out, Args extends unknown[] = []> = {
  [Kind in Item["kind"]]: (item: Item & { kind: Kind }, ...args: Args) => Out;
};

export const byKind =
  <Item extends { kind: string }, Out, Args extends unknown[] = []>(table: ByKind<Item, Out, Args>) =>
  (item: Item, ...args: Args): Out =>
    table[item.kind as Item["kind"]](item, ...args);

/** The orders that are carried out at once. `Immediate` is every order of the game that is not sealed. */
export const immediateOrders = <T extends GameTypes & { order: { kind: string } }, Immediate extends T["order"], Owner>(
  ownerOf: (play: Play<T>, house: string) => Owner,
  rules: ByKind<Immediate, void, [play: Play<T>, owner: Owner]>,
): Pick<Ruleset<T>["orders"], "isImmediate" | "applyImmediate"> => ({
  isImmediate: ({ kind }) => Object.hasOwn(rules, kind),
  applyImmediate: (play, house, order) => byKind(rules)(order as Immediate, play, ownerOf(play, house)),
});

/** `Names`, which must hold each of `Kinds`: for a game's typed forms, which must offer every order. */
export type Covering<Names, _Kinds extends Names> = Names;

/** `change-base` is typed as `change base`. */
export type Spaced<Kind> = Kind extends `${infer First}-${infer Rest}` ? `${First} ${Spaced<Rest>}` : Kind;
