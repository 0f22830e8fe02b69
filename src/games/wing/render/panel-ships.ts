import { groupBy } from "../../../engine/lists.ts";
import { fold } from "../../../engine/names.ts";
import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { shipsStep } from "../../../render/panels/ships-step.ts";
import { code } from "../../../render/text.ts";
import { isInstallation } from "../rules/figures.ts";
import { freshName, namesInUse } from "../rules/names.ts";
import type { Order } from "../rules/order.ts";
import type { Ship, Wing } from "../rules/state.ts";
import type { Tables } from "../rules/table-shapes.ts";
import { isAtCarrier, namesOf, statusOf } from "../rules/wing.ts";
import { cash } from "./words.ts";

const NEW_ELEMENTS = ["Red", "Blue", "Green", "Gold", "Silver", "White", "Black", "Grey"];

/** All but the squadrons' own carriers, which keep their crews and their places. */
const craftIn = ({ ships }: Wing): Ship[] =>
  ships.filter((ship) => !ship.free && !ship.destroyed && !isInstallation(ship.type));

function groupStep(wing: Wing, chosen: readonly Ship[]): PanelStep<Order> {
  const ships = namesOf(chosen);
  const taken = namesInUse(wing);
  const element = NEW_ELEMENTS.find((name) => !taken.has(fold(name))) ?? freshName(wing, "Flight");
  const into = (unit: string, description: string): Entry<Order> => ({
    label: `Join ${unit}`,
    description,
    orders: [{ kind: "join", ships, unit }],
  });
  const others = craftIn(wing).filter((ship) => ship.element !== ship.squadron && !chosen.includes(ship));
  return {
    prompt: "Into what?",
    hint: `To choose the name, type ${code(`${ships[0]}: form Talon`)}. Regrouping is done at once, and has no undo.`,
    entries: [
      { label: `Form ${element}`, description: "A new element", orders: [{ kind: "form", ships, element }] },
      ...groupBy(others, (ship) => ship.element).map(([ship]) => into(ship.element, `An element of ${ship.squadron}`)),
      ...wing.squadrons.map(({ name }) => into(name, "A squadron")),
    ],
  };
}

export const regroupStep = (wing: Wing): PanelStep<Order> =>
  shipsStep(craftIn(wing), (label, ships) => ({
    label,
    description: `In ${ships[0]?.element}`,
    next: () => groupStep(wing, ships),
  }));

export function luckStep(wing: Wing, { merchant }: Tables): PanelStep<Order> {
  const roomOf = ({ crew }: Ship): number => (crew ? crew.piloting - crew.luck : 0);
  const amounts = (ships: readonly Ship[]): Entry<Order>[] =>
    Array.from({ length: Math.min(...ships.map(roomOf)) }, (_, at) => at + 1).map((count) => ({
      label: `${count} Luck`,
      description: cash(count * ships.length * merchant.luck),
      orders: ships.map(({ name }) => ({ kind: "outfit", ware: { kind: "luck", ship: name }, count, squadron: null })),
    }));
  return shipsStep(
    craftIn(wing).filter((ship) => roomOf(ship) > 0),
    (label, ships) => ({
      label,
      description: `Piloting ${ships[0]?.crew?.piloting}, Luck ${ships[0]?.crew?.luck}`,
      next: () => ({ prompt: "How much more for each pilot?", entries: amounts(ships) }),
    }),
  );
}

export function crewStep(wing: Wing): PanelStep<Order> {
  const sparesFor = (ship: string): PanelStep<Order> => ({
    prompt: "Which crew?",
    entries: wing.spares.map(({ name, piloting, gunnery }) => ({
      label: name,
      description: `Piloting ${piloting}, Gunnery ${gunnery}`,
      orders: [{ kind: "crew", ship, from: name }],
    })),
  });
  const crewless = wing.ships.filter((ship) => statusOf(ship) === "reserve" && isAtCarrier(wing, ship));
  return {
    prompt: "Crew which ship?",
    hint: "To take a crew from another ship, type `crew Dart 3 from Dart 1`.",
    entries: crewless.map((ship) => ({ label: ship.name, description: ship.class, next: () => sparesFor(ship.name) })),
  };
}
