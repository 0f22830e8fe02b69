import { sealedFace } from "../../engine/dice.ts";
import { required } from "../../engine/lists.ts";
import { findName, sameName } from "../../engine/names.ts";
import { attempt, type Refuse, refuser, unwrap } from "../../engine/refusal.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { takesSeals } from "../../engine/turn.ts";
import { parseHouse } from "../../engine/values.ts";
import { readFleet } from "../../intake/sheet/read.ts";
import { textTable } from "../../intake/table/parse.ts";
import { computerSeated } from "../../render/seats/computers.ts";
import { unseatedRefereePost } from "../../render/seats/posts.ts";
import { saveSeat } from "../../store/people.ts";
import { act, asReferee, decideFor, recordAction, wakeComputers } from "../act.ts";
import { houseToBe } from "../campaigns.ts";
import { sampleFleet, sampleFleets } from "../fleets.ts";
import { type LoadedCampaign, refereeOf, reload } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import type { ComputerRefusal } from "./refusals.ts";
import { disband } from "./teams.ts";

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

function freeName({ world }: LoadedCampaign): string {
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
function giveFleet(loaded: LoadedCampaign, house: string): LoadedCampaign {
  const { game, record } = loaded;
  const samples = sampleFleets(loaded);
  const sample = required(samples[sealedFace(record.secret, 0, `sample ${house}`, 1, samples.length) - 1], "sample");
  const { ships } = unwrap(readFleet(textTable(sampleFleet(loaded, sample)), game.sheet));
  while (ships.length > 1 && !attempt(() => decideFor(loaded, { kind: "fleet", house, ships })).ok) ships.pop();
  return act(loaded, NOBODY, { kind: "fleet", house, ships }).loaded;
}

/** The house that is meant, or `undefined` for a new one. */
function houseMeant({ world: { campaign }, seats }: LoadedCampaign, name: string | undefined): string | undefined {
  if (campaign.turn === 0) return name === undefined ? undefined : findName(campaign.houses, name);
  if (name !== undefined) return parseHouse(campaign, name);
  const vacant = campaign.houses.filter((house) => !seats.some((s) => s.house === house && (s.userId || s.computer)));
  return vacant.length === 1 ? vacant[0] : refuse({ kind: "which-seat", houses: campaign.houses });
}

/** Adds a computer house, or puts the computer in an existing house's seat. Gives that house. */
export function seatComputer(before: LoadedCampaign, caller: Caller, name?: string): string {
  const { service, id, game, world } = before;
  const actor = asReferee(before, caller);
  if (!game.computer) refuse({ kind: "no-computer", game: game.presenter.title });
  if (world.campaign.phase === "over") refuseByRule({ kind: "wrong-phase", phase: "over" });
  const existing = houseMeant(before, name);
  const house = existing ?? houseToBe(before, name ?? freeName(before));
  const old = before.seats.find((seat) => seat.house === house);
  if (old?.computer) refuse({ kind: "already-computer", house });

  return service.commit(() => {
    disband(before, house);
    saveSeat(service.db, { campaignId: id, house, userId: null, userName: null, computer: true, takesDms: false });
    let loaded = reload(before);
    recordAction(loaded, actor, { kind: "computer", house });
    if (existing) announce(loaded, computerSeated(house, old?.userId ?? null));
    else loaded = act(loaded, actor, { kind: "add-house", house }).loaded;
    if (old?.userId && world.campaign.turn > 0 && refereeOf(loaded, old.userId))
      announce(loaded, unseatedRefereePost(old.userId));
    if (world.campaign.turn === 0 && game.ruleset.setup.missing(loaded.world.campaign, house).includes("fleet"))
      loaded = giveFleet(loaded, house);
    // The player who has left knows this turn's orders.
    loaded = takesSeals(loaded.world) ? act(loaded, NOBODY, { kind: "clear", house }).loaded : wakeComputers(loaded);
    if (existing) refreshBoard(loaded);
    return house;
  });
}
