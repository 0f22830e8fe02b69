import { ClientRefusal, everyComponent } from "../../../src/practice/standin/standin.ts";
import { TestBot } from "../../../src/practice/test-bot.ts";
import { EVERYONE, fillIn, hashOf, PLACES, serviceOptions } from "./layer.ts";

const forgedControl = (id, picks) =>
  picks
    ? { type: 3, custom_id: id, min_values: 0, max_values: 25, options: picks.map((value) => ({ label: "x", value })) }
    : { type: 2, style: 1, label: "x", custom_id: id };

/** The whole bot and the real discord.js client, against the stand-in on loopback. Pictures are drawn and encoded. */
export class Client {
  #fresh = new Map();

  static async open(seed) {
    const { clock, options } = serviceOptions(seed);
    return new Client(await TestBot.open(options), clock);
  }

  constructor(testBot, clock) {
    Object.assign(this, { testBot, clock, service: testBot.service, standIn: testBot.standIn });
    this.channels = new Map(Object.entries(PLACES).map(([name, server]) => [name, this.standIn.channel(server, name)]));
    this.standIn.onMessage((message, change) => {
      if (message.author !== "bot" || message.loading) return;
      if (change === "deleted") this.#fresh.delete(message.id);
      else this.#fresh.set(message.id, message);
    });
  }

  idOf(name) {
    return this.standIn.user(name).id;
  }

  async send(request) {
    const { user, where, wait } = request;
    this.clock.now += wait ?? 1000;
    const replies = [];
    const reply = (shown) => replies.push({ to: user, where, isAnswer: true, shown });
    try {
      await (wait ? this.testBot.bot.tick() : this.#perform(request, reply));
    } catch (error) {
      if (!(error instanceof ClientRefusal)) throw error;
      reply({ content: `⛔ ${error.message}` });
    }
    const messages = [...this.#fresh.values()].map((message) => this.#sentOf(message, request));
    this.#fresh.clear();
    if (this.standIn.violations.length > 0) throw new Error(`Discord would refuse: ${this.standIn.violations}`);
    // Lanes run side by side, so only the order within each is fixed.
    const rank = ({ isAnswer, to, where }) => `${isAnswer ? 0 : 1} ${to} ${where}`;
    return [...replies, ...messages.sort((a, b) => rank(a).localeCompare(rank(b)))];
  }

  close() {
    return this.testBot.close();
  }

  async #perform({ user: name, where, command, options = {}, focused, text, id, picks, typed }, reply) {
    const { standIn, testBot } = this;
    const user = standIn.user(name, { manageServer: where === "away" });
    const channel = this.channels.get(where) ?? standIn.dm(user);
    const given = Object.fromEntries(
      Object.entries(options).map(([key, value]) => [key, value.user ? standIn.user(value.user) : value]),
    );
    if (focused) return reply({ choices: await standIn.autocomplete(user, channel, command, given, focused) });
    if (text !== undefined) return testBot.act(() => standIn.say(user, text));
    if (id === undefined) return testBot.act(() => standIn.command(user, channel, command, given));

    standIn.dismissModal(user);
    await testBot.act(() => standIn.press(user, this.#messageWith(user, channel, id, picks), id, picks));
    const modal = standIn.modalFor(user);
    if (!modal) return undefined;
    reply({ form: { title: modal.title, custom_id: modal.customId, components: modal.components } });
    const fields = modal.fields.map(({ customId }) => customId);
    return testBot.act(() => standIn.submitModal(user, fillIn(fields, typed)));
  }

  /** A user's own client can claim any control, so one that is not on the screen is put there. */
  #messageWith(user, channel, id, picks = undefined) {
    const offers = ({ custom_id, disabled, options = [] }) =>
      custom_id === id && !disabled && (picks ?? []).every((pick) => options.some(({ value }) => value === pick));
    const real = this.standIn
      .messagesSeenBy(user)
      .findLast(({ channelId, components }) => channelId === channel.id && everyComponent(components).some(offers));
    if (real) return real;
    const { messages, world } = this.standIn;
    const blank = messages.blank(world.ids.next(), world.rooms.get(channel.id), "bot");
    const forged = messages.put({ ...blank, components: [{ type: 1, components: [forgedControl(id, picks)] }] });
    this.#fresh.delete(forged.id);
    return forged;
  }

  #sentOf({ audience, channelId, interactionId, content, embeds, components, files, pinged, commandOptions }, request) {
    const to = audience === "public" ? EVERYONE : audience.name;
    const where = [...this.channels].find(([, { id }]) => id === channelId)?.[0] ?? "dm";
    const hashed = files.map(({ name, description, bytes }) => ({ name, alt: description, hash: hashOf(bytes) }));
    const isAnswer = !!interactionId || (request.text !== undefined && to === request.user);
    // Whoever sees an answer can open the options that it was asked with.
    const shown = { content, embeds, components, files: hashed, pinged, commandOptions };
    return { to, where, isAnswer, shown, attached: files };
  }
}
