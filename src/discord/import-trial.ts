import { isUnsettled } from "../engine/battle.ts";
import { attempt } from "../engine/refusal.ts";
import type { Options, Post } from "../render/post.ts";
import type { Archive } from "../service/data/archive.ts";
import { readArchive } from "../service/data/read.ts";
import { refuse } from "../service/data/refusals.ts";
import { openTrial, playOn, replaySnapshots, wordHistory } from "../service/data/trial.ts";
import { postsOf } from "../service/mail/delivery.ts";
import type { Notice } from "../service/mail/notice.ts";
import { type Caller, IN_MEMORY, Service } from "../service/service.ts";
import { commandNamed } from "./commands/index.ts";
import { type Page, paginate } from "./pages.ts";

/** Between them, these show every part of a campaign's present. */
const LOOKS = ["status", "help", "map", "orders", "fleet show", "report", "ref show", "ref desk"];

const pagesOf = (answer: Post | Notice): Page[] => ("kind" in answer ? postsOf(answer) : [answer]).flatMap(paginate);

/** Gets the pages whose pictures are worth drawing, early, so that this can go on beside the rest. */
type OnPictured = (pages: Page[], archive: Archive) => void;

function tryOut(service: Service, archive: Archive, onPictured: OnPictured): void {
  const trial = openTrial(service, archive);
  const { referee, players, onlooker } = trial;
  const { battles } = archive.world.campaign;
  function ask(caller: Caller, name: string, options: Options = {}): Page[] {
    const call = { service, caller, options, users: [], lacking: [] };
    const answer = attempt(() => commandNamed(name)?.run(call, undefined) ?? []);
    return answer.ok ? [answer.value].flat().flatMap(pagesOf) : [];
  }

  onPictured([...ask(referee, "map"), ...ask(referee, "standings")], archive);
  for (const caller of [referee, onlooker, ...players]) {
    for (const name of LOOKS) ask(caller, name);
    for (const { number } of battles.filter(isUnsettled)) ask(caller, "battle show", { battle: number });
  }
  ask(referee, "ref log");
  ask(referee, "ledger");
  wordHistory(trial, archive);
  replaySnapshots(trial, archive);
  for (const notice of playOn(trial)) pagesOf(notice);
}

/**
 * Reads an export, and uses it on a scratch database as its players would: every look, every event for each of its
 * readers, and some turns more. What would fail later fails here.
 */
export function tryExport(bytes: Buffer, onPictured: OnPictured = () => {}): { archive: Archive } {
  const archive = readArchive(bytes);
  const service = new Service({ databasePath: IN_MEMORY });
  try {
    tryOut(service, archive, onPictured);
    return { archive };
  } catch {
    return refuse({ kind: "unplayable" });
  } finally {
    service.close();
  }
}
