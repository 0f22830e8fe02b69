import { isUnsettled } from "../../engine/battle.ts";
import type { World } from "../../engine/campaign.ts";
import { type Action, decide } from "../../engine/decide.ts";
import { type AddressedEvent, mayHear } from "../../engine/events.ts";
import { attempt } from "../../engine/refusal.ts";
import { REFEREE, seat } from "../../engine/view.ts";
import { passagesOf } from "../../render/passages.ts";
import { unpackJson } from "../../store/packing.ts";
import { saveSeat } from "../../store/people.ts";
import { noticesInOutbox } from "../../store/transfer/history.ts";
import { act, diceSourceOf } from "../act.ts";
import { type LoadedCampaign, parseWorld, reload, viewFor } from "../loaded-campaign.ts";
import type { Notice } from "../mail/notice.ts";
import { describeFor, loggedFor } from "../overrides/log.ts";
import type { Caller, Service } from "../service.ts";
import type { Archive } from "./archive.ts";
import { importCampaign } from "./import.ts";

const PLACE = { guildId: "1", channelId: "1" };

const standIn = (number: number): Caller => ({
  requestId: "1",
  userId: String(number),
  userName: "trial",
  at: Date.now(),
  place: PLACE,
  managesServer: false,
});

export interface Trial {
  loaded: LoadedCampaign;
  referee: Caller;
  /** One in every seat, so that every house's messages are made. */
  players: Caller[];
  onlooker: Caller;
}

/** Imports the archive into a scratch service. */
export function openTrial(service: Service, archive: Archive): Trial {
  const referee = standIn(1);
  const imported = importCampaign(service, referee, {
    ...archive,
    seats: archive.seats.filter(({ slot }) => slot === 0).map((seat) => ({ ...seat, userId: null })),
  });
  const players = imported.seats.map((seat, at) => {
    const player = standIn(at + 3);
    saveSeat(service.db, { ...seat, userId: player.userId, computer: false, takesDms: true });
    return player;
  });
  return { loaded: reload(imported), referee, players, onlooker: standIn(2) };
}

/** What a referee would do to move the campaign on. */
function nextPush({ campaign }: World): Action {
  const battle = campaign.battles.find(isUnsettled);
  if (!battle) return { kind: campaign.turn === 0 ? "start" : "reveal" };
  return { kind: battle.proposal ? "confirm" : "auto", battle: battle.number, by: null };
}

/** Far enough for what is rolled or ordered now to fall due. */
const TURNS_AHEAD = 4;
const MOST_PUSHES = 100;

/** Plays some turns, until the rules refuse. Gives every message that this sends. */
export function playOn({ loaded: start, referee }: Trial): Notice[] {
  const lastTurn = start.world.campaign.turn + TURNS_AHEAD;
  let loaded = start;
  for (let push = 0; push < MOST_PUSHES && loaded.world.campaign.turn < lastTurn; push++) {
    if (!attempt(() => act(loaded, referee, nextPush(loaded.world))).ok) break;
    loaded = reload(loaded);
  }
  attempt(() => act(loaded, referee, { kind: "end" }));
  return noticesInOutbox(start.service.db) as Notice[];
}

/** Words every entry of the log, and every event as each of its readers' reports would. */
export function wordHistory({ loaded, referee }: Trial, { events }: Archive): void {
  for (const entry of loggedFor(loaded, referee, { only: undefined, house: undefined }).listed)
    describeFor(loaded, REFEREE, entry, null);
  const readers = [REFEREE, ...loaded.world.campaign.houses.map(seat)].map((viewer) => viewFor(loaded, viewer));
  for (const row of events)
    for (const { audience, event } of JSON.parse(row.events) as AddressedEvent[])
      for (const view of readers.filter(({ viewer }) => mayHear(viewer, audience)))
        passagesOf(event, view, loaded.game.presenter, null);
}

/** A rewind seldom goes further, and one to a turn that then fails can be undone. */
const SNAPSHOTS_PLAYED = 3;

/** The newest snapshots must be able to play out their turns. */
export function replaySnapshots({ loaded }: Trial, { snapshots }: Archive): void {
  const diceSource = diceSourceOf(loaded);
  for (const snapshot of snapshots.slice(-SNAPSHOTS_PLAYED)) {
    let world = parseWorld(loaded.game, unpackJson(snapshot.world));
    for (let push = 0; push < MOST_PUSHES && world.campaign.turn === snapshot.turn; push++) {
      const result = decide(loaded.game.ruleset, world, nextPush(world), diceSource);
      if (!result.ok) break;
      world = result.value.world;
    }
  }
}
