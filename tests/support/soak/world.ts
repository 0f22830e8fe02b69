import pino from "pino";
import { attempt } from "../../../src/engine/refusal.ts";
import { log } from "../../../src/platform/log.ts";
import { isRefusalText } from "../../../src/render/refusals/post.ts";
import { loadCampaign } from "../../../src/service/loaded-campaign.ts";
import { Rows } from "./rows.ts";

/** The campaign under test is the first to be opened. */
export const CAMPAIGN = 1;

/** Gives the lines that are logged meanwhile, as they would be written but for their time. */
export async function logOf(work) {
  const lines = [];
  const stream = log[pino.symbols.streamSym];
  log[pino.symbols.streamSym] = { write: (line) => lines.push(line.replace(/"time":\d+,/, "")) };
  try {
    await work();
  } finally {
    log[pino.symbols.streamSym] = stream;
  }
  return lines;
}

/** One bot with its database, behind either layer. */
export class World {
  constructor(layer) {
    this.layer = layer;
    this.rows = new Rows(layer.service);
  }

  /** Absent before the campaign is opened, and once it is deleted. */
  get loaded() {
    return attempt(() => loadCampaign(this.layer.service, CAMPAIGN)).value;
  }

  /** Everything that came of one request. */
  async take(request) {
    const before = this.loaded;
    let sent = [];
    const logged = await logOf(async () => {
      const mend = request.breaks && breakViews(before.game.ruleset);
      sent = await this.layer.send(request).finally(() => mend?.());
    });
    const isRefused = sent.some(({ isAnswer, shown }) => isAnswer && isRefusalText(shown.content ?? ""));
    const userId = request.user && this.layer.idOf(request.user);
    return { request, userId, before, after: this.loaded, sent, logged, isRefused, changes: this.rows.changes() };
  }
}

/** A sound bot logs nothing, so a fault is put in: an error that quotes every secret, as a library's might. */
function breakViews(ruleset) {
  const { view } = ruleset;
  ruleset.view = ({ campaign, drafts }) => {
    const secrets = JSON.stringify([drafts, campaign]);
    throw Object.assign(new Error(`${secrets}\n    at ${secrets}:1:1`, { cause: secrets }), { requestBody: secrets });
  };
  return () => {
    ruleset.view = view;
  };
}
