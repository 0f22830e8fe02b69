import { sealedFace } from "../../engine/dice.ts";
import { required } from "../../engine/lists.ts";
import { sameName } from "../../engine/names.ts";
import { attempt, type Refuse, refuser, unwrap } from "../../engine/refusal.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { takesSeals } from "../../engine/turn.ts";
import { parseHouse } from "../../engine/values.ts";
import { readFleet } from "../../intake/sheet/read.ts";
import { textTable } from "../../intake/table/parse.ts";
import { type ComputerRefusal, computerSeated } from "../../render/seats/computers.ts";
import { unseatedRefereePost } from "../../render/seats/posts.ts";
import { saveSeat } from "../../store/people.ts";
import { act, decideFor, recordDeed, wakeComputers } from "../act.ts";
import { type Binder, refereeOf, reopen } from "../binder.ts";
import { houseToBe } from "../campaigns.ts";
import { sampleFleet, sampleFleets } from "../fleets.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import { asReferee } from "../overrides/referee.ts";
import type { Caller } from "../service.ts";

const refuse: Refuse<ComputerRefusal> = refuser("computers");

const STARS = [
  "Vega",
  "Rigel",
  "Altair",
  "Mizar",
  "Deneb",
  "Castor",
  "Spica",
  "Pollux",
  "Hadar",
  "Nashira",
  "Tarazed",
  "Sirius",
];
const NOBODY = { userId: null };

function freeName({ world }: Binder): string {
  const { houses } = world.campaign;
  const names = [
    ...STARS,
    ...houses.map((_, at) => `${STARS[at % STARS.length]} ${2 + Math.floor(at / STARS.length)}`),
  ];
  return required(
    names.find((name) => !houses.some((house) => sameName(house, name))),
    "name",
  );
}

/** A sample drawn in secret, less as many of its last ships as it takes to fit this campaign's budget. */
function giveFleet(binder: Binder, house: string): Binder {
  const { game, record } = binder;
  const samples = sampleFleets(game);
  const sample = required(samples[sealedFace(record.secret, 0, `sample ${house}`, 1, samples.length) - 1], "sample");
  const { ships } = unwrap(readFleet(textTable(sampleFleet(game, sample)), game.sheet));
  while (ships.length > 1 && !attempt(() => decideFor(binder, { kind: "fleet", house, ships })).ok) ships.pop();
  return act(binder, NOBODY, { kind: "fleet", house, ships }).binder;
}

/** The house that is meant, or `undefined` for a new one. */
function houseMeant({ world: { campaign }, seats }: Binder, name: string | undefined): string | undefined {
  if (campaign.turn === 0) return campaign.houses.find((house) => name !== undefined && sameName(house, name));
  if (name !== undefined) return parseHouse(campaign, name);
  const vacant = campaign.houses.filter((house) => !seats.some((s) => s.house === house && (s.userId || s.computer)));
  return vacant.length === 1 ? vacant[0] : refuse({ kind: "which-seat", houses: campaign.houses });
}

/** Adds a computer house, or puts the computer in an existing house's seat. Gives that house. */
export function seatComputer(before: Binder, caller: Caller, name?: string): string {
  const { service, id, game, world } = before;
  const actor = asReferee(before, caller);
  if (!game.computer) refuse({ kind: "no-computer", game: game.voice.title });
  if (world.campaign.phase === "over") refuseByRule({ kind: "wrong-phase", phase: "over" });
  const existing = houseMeant(before, name);
  const house = existing ?? houseToBe(before, name ?? freeName(before));
  const old = before.seats.find((seat) => seat.house === house);
  if (old?.computer) refuse({ kind: "already-computer", house });

  return service.commit(() => {
    saveSeat(service.db, { campaignId: id, house, userId: null, userName: null, computer: true, takesDms: false });
    let binder = reopen(before);
    recordDeed(binder, actor, { kind: "computer", house });
    if (existing) announce(binder, computerSeated(house, old?.userId ?? null));
    else binder = act(binder, actor, { kind: "add-house", house }).binder;
    if (old?.userId && world.campaign.turn > 0 && refereeOf(binder, old.userId))
      announce(binder, unseatedRefereePost(old.userId));
    if (world.campaign.turn === 0 && game.ruleset.lacks(binder.world.campaign, house).includes("fleet"))
      binder = giveFleet(binder, house);
    // The player who has left knows this turn's orders.
    binder = takesSeals(binder.world) ? act(binder, NOBODY, { kind: "clear", house }).binder : wakeComputers(binder);
    if (existing) refreshBoard(binder);
    return house;
  });
}
