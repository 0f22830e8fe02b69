import { COMMANDS, commandNamed, formNamed } from "../../../src/discord/commands/index.ts";
import { modalOf } from "../../../src/discord/components.ts";
import { explain } from "../../../src/discord/explain.ts";
import { formFor } from "../../../src/discord/forms.ts";
import { handleRequest } from "../../../src/discord/interactions.ts";
import { parseTarget } from "../../../src/discord/links.ts";
import { paginate } from "../../../src/discord/pages.ts";
import { attempt } from "../../../src/engine/refusal.ts";
import { idOfName } from "../../../src/practice/standin/ids.ts";
import { skipPicture } from "../../../src/practice/test-bot.ts";
import { Outbox, postsOf } from "../../../src/service/mail/delivery.ts";
import { withOdds } from "../../../src/service/odds.ts";
import { Service } from "../../../src/service/service.ts";
import { tick } from "../../../src/service/time/tick.ts";
import { IS_BULK } from "../runs.ts";
import { EVERYONE, fillIn, hashOf, PLACES, placeOf, serviceOptions } from "./layer.ts";

// Pictures are drawn from the notices that a command answers with, which `carryOut` has already put into words.
let notices = [];
for (const command of COMMANDS) {
  const { run } = command;
  command.run = (call, loaded) => {
    const answer = run(call, loaded);
    notices = [answer].flat().filter((part) => "kind" in part);
    return answer;
  };
}

/** The command handlers, the service and the outbox, with no client. A picture's scene stands in for its bytes. */
export class Handlers {
  /** It can send a request again under the same id, as Discord may after an outage. */
  repeats = true;
  #names = new Map();
  #requests = 0;
  #lanes = new Set();

  static async open(seed) {
    return new Handlers(seed);
  }

  constructor(seed) {
    const { clock, options } = serviceOptions(seed);
    this.clock = clock;
    // The chronicle's maps would cost more than all the rest of a campaign.
    this.service = new Service({ ...options, skipPicture: IS_BULK ? undefined : skipPicture });
    this.outbox = new Outbox(this.service);
    this.service.onMail = (lanes) => {
      for (const lane of lanes.keys()) this.#lanes.add(lane);
    };
  }

  idOf(name) {
    const id = idOfName("user", name);
    this.#names.set(id, name);
    return id;
  }

  async send(request) {
    this.clock.now += request.wait ?? 1000;
    if (request.wait) await tick(this.service);
    return [...(request.wait ? [] : await this.#answer(request)), ...(await this.#mail())];
  }

  async close() {
    this.service.close();
  }

  #call({ user, where, isAgain }, given = {}, stamp = undefined) {
    const caller = {
      requestId: String(isAgain ? this.#requests : ++this.#requests),
      userId: this.idOf(user),
      userName: user,
      at: this.clock.now,
      place: placeOf(where),
      managesServer: where === "away",
    };
    const call = { service: this.service, caller, options: {}, users: [], lacking: [], stamp };
    for (const [name, value] of Object.entries(given)) {
      if (value.bytes) call[name === "photo" ? "picture" : "file"] = value;
      else call.options[name] = value.user ? this.idOf(value.user) : value;
      if (value.user) call.users.push({ id: this.idOf(value.user), name: value.user, isBot: false });
    }
    return call;
  }

  async #answer(request) {
    const { user, where, command, options, focused, text, id, picks } = request;
    const reply = (shown) => ({ to: user, where, isAnswer: true, shown });
    if (focused) {
      const { suggest } = commandNamed(command).options.find(({ name }) => name === focused);
      // All of them, before they are filtered by what was typed.
      return [reply({ choices: attempt(() => suggest(this.#call(request, options))).value ?? [] })];
    }
    if (text !== undefined) return this.#run(request, "message", this.#call(request, { text }));
    if (id === undefined) return this.#run(request, command, this.#call(request, options));

    const target = parseTarget(id);
    const picked = picks && target?.fills ? { [target.fills]: picks.join(",") } : {};
    const call = this.#call(request, { ...target?.options, ...picked }, target?.stamp);
    const opener = formNamed(target?.command ?? "");
    if (!opener) return this.#run(request, target?.command ?? "", call);
    let form = null;
    try {
      form = formFor(opener, call);
    } catch (error) {
      return this.#pages([explain(call, undefined, error)], [], { to: user, where, isAnswer: true });
    }
    const typed = fillIn(
      form.fields.map(({ name }) => name),
      request.typed,
    );
    const sent = await this.#run(request, form.command, this.#call(request, { ...form.options, ...typed }, form.stamp));
    return [reply({ form: modalOf(form) }), ...sent];
  }

  async #run({ user, where }, name, call) {
    notices = [];
    const { posts, refused } = await handleRequest({ service: this.service }, { name, call, inPlace: false });
    const isPublic = where !== "dm" && !refused && commandNamed(name)?.isPublic;
    return this.#pages(posts, refused ? [] : notices, { to: isPublic ? EVERYONE : user, where, isAnswer: true });
  }

  async #pages(posts, sources, address) {
    const sent = [];
    for (const { files, ...page } of (await withOdds(posts)).flatMap(paginate)) {
      const read = async ({ name, alt, draw }) => (alt ? { name, alt } : { name, bytes: await draw() });
      const attached = await Promise.all(files.map(read));
      const shown = {
        ...page,
        files: attached.map(({ bytes, ...file }) => ({ ...file, hash: bytes && hashOf(bytes) })),
      };
      sent.push({ ...address, shown, attached });
    }
    // The dice's hash travels with all news, and is shown only at the start.
    if (sent[0]) sent[0].shown.scenes = sources.map(({ seal: _, ...notice }) => notice);
    return sent;
  }

  async #mail() {
    const sent = [];
    if (this.#lanes.size === 0) return sent;
    for (const lane of [...this.#lanes].sort()) {
      for (let letter = this.outbox.next(lane, false); letter; letter = this.outbox.next(lane, false)) {
        const { address, notice } = letter;
        if (notice.kind === "chronicle") {
          await this.outbox.writeChronicle(letter.id, notice.scene.stamp.campaign);
          continue;
        }
        const where = Object.keys(PLACES).find((name) => placeOf(name).channelId === address.channelId);
        const to =
          address.to === "user" ? { to: this.#names.get(address.userId), where: "dm" } : { to: EVERYONE, where };
        sent.push(...(await this.#pages(postsOf(notice), notice.kind === "post" ? [] : [notice], to)));
        this.outbox.markDelivered(letter, null);
      }
    }
    this.#lanes.clear();
    this.outbox.flush();
    return sent;
  }
}
