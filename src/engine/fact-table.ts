import { type Fact, factUnder, type Setter } from "./facts.ts";
import { type Account, balanceOf, enter } from "./ledger.ts";

/** One kind of thing's facts, each named once, by what sets it. One that can only be read is `null`. */
export type FactTable<Subject, Field extends string = string> = Record<
  Field,
  ((text: string, subject: Subject) => unknown) | null
>;

/** A row that lacks one of the table's fields fails to compile. */
export const factsIn = <Field extends string>(
  prefix: string,
  table: FactTable<never, Field>,
  row: Record<NoInfer<Field>, Fact["value"] | boolean>,
): Fact[] => Object.keys(table).map((field) => factUnder(prefix, field, row[field as Field]));

export const settersIn = <Subject>(prefix: string, table: FactTable<Subject>, subject: Subject): Setter[] =>
  Object.entries(table).flatMap(([field, set]) =>
    set ? { key: `${prefix}.${field}`, set: (text: string) => void set(text, subject) } : [],
  );

export const fieldsIn = (...tables: FactTable<never>[]): string[] => tables.flatMap((table) => Object.keys(table));

/** Changes some fields in place. Unlike `Object.assign`, it has their names and types checked. */
export const assign = <Thing extends object>(thing: Thing, change: Partial<Thing>): void =>
  void Object.assign(thing, change);

/** An override is a line of the books like any other. */
export const setBalance = (account: Account<string>, to: number): void =>
  enter(account, "referee", to - balanceOf(account));
