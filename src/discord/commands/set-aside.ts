import { attempt } from "../../engine/refusal.ts";
import { REFEREE_ANSWERS } from "../../render/answers.ts";
import { deletedPost, deleteQuestion } from "../../render/data/posts.ts";
import { CONFIRMED, exportQuestion, rewindQuestion, salvagedPost, setAsideChoices } from "../../render/recovery.ts";
import { eraseAndTell } from "../../service/data/erase.ts";
import {
  refereeOf,
  requireReferee,
  type StoredCampaign,
  seatOf,
  storedCampaign,
} from "../../service/loaded-campaign.ts";
import { contenderOf, declareHindsight } from "../../service/overrides/hindsight.ts";
import {
  exportSetAside,
  noteExport,
  requireRescuer,
  rewindSetAside,
  type Salvaged,
} from "../../service/recovery/salvage.ts";
import { describeSetAside, goodSnapshot } from "../../service/recovery/set-aside.ts";
import { refuse, type ServiceRefusal } from "../../service/refusals.ts";
import { type Answer, type Call, type Command, findCampaign, optionalInteger } from "../command.ts";
import { done } from "./replies.ts";

/** What a command does in its place where its campaign is set aside. */
interface Rescue {
  load?(stored: StoredCampaign, call: Call): Promise<unknown>;
  run(stored: StoredCampaign, call: Call, fetched: unknown): Answer;
}

const isConfirmed = ({ options }: Call): boolean => options.token === CONFIRMED.token;

const choices: Rescue = {
  run(stored, { caller }) {
    const setAside = describeSetAside(stored);
    return caller.managesServer || refereeOf(stored, caller.userId)
      ? setAsideChoices(setAside)
      : refuse({ kind: "set-aside", id: stored.id, name: setAside.name });
  },
};

const RESCUES: Record<string, Rescue> = {
  status: choices,
  "ref rewind menu": choices,
  "ref rewind": {
    run(stored, call) {
      requireRescuer(stored, call.caller);
      const turn = optionalInteger(call, "turn");
      const setAside = describeSetAside(stored);
      if (turn === undefined || !goodSnapshot(stored, turn)) return setAsideChoices(setAside);
      const house = contenderOf(stored, call.caller);
      if (!isConfirmed(call)) return rewindQuestion(setAside.name, setAside.stamp, turn, house);
      const rewound = rewindSetAside(stored, call.caller, turn);
      if (house) declareHindsight(rewound, call.caller, house);
      return done(rewound, call, REFEREE_ANSWERS.rewound(turn, false));
    },
  },
  "campaign export": {
    async load(stored, call) {
      requireReferee(stored, call.caller);
      return seatOf(stored, call.caller.userId) && !isConfirmed(call) ? undefined : exportSetAside(stored, call.caller);
    },
    run(stored, { caller }, salvaged: Salvaged | undefined) {
      const { name, stamp } = describeSetAside(stored);
      if (!salvaged) return exportQuestion(name, stamp);
      noteExport(stored, caller);
      return salvagedPost(name, salvaged.file, salvaged.turn);
    },
  },
  "campaign delete": {
    run(stored, { caller }) {
      requireRescuer(stored, caller);
      const { name, stamp } = describeSetAside(stored);
      return deleteQuestion(name, stamp);
    },
  },
  "campaign erase": {
    run(stored, { caller }) {
      requireRescuer(stored, caller);
      return deletedPost(eraseAndTell(stored, caller));
    },
  },
};

function setAsideIn(call: Call, { name }: Command): StoredCampaign | undefined {
  const found = attempt(() => findCampaign(call, name !== "status" && name !== "campaign export"));
  const refusal = found.ok ? undefined : (found.refusal as unknown as ServiceRefusal);
  return refusal?.kind === "set-aside" ? storedCampaign(call.service, refusal.id) : undefined;
}

/** Lets the few commands that can do so work on a campaign that does not load. Every other one is refused there. */
export function withRescue(command: Command): Command {
  const rescue = RESCUES[command.name];
  if (!rescue) return command;
  const rescued: Command<{ id?: number | undefined; fetched?: unknown }> = {
    ...command,
    async load(call) {
      const stored = setAsideIn(call, command);
      return { id: stored?.id, fetched: await (stored ? rescue.load?.(stored, call) : command.load?.(call)) };
    },
    run(call, { id, fetched } = {}) {
      if (id === undefined) return command.run(call, fetched);
      const stored = setAsideIn(call, command);
      return stored?.id === id ? rescue.run(stored, call, fetched) : refuse({ kind: "spent-button" });
    },
  };
  return rescued;
}
