import { bold, code, count, figure, names, plain, quoted } from "../../../render/text.ts";
import type { Wording } from "../../../render/wording.ts";
import type { CustomRefusal } from "../rules/refusals.ts";
import { cash, counted, many, one, some } from "./words.ts";

const pick = (items: readonly string[], otherwise = "."): string =>
  items.length > 0 ? `: pick ${some(items, "or")}.` : otherwise;

export const CUSTOM_REFUSALS: Wording<CustomRefusal> = {
  "no-such-place": ({ text, near, words }) =>
    `There is no ${one(words.place)} called ${quoted(text)}. ${near.length > 0 ? `Did you mean ${names(near, "or")}?` : "`/map` shows them all."}`,
  "no-such-force": ({ name, forces, words }) => `You have no ${one(words.force)} called ${quoted(name)}${pick(forces)}`,
  "no-such-unit": ({ name, words }) =>
    `You have no ${one(words.unit)} called ${quoted(name)}: \`/fleet show\` lists yours.`,
  "no-such-feature": ({ name, features }) => `This campaign has no feature called ${quoted(name)}${pick(features)}`,
  "not-for-sale": ({ name, wares }) =>
    `${quoted(name)} cannot be built${pick(wares, ": this campaign has no price list.")}`,
  "not-under-forces": ({ what, forces, words }) => {
    if (what === "attack")
      return `Here you attack by moving there with one of your ${many(words.force)}, as in ${code(`${forces === "banners" ? "Banner 1" : "Alpha"}: move …`)}.`;
    const why =
      forces === "none"
        ? `Nothing stands on this campaign's map`
        : `This campaign's ${many(words.force)} have no roster`;
    return `${why}, so ${{ sheet: "it takes no sheet", form: "there is nothing to form", repair: "there is nothing to repair" }[what]}. You pick what to field for each battle.`;
  },
  "not-a-home": ({ place, free }) => `${bold(place)} cannot be a home${pick(free)}`,
  "home-taken": ({ place, free }) => `Another house has ${bold(place)} for its home${pick(free)}`,
  "home-is-set": () => "The campaign has started, so your home is settled. The referee can change it with `/ref set`.",
  "map-full": ({ most }) =>
    `This map has room for ${count(most, "house")} at most. The referee can load a larger one with \`/ref tables\`.`,
  "no-price": ({ unit, class: kind, classes }) =>
    `${bold(unit)} has no points, and the price list has no class ${quoted(kind)}. Give it \`points\`${classes.length > 0 ? `, or the class ${some(classes, "or")}` : ""}.`,
  "over-budget": ({ points, most }) =>
    `That comes to ${count(points, "point")}, and the limit is ${figure(most)}: take off ${figure(points - most)}.`,
  "name-taken": ({ name, words }) =>
    `There is already one of your ${many(words.unit)} called ${bold(name)}: pick another name.`,
  "too-many-units": ({ most, words }) => `A house can have ${counted(most, words.unit)} at most.`,
  held: ({ force, battle }) =>
    `${bold(force)} is held by battle ${battle}, until the end of the turn in which that is settled.`,
  "part-of-force": ({ units, force, words }) =>
    `${some(units)} ${units.length > 1 ? "are" : "is"} only part of ${bold(force)}. Give the order to the whole ${one(words.force)}, or split it first: ${code(`${units.slice(0, 3).join(", ")}: form Outriders`)}.`,
  apart: ({ force, places, words }) =>
    `To form ${bold(force)}, all must stand in one ${one(words.place)}, but they are in ${names(places)}. Move them together first.`,
  stacked: ({ place, most, words }) =>
    `A house may have ${counted(most, words.force)} at most in ${bold(place)}. Move one away first.`,
  blocked: ({ place }) => `${bold(place)} is blocked: nothing can enter it.`,
  "no-route": ({ from, to }) => `You know of no way from ${bold(from)} to ${bold(to)}.`,
  "not-yours": ({ place, words }) =>
    `${bold(place)} is not yours. That can be done only in one of your own ${many(words.place)}.`,
  "lacks-feature": ({ to, place, feature, places, words }) =>
    `${bold(place)} has no ${plain(feature)}, which it takes to ${to} ${many(words.unit)}. ${places.length > 0 ? `You have one in ${some(places)}.` : "You have none yet."}`,
  "already-built": ({ place, feature }) => `${bold(place)} has its ${plain(feature)} already.`,
  "feature-is-single": ({ feature, words }) =>
    `Each ${one(words.place)} takes one ${plain(feature)}, which joins nothing: write ${code(`build ${feature} at …`)}.`,
  "cannot-afford": ({ cost, money, words }) =>
    `This turn's orders would cost ${cash(cost, words)}, and you have ${cash(money, words)} to spend. Buy less, or take a purchase back with \`build 0 …\`.`,
  "cannot-claim": ({ force, words }) =>
    `${bold(force)} has no ${one(words.unit)} of a class that takes ${many(words.place)}. Send one with it.`,
  "allys-place": ({ place, ally }) =>
    `${bold(place)} belongs to your ally ${bold(ally)}. To turn on it, add ${code(`break with ${ally}`)}.`,
  "razing-is-permanent": () => "In this campaign, what is razed stays razed. To mend damage, use `repair`.",
  "not-razed": ({ place }) => `${bold(place)} is not razed, so there is nothing to recover.`,
  "own-place": ({ place }) => `${bold(place)} is yours already.`,
  "not-linked": ({ place, words }) =>
    `${bold(place)} is not linked to any of your ${many(words.place)}, so you cannot attack it yet.`,
  "too-many-attacks": ({ most, places }) =>
    `You may make ${count(most, "attack")} a turn.${places.length > 0 ? ` To make this one instead, add ${code(`call off ${places.at(-1)}`)}.` : ""}`,
  "nothing-to-take-back": ({ what }) => `${code(what)} takes back an order that you have not given.`,
  "note-too-long": ({ most }) => `A note can have ${count(most, "character")} at most: shorten it, or send two.`,
  "too-many-notes": ({ most }) => `You can send ${count(most, "note")} a turn at most.`,
  "forces-are-set": () => "The rule `forces` cannot change once the campaign has started.",
  "in-use": ({ places, classes, features, finds, grades, words }) =>
    [
      "That file drops what is still in use, so nothing has changed. Put these back, or first clear them with `/ref set`.",
      ...[
        [many(words.place), places] as const,
        ["classes", classes] as const,
        ["features", features] as const,
        ["finds", finds] as const,
        ["results", grades] as const,
      ]
        .filter(([, lost]) => lost.length > 0)
        .map(([what, lost]) => `Missing ${what}: ${some(lost)}.`),
    ].join("\n"),
  "no-hull": ({ unit }) => `${bold(unit)} has no hull, so it is either whole or destroyed: set its \`status\` instead.`,
  "no-place-yet": ({ words }) =>
    `That house has no ${one(words.place)} for it to stand in: set its \`home\`, or wait for the start.`,
};
