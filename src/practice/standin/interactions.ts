import { randomBytes } from "node:crypto";
import { z } from "zod";
import { choices, suits } from "./command-limits.ts";
import { distinct, type ModalBody, modalBody } from "./component-limits.ts";
import { ApiError, demand, parseBody } from "./errors.ts";
import { type Gateway, INTENT } from "./gateway.ts";
import { FLAG, MAX_FILE_BYTES, messageBody } from "./message-limits.ts";
import type { Cause, Draft, Messages } from "./messages.ts";
import type { Acted, Choice, Message, Modal, ModalField, Room, User } from "./model.ts";
import type { Wire } from "./wire.ts";
import { BOT, type World } from "./world.ts";

export const KIND = { command: 2, component: 3, autocomplete: 4, modal: 5 } as const;
const ACK_DEADLINE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

const callbackBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal([4, 5, 6, 7]), data: messageBody.nullish() }),
  z.object({ type: z.literal(8), data: z.object({ choices }) }),
  z.object({ type: z.literal(9), data: modalBody }),
]);
type Callback = z.infer<typeof callbackBody>;

export interface Opening {
  readonly id: string;
  readonly type: (typeof KIND)[keyof typeof KIND];
  readonly user: User;
  readonly room: Room;
  /** The message whose button or menu began this. */
  readonly sourceId?: string | undefined;
  readonly command?: string;
  readonly commandOptions?: string[];
  /** The type of the option that is being completed. */
  readonly focusedType?: number;
}

export interface Interaction extends Opening {
  readonly openedAt: number;
  readonly timer: NodeJS.Timeout;
  readonly settle: (acknowledged: boolean) => void;
  state: "waiting" | "lapsed" | "acknowledged";
  originalId?: string | undefined;
  choices?: Choice[];
}

function fieldsOf({ components }: ModalBody): ModalField[] {
  return components.flatMap((it): ModalField[] => {
    if (it.type === 10) return [];
    if (it.type === 1)
      return it.components.map((input) => ({ customId: input.custom_id, label: input.label ?? "", input }));
    return [
      {
        customId: it.component.custom_id,
        label: it.label,
        description: it.description ?? undefined,
        input: it.component,
      },
    ];
  });
}

function causeOf({ id, type, user, command, commandOptions }: Interaction): Cause {
  return { interactionId: id, interactionType: type, caller: user, command, commandOptions };
}

/** An interaction from its dispatch, through its one acknowledgement, until its token expires. */
export class Interactions {
  /** The modal that each user has open, by user id. */
  readonly modals = new Map<string, { modal: Modal; from: Opening }>();
  private readonly byToken = new Map<string, Interaction>();

  constructor(
    private readonly world: World,
    private readonly messages: Messages,
    private readonly wire: Wire,
    private readonly gateway: Gateway,
  ) {}

  open(opening: Opening, data: object): { acted: Acted; interaction: Interaction } {
    this.forgetExpired();
    const token = `${opening.id}.${randomBytes(16).toString("hex")}`;
    const began = performance.now();
    let settle: Interaction["settle"] = () => {};
    const acknowledged = new Promise<number>((resolve, reject) => {
      settle = (inTime) => {
        clearTimeout(interaction.timer);
        interaction.state = inTime ? "acknowledged" : "lapsed";
        if (inTime) resolve(performance.now() - began);
        else reject(new Error("The application did not respond within 3 seconds."));
      };
    });
    acknowledged.catch(() => {});
    const timer = setTimeout(settle, ACK_DEADLINE_MS, false);
    const interaction: Interaction = { ...opening, openedAt: this.world.now(), timer, settle, state: "waiting" };
    this.byToken.set(token, interaction);
    const event = { ...this.describe(opening), token, data };
    // With an endpoint, Discord sends every interaction there instead.
    if (!this.world.portal.interactionsEndpointUrl)
      this.gateway.dispatch("INTERACTION_CREATE", event, opening.room.guildId, INTENT.none);
    return { acted: { id: opening.id, acknowledged }, interaction };
  }

