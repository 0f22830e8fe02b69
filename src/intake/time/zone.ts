import { FixedOffsetZone } from "luxon";
import { refuse } from "./refusals.ts";

const byWord = <T>(table: [words: string, value: T][]): Map<string, T> =>
  new Map(table.flatMap(([words, value]) => words.split(",").map((word) => [word, value])));

/** People say EST in July too, so these follow the place's summer time. */
const NICKNAMES = byWord([
  ["uk,british,britain,england,scotland", "Europe/London"],
  ["irish,ireland", "Europe/Dublin"],
  ["portuguese,portugal,lisboa,wet,west", "Europe/Lisbon"],
  ["cet,cest,central european,german,germany", "Europe/Berlin"],
  ["french,france", "Europe/Paris"],
  ["spanish,spain", "Europe/Madrid"],
  ["italian,italy", "Europe/Rome"],
  ["eet,eest,eastern european", "Europe/Athens"],
  ["et,est,edt,eastern,us eastern,nyc,boston", "America/New_York"],
  ["ct,us central", "America/Chicago"],
  ["mt,mdt,mountain", "America/Denver"],
  ["pt,pst,pdt,pacific,seattle,san francisco", "America/Los_Angeles"],
  ["india,delhi,new delhi,mumbai", "Asia/Kolkata"],
  ["china,beijing", "Asia/Shanghai"],
  ["jst,japan", "Asia/Tokyo"],
  ["aedt", "Australia/Sydney"],
  ["nz,nzst,nzdt,new zealand", "Pacific/Auckland"],
]);

const AMBIGUOUS = byWord([
  ["cst", ["Chicago", "Mexico City", "Shanghai"]],
  ["cdt", ["Chicago", "Havana"]],
  ["central", ["Chicago", "Berlin", "Adelaide"]],
  ["ist", ["Kolkata", "Dublin", "Jerusalem"]],
  ["bst", ["London", "Dhaka"]],
  ["mst", ["Denver", "Phoenix"]],
  ["ast", ["Halifax", "Puerto Rico", "Riyadh"]],
  ["aest,australia,australian", ["Sydney", "Brisbane", "Perth"]],
  ["us,usa,america,american", ["New York", "Chicago", "Los Angeles"]],
  ["europe,european", ["London", "Berlin", "Athens"]],
]);

const REGIONS = ["Europe", "America", "Asia", "Australia", "Africa", "Pacific", "Atlantic", "Indian"];

const BY_CITY = new Map(
  Intl.supportedValuesOf("timeZone").map((zone) => [zone.replace(/.*\//, "").toLowerCase(), zone]),
);

function knownZone(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

function offsetZone(name: string): string | undefined {
  const match = /^(?:(?:utc|gmt|z)|(?:utc|gmt)? ?([+-]) ?(0?\d|1[0-4])(?::?([0-5]\d))?)$/.exec(name);
  if (!match) return undefined;
  const [, sign, hours = 0, minutes = 0] = match;
  return FixedOffsetZone.instance((sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes))).name;
}

/** The zone that a folded name stands for, as luxon spells it. A name with several meanings is refused. */
export function zoneNamed(name: string): string | undefined {
  const cities = AMBIGUOUS.get(name);
  if (cities) refuse({ kind: "ambiguous-zone", name, cities });
  const known = NICKNAMES.get(name) ?? offsetZone(name);
  if (known) return known;
  const id = name.normalize("NFD").replace(/\p{M}/gu, "").replaceAll(" ", "_");
  if (!/^[a-z][a-z_/-]+$/.test(id)) return undefined;
  return (
    (id.includes("/") ? [id] : REGIONS.map((region) => `${region}/${id}`)).map(knownZone).find(Boolean) ??
    BY_CITY.get(id)
  );
}
