/** One entry for each kind of refusal or event: the compiler notices a kind without words. */
export type Wording<T extends { kind: string }, Out = string> = {
  [Kind in T["kind"]]: (item: Extract<T, { kind: Kind }>) => Out;
};

/** Words an item that is known to belong to this table, by its scope or its game. */
export function word<T extends { kind: string }, Out>(table: Wording<T, Out>, item: { kind: string }): Out {
  const entry = table[item.kind as T["kind"]] as (item: { kind: string }) => Out;
  return entry(item);
}