  /** Gives the body that Discord sends if asked `with_response`. */
  acknowledge(id: string, token: string, body: unknown, uploads: Draft["uploads"]): object {
    const interaction = this.byToken.get(token);
    if (interaction?.id !== id || interaction.state === "lapsed") throw new ApiError("unknown-interaction");
    if (interaction.state === "acknowledged") throw new ApiError("acknowledged-twice");
    const callback = parseBody(callbackBody, body);
    const message = this.apply(interaction, callback, uploads);
    interaction.originalId = callback.type === 6 ? interaction.sourceId : message?.id;
    interaction.settle(true);
    return {
      interaction: {
        id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: message?.loading,
        response_message_ephemeral: message?.ephemeral,
      },
      resource: { type: callback.type, message: message && this.wire.message(message) },
    };
  }

  followUp(token: string, draft: Draft): Message {
    const interaction = this.answered(token);
    const original = this.messages.get(interaction.originalId);
    // The placeholder keeps its audience, whatever the follow-up's own flag says.
    if (original?.loading) return this.messages.edit(original, draft);
    if (interaction.room.deleted) throw new ApiError("unknown-channel");
    return this.messages.send(interaction.room, draft, causeOf(interaction));
  }

  messageOf(token: string, messageId: string): Message {
    const { id, originalId } = this.answered(token);
    const message = this.messages.find(messageId === "@original" ? originalId : messageId);
    if (message.id !== originalId && message.interactionId !== id) throw new ApiError("unknown-message");
    return message;
  }

  close(): void {
    for (const interaction of this.byToken.values()) if (interaction.state === "waiting") interaction.settle(false);
  }

  private apply(interaction: Interaction, callback: Callback, uploads: Draft["uploads"]): Message | undefined {
    const { id, type, user, room, sourceId, focusedType } = interaction;
    demand(
      (callback.type === 8) === (type === KIND.autocomplete),
      "type: autocomplete is answered by type 8, and nothing else is",
    );
    if (callback.type === 8) {
      demand(
        callback.data.choices.every(({ value }) => suits(focusedType ?? 3, value)),
        "choices: a value is of the wrong type",
      );
      interaction.choices = callback.data.choices;
      return undefined;
    }
    if (callback.type === 9) {
      const { custom_id: customId, title, components } = callback.data;
      const fields = fieldsOf(callback.data);
      demand(type !== KIND.modal, "type: a modal cannot answer a modal");
      demand(distinct(fields.map((field) => field.customId)), "components: a custom_id is used twice");
      this.modals.set(user.id, { modal: { id, customId, title, components, fields }, from: interaction });
      return undefined;
    }
    const body = callback.data ?? {};
    if (room.deleted) throw new ApiError("unknown-channel");
    if (callback.type === 4) return this.messages.send(room, { body, uploads }, causeOf(interaction));
    if (callback.type === 5)
      return this.messages.think(room, { flags: (body.flags ?? 0) & FLAG.ephemeral }, causeOf(interaction));
    demand(sourceId, "type: only an interaction that began on a message can update it");
    return callback.type === 7 ? this.messages.edit(this.messages.find(sourceId), { body, uploads }) : undefined;
  }

  private answered(token: string): Interaction {
    const interaction = this.byToken.get(token);
    if (!interaction || this.world.now() - interaction.openedAt > TOKEN_LIFE_MS) throw new ApiError("token-expired");
    if (interaction.state !== "acknowledged" || !interaction.originalId) throw new ApiError("unknown-webhook");
    return interaction;
  }

  private forgetExpired(): void {
    for (const [token, { state, openedAt }] of this.byToken) {
      if (state === "waiting" || this.world.now() - openedAt <= TOKEN_LIFE_MS) return;
      this.byToken.delete(token);
    }
  }

  private describe({ id, type, user, room, sourceId }: Opening): object {
    const source = this.messages.get(sourceId);
    const permissions = String(this.world.memberPermissions(user));
    const place = room.guildId
      ? {
          context: 0,
          guild_id: room.guildId,
          guild: { id: room.guildId, locale: "en-US", features: [] },
          guild_locale: "en-US",
          member: { ...this.wire.member(user), permissions },
        }
      : { context: 1, user: this.wire.user(user) };
    return {
      id,
      type,
      version: 1,
      application_id: BOT.id,
      ...place,
      channel_id: room.id,
      channel: this.wire.channel(room),
      message: source && this.wire.message(source),
      app_permissions: String(this.world.botPermissions(room)),
      authorizing_integration_owners: { 0: room.guildId ?? "0" },
      attachment_size_limit: MAX_FILE_BYTES,
      entitlements: [],
      locale: "en-US",
    };
  }
}
