import { describe, expect, it } from "vitest";
import { allCalled, findName, lookAlike } from "../../src/engine/names.ts";

describe("a typed name", () => {
  it.each([
    ["O'Rell", "o’rell"],
    ["O’Rell", "O'Rell"],
    ["O'Rell", "O´Rell"],
    ["O'Rell", "O`Rell"],
    ["O'Rell", "OʼRell"],
    ['The "Ace"', "the “ace”"],
    ["X-Wing 2", "x–wing\u00a0２"],
    ["⚔️ Blades", "⚔ Blades"],
    ["Blades", "Bla\u00addes\u200b"],
  ])("%s looks like %s", (name, typed) => {
    expect(lookAlike(name, typed)).toBe(true);
    expect(findName(["Vesk", name], typed)).toBe(name);
  });

  it.each([
    ["🦊 Foxes", "foxes"],
    ["🦊 Foxes", "🦊Foxes"],
    ["Foxes 🇬🇧", "Foxes"],
    ["👩🏽‍🚀 Crew", "crew"],
    ["Émigrés", "emigres"],
    ["O'Rell", "ORell"],
    ["Norn", "“Norn”"],
    ["Dart 1", "dart1"],
  ])("%s is found as %s, which is still a name of its own", (name, typed) => {
    expect(findName(["Vesk", name], typed)).toBe(name);
    expect(findName([name, typed], typed)).toBe(typed);
    expect(lookAlike(name, typed)).toBe(false);
  });

  it("finds none where it could be two, or says something else", () => {
    expect(findName(["🦊 Pack", "🐺 Pack"], "Pack")).toBeUndefined();
    expect(findName(["🦊 Pack"], "🐺 Pack")).toBeUndefined();
    expect(findName(["O'Rell", "O’Rell"], "O´Rell")).toBeUndefined();
    expect(findName(["Dart 12"], "Dart 1 2")).toBeUndefined();
  });

  it("keeps apart two stored names that differ only by their apostrophe", () => {
    const both = ["O'Rell", "O’Rell"];
    expect(allCalled(both, "o’rell", (name) => [name])).toEqual(["O’Rell"]);
    expect(allCalled(both, "o'rell", (name) => [name])).toEqual(["O'Rell"]);
  });
});
