import { holdsUpTurn } from "../engine/battle.ts";
import type { Phase } from "../engine/campaign.ts";
import type { Missing } from "../engine/ruleset.ts";
import { awaitedHouses } from "../engine/waiting.ts";
import type { Worded } from "../engine/words.ts";
import { inClubWords } from "./club-words.ts";
import type { Button, Stamp } from "./post.ts";
import { waitingBattleButtons } from "./postponing.ts";
import type { Presenter } from "./presenter.ts";
import { ownHouse, type Scene } from "./scene.ts";
import { code, count, names } from "./text.ts";
import { waitsForDeadline } from "./time/calendar.ts";

/** What ends every message: the next thing to do, in words and as buttons. */
export interface NextStep {
  line: string;
  buttons: Button[];
}

/** As much of a seat's situation as a receipt holds. */
export interface Footing extends Worded {
  phase: Phase;
  turn: number;
  lacks: Missing[];
  submitted: boolean;
  waitingFor: string[];
  waitsForDeadline?: boolean;
}

const MOST_NAMED = 2;

const next = (line: string, ...buttons: Button[]): NextStep => ({ line: `➡️ ${line}`, buttons });

export function seatStep(footing: Footing, campaign: Stamp, presenter: Presenter): NextStep {
  const { phase, turn, lacks, submitted, waitingFor, waitsForDeadline: waits, words } = footing;
  const stamp = { ...campaign, turn };
  const status: Button = { label: "Status", command: "status", stamp: campaign };
  const map: Button = { label: "Map", command: "map", stamp: campaign };
  const pad = (label: string): Button[] =>
    presenter.live ? [{ label, command: "pad", stamp: campaign, style: "primary" }] : [];
  const refit: Button[] =
    turn === 0 && !words?.takesNoSheet
      ? [{ label: inClubWords(footing, "Change fleet"), command: "panel fleet", stamp }]
      : [];
  if (phase === "over") return next("The campaign is over. `/report` still shows any turn.", map);
  if (lacks.includes("fleet")) {
    return next(
      inClubWords(footing, "Send me your fleet sheet by DM, as a file or pasted, or take a sample fleet."),
      { label: inClubWords(footing, "Sample fleet"), command: "fleet sample", stamp, style: "primary" },
      { label: inClubWords(footing, "Build a fleet"), command: "panel fleet", stamp },
      { label: "Sheet template", command: "fleet template", stamp },
    );
  }
  if (lacks.includes("place")) {
    return next(
      presenter.place.prompt,
      { label: `Choose ${presenter.place.word}`, command: "orders", stamp, style: "primary" },
      ...refit,
      map,
    );
  }
  if (turn === 0)
    return next(
      "You are ready. The referee starts the campaign when every house is.",
      ...pad("Deploy"),
      ...(presenter.outfitting ? [{ label: presenter.outfitting, command: "orders", stamp }] : []),
      ...refit,
      status,
      map,
    );
  if (phase === "battles") return next("Orders open again when this turn's battles are done.", status);
  if (!submitted) {
    return next(
      turn > 1
        ? "Give your orders, then submit them."
        : `Give your orders, then submit them. They stay secret until ${waits ? "the deadline" : "every house has"}.`,
      ...pad("My pad"),
      { label: "Give orders", command: "orders", stamp, style: "primary" },
      { label: "Submit", command: "submit", stamp, style: "success" },
      map,
    );
  }
  if (waits)
    return next(
      "Sealed until the deadline. You can change them until then.",
      { label: "Unsubmit", command: "unsubmit", stamp },
      map,
    );
  if (waitingFor.length === 0) return next("Yours were the last: see the channel.");
  // The status message names them all.
  const others = waitingFor.length > MOST_NAMED ? count(waitingFor.length, "house") : names(waitingFor);
  return next(`Sealed. Waiting for ${others}.`, { label: "Unsubmit", command: "unsubmit", stamp }, map);
}

function battleStep({ view, stamp }: Scene, house: string): NextStep | undefined {
  const own = view.battles.filter((battle) => holdsUpTurn(battle) && battle.houses.includes(house));
  if (view.deciding.includes(house)) {
    return next("The turn waits for your answer.", { label: "Answer", command: "choose", stamp, style: "primary" });
  }
  if (own.length === 0) return undefined;
  const buttons = own.slice(0, 5).map(({ number }): Button => {
    return { label: `Battle ${number}`, command: "battle show", options: { battle: number }, stamp, style: "primary" };
  });
  return next(`Play and report your ${own.length > 1 ? "battles" : "battle"}, or ask to calculate.`, ...buttons);
}

function onlookerStep({ view, stamp }: Scene): NextStep {
  const waiting = names(awaitedHouses(view)) || "the deadline";
  if (view.phase === "over") return next("The campaign is over. `/campaign new` opens another in this channel.");
  if (view.viewer.kind !== "referee") {
    const join: Button = { label: "Join", command: "join form", stamp, style: "primary" };
    return view.turn === 0
      ? next("Take a house to play.", join)
      : next(`Waiting for ${waiting}. To play, ask the referee for a seat.`);
  }
  if (view.turn === 0) {
    const start: Button = { label: "Start campaign", command: "campaign start", stamp, style: "success" };
    return next(`Players join with ${code("/join")}, and you may too. Start when every house is ready.`, start);
  }
  const override = view.phase === "battles" && view.battles.some(holdsUpTurn) ? "/battle report" : "/ref reveal";
  return next(`Waiting for ${waiting}. ${code(override)} moves things on without them.`);
}

export function nextStep(scene: Scene, presenter: Presenter): NextStep {
  const { view } = scene;
  const own = view.houses.find(({ name }) => name === ownHouse(view));
  if (!own) return onlookerStep(scene);
  const footing = {
    ...own,
    words: view.words,
    phase: view.phase,
    turn: view.turn,
    waitingFor: awaitedHouses(view),
    waitsForDeadline: waitsForDeadline(view, scene.timetable),
  };
  const step = (view.phase === "battles" && battleStep(scene, own.name)) || seatStep(footing, scene.stamp, presenter);
  // A postponed battle can leave a choice while orders are open.
  const isAsked = view.phase === "orders" && view.deciding.includes(own.name);
  const answer: Button[] = isAsked ? [{ label: "Answer", command: "choose", stamp: scene.stamp }] : [];
  return { ...step, buttons: [...step.buttons, ...answer, ...waitingBattleButtons(scene)].slice(0, 5) };
}
