import { agreedDate, awaited, type Battle, holdsUpTurn, isUnsettled, seatsLeft } from "../../engine/battle.ts";
import { lastTurnOf } from "../../engine/calendar.ts";
import { unsubmittedIn } from "../../engine/campaign.ts";
import { ANSWER_HOURS, BATTLE_DAYS, CONFIRM_HOURS, LATE_BATTLE, ruleValue } from "../../engine/house-rules.ts";
import { postponeObstacle } from "../../engine/postpone.ts";
import { takesSeals } from "../../engine/turn.ts";
import { DAY, HOUR } from "../../intake/time/span.ts";
import type { Subject } from "../../render/time/timetable.ts";
import { isBeingFought } from "../combat/of-battle.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import { endDateOf } from "./end-date.ts";

/** Something that the campaign waits for. It follows from the state; only its moment is stored. */
export interface Wait {
  /** Names its row. A new report or a new turn has a new key, and so a new deadline. */
  key: string;
  subject: Subject;
  /** The houses that have yet to act. */
  late: string[];
  /** How long it may take. Orders have none: they follow the referee's schedule. */
  span: number | null;
  /** It falls no earlier, whatever its span. */
  notBefore?: number;
}

export const isVacant = ({ seats }: LoadedCampaign, house: string): boolean =>
  !seats.some((seat) => seat.house === house && (seat.userId !== null || seat.computer));

function orderWaits(loaded: LoadedCampaign): Wait[] {
  const { world } = loaded;
  const { turn, phase } = world.campaign;
  if (!takesSeals(world)) return [];
  const late = unsubmittedIn(world);
  const orders: Wait = { key: `orders ${turn} ${phase}`, subject: { kind: "orders", turn }, late, span: null };
  const onlyEmptySeats =
    late.length > 0 && late.every((house) => isVacant(loaded, house)) && loaded.seats.some(({ userId }) => userId);
  if (!onlyEmptySeats) return [orders];
  return [orders, { key: `vacancy ${turn} ${phase}`, subject: { kind: "vacancy", turn }, late, span: DAY }];
}

function overdueSubject(loaded: LoadedCampaign, battle: Battle): Subject {
  const { campaign } = loaded.world;
  const { ruleset } = loaded.game;
  const { number, status, disputed } = battle;
  // No house rule replaces a battle that has been played, or is being played.
  const isUnplayed = status !== "disputed" && !disputed && !isBeingFought(loaded, number);
  const rule = isUnplayed ? ruleValue(campaign, LATE_BATTLE) : "ask";
  const asked = { kind: "battle", battle: number, calculated: rule === "calculate" } as const;
  const terms = { ...campaign, lastTurn: lastTurnOf(ruleset, campaign), postpones: !!ruleset.battles.postpone };
  return rule === "draw" || (rule === "postpone" && !postponeObstacle(terms, battle))
    ? { ...asked, instead: rule }
    : asked;
}

function battleWaits(loaded: LoadedCampaign, battle: Battle): Wait[] {
  const { campaign } = loaded.world;
  const { number, revision, proposal, postponed } = battle;
  const toPlay = ruleValue(campaign, BATTLE_DAYS) * DAY;
  const at = agreedDate(battle);
  const play: Wait = {
    key: `battle ${number}${postponed ? " again" : ""}`,
    subject: overdueSubject(loaded, battle),
    late: proposal?.kind === "report" ? [] : proposal ? awaited(battle) : seatsLeft(battle),
    span: toPlay,
    // A day to report it in.
    ...(at && { notBefore: at + DAY }),
  };
  // A postponed battle has no deadline until the turn waits for it.
  const plays = holdsUpTurn(battle) ? [play] : [];
  if (at && !proposal) {
    const date: Wait = {
      key: `date ${number} ${at}`,
      subject: { kind: "date", at, of: number },
      late: play.late,
      span: 0,
    };
    // The date's reminder stands for both.
    return [date, ...plays.map((each) => ({ ...each, late: [] }))];
  }
  if (proposal?.kind !== "report") return plays;
  const takesBase = loaded.game.ruleset.battles.takesBase?.(campaign, battle, proposal.outcome) ?? false;
  const report: Wait = {
    key: `report ${number} ${revision}`,
    subject: { kind: "report", battle: number, takesBase },
    late: awaited(battle),
    span: Math.max(ruleValue(campaign, CONFIRM_HOURS) * HOUR, takesBase ? toPlay : 0),
  };
  return [...plays, report];
}

export function waitsOf(loaded: LoadedCampaign): Wait[] {
  const { campaign } = loaded.world;
  if (campaign.phase === "over") return [];
  const choices = campaign.questions
    .filter(({ blocking }) => blocking)
    .map(
      ({ house, id }): Wait => ({
        key: `choice ${id} ${house}`,
        subject: { kind: "choice", house, question: id },
        late: [house],
        span: ruleValue(campaign, ANSWER_HOURS) * HOUR,
      }),
    );
  const battles = campaign.battles.filter(isUnsettled);
  const at = campaign.turn > 0 ? endDateOf(loaded) : undefined;
  const end: Wait[] = at ? [{ key: `end ${at}`, subject: { kind: "end", at }, late: [], span: 0 }] : [];
  return [...end, ...orderWaits(loaded), ...battles.flatMap((battle) => battleWaits(loaded, battle)), ...choices];
}
