import { everyComponent, type Menu, rangeOf } from "./component-limits.ts";
import type { Files } from "./files.ts";
import { type Interactions, KIND } from "./interactions.ts";
import { MAX_CONTENT, MAX_FILE_BYTES, MAX_FILES } from "./message-limits.ts";
import { canSee, type Messages } from "./messages.ts";
import {
  type Acted,
  type Attachment,
  type Channel,
  type Choice,
  ClientRefusal,
  type FieldValue,
  type ModalField,
  type OptionValue,
  type Room,
  type Upload,
  type User,
} from "./model.ts";
import { coerce, isUpload, isUser, leavesOf, nest, optionOf, type SlashCommand } from "./slash.ts";
import { commandId, type Wire } from "./wire.ts";
import { GLOBAL, type World } from "./world.ts";

type Options = Readonly<Record<string, OptionValue>>;

function insist(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new ClientRefusal(otherwise);
}

function checkUploads(uploads: readonly Upload[]): void {
  insist(uploads.length <= MAX_FILES, `A message holds at most ${MAX_FILES} files.`);
  for (const { name, bytes } of uploads) insist(bytes.length <= MAX_FILE_BYTES, `${name} is above the 10 MiB limit.`);
}

/** Discord's own app: what it lets a user do, and what it then tells the bot. A refusal uses up no id. */
export class App {
  constructor(
    private readonly world: World,
    private readonly messages: Messages,
    private readonly files: Files,
    private readonly wire: Wire,
    private readonly interactions: Interactions,
  ) {}

  commands(user: User, channel: Channel): SlashCommand[] {
    const { guildId } = this.room(channel.id);
    const held = this.world.memberPermissions(user);
    const global = (this.world.commands.get(GLOBAL) ?? []).filter(
      ({ contexts }) => contexts?.includes(guildId ? 0 : 1) ?? true,
    );
    return [...global, ...(this.world.commands.get(guildId ?? "") ?? [])]
      .filter(
        ({ default_member_permissions: bits }) => !guildId || !bits || (bits !== "0" && (BigInt(bits) & ~held) === 0n),
      )
      .flatMap(leavesOf);
  }

  command(user: User, channel: Channel, name: string, options: Options): Acted {
    const command = this.find(user, channel, name);
    const given = Object.entries(options).map(([key, value]) => {
      const option = optionOf(command, key);
      return { name: key, type: option.type, value: coerce(option, value) };
    });
    const missing = command.options.find((option) => option.required && !Object.hasOwn(options, option.name));
    insist(!missing, `/${name} needs the option "${missing?.name}".`);
    checkUploads(given.map(({ value }) => value).filter(isUpload));

    const [id, room] = [this.world.ids.forAction(), this.room(channel.id)];
    const files: Attachment[] = [];
    const sent = given.map(({ value, ...option }) => ({
      ...option,
      value: isUpload(value) ? this.attach(value, files) : isUser(value) ? value.id : value,
    }));
    const resolved = this.wire.resolved(room, given.map(({ value }) => value).filter(isUser), files);
    const commandOptions = given.map(({ name, value }) => `${name}: ${typeof value === "object" ? value.name : value}`);
    const opening = { id, type: KIND.command, user, room, command: name, commandOptions };
    return this.interactions.open(opening, { ...this.commandData(name, sent), resolved }).acted;
  }

  async autocomplete(user: User, channel: Channel, name: string, options: Options, focused: string): Promise<Choice[]> {
    const command = this.find(user, channel, name);
    const { type, autocomplete } = optionOf(command, focused);
    insist(autocomplete, `The option "${focused}" of /${name} does not autocomplete.`);
    const others = Object.entries(options).flatMap(([key, given]) => {
      const option = optionOf(command, key);
      if (key === focused || isUpload(given)) return [];
      try {
        const value = coerce(option, given);
        return [{ name: key, type: option.type, value: isUser(value) ? value.id : value }];
      } catch {
        return []; // A half-filled option is left out.
      }
    });
    const typed = {
      name: focused,
      type,
      value: String(Object.hasOwn(options, focused) ? options[focused] : ""),
      focused: true,
    };
    const opening = {
      id: this.world.ids.forAction(),
      type: KIND.autocomplete,
      user,
      room: this.room(channel.id),
      focusedType: type,
    };
    const { acted, interaction } = this.interactions.open(opening, this.commandData(name, [...others, typed]));
    await acted.acknowledged;
    return interaction.choices ?? [];
  }

  say(user: User, text: string, uploads: readonly Upload[]): Acted {
    const long = text.trim().length > MAX_CONTENT;
    const content = long ? "" : text.trim();
    const all = long ? [...uploads, { name: "message.txt", bytes: Buffer.from(text) }] : uploads;
    insist(content || all.length > 0, "A message needs text or a file.");
    checkUploads(all);
    const blank = this.messages.blank(this.world.ids.forAction(), this.world.dm(user), user);
    const { id } = this.messages.put({ ...blank, content, files: all.map((upload) => this.files.make(upload)) });
    return { id, acknowledged: Promise.resolve(0) };
  }

  /** Sends the bot a copy of a message that the user can see. */
  forward(user: User, id: string): Acted {
    const original = this.messages.get(id);
    insist(original && !original.ephemeral && canSee(user, original), `${user.name} cannot forward that message.`);
    const blank = this.messages.blank(this.world.ids.forAction(), this.world.dm(user), user);
    const files = original.files.map((file) => this.files.make(file));
    this.messages.put({ ...blank, content: original.content, files, isForward: true });
    return { id: blank.id, acknowledged: Promise.resolve(0) };
  }

  edit(user: User, id: string, text: string): Acted {
    const message = this.messages.get(id);
    const content = text.trim();
    insist(
      message && message.author !== "bot" && message.author.id === user.id,
      "You can edit only your own messages.",
    );
    insist(content || message.files.length > 0, "A message needs text or a file.");
    insist(content.length <= MAX_CONTENT, `An edited message holds at most ${MAX_CONTENT} characters.`);
    this.messages.put({ ...message, content, editedAt: this.world.now() });
    return { id, acknowledged: Promise.resolve(0) };
  }

  press(user: User, sourceId: string, customId: string, values: readonly string[]): Acted {
    const message = this.messages.get(sourceId);
    insist(message && canSee(user, message), `${user.name} sees no such message.`);
    const room = this.room(message.channelId);
    const control = everyComponent(message.components)
      .filter((it) => it.type === 2 || it.type === 3 || it.type === 5)
      .find((it) => it.custom_id === customId);
    insist(control, "That button or menu is no longer on the message.");
    insist(!control.disabled, "That button or menu is disabled.");
    insist(control.type !== 2 || values.length === 0, "A button takes no values.");
    const picked =
      control.type === 2
        ? {}
        : { values, resolved: this.wire.resolved(room, this.pick(control, values, "That menu"), []) };
    const opening = { id: this.world.ids.forAction(), type: KIND.component, user, room, sourceId };
    return this.interactions.open(opening, { custom_id: customId, component_type: control.type, ...picked }).acted;
  }

  submitModal(user: User, values: Readonly<Record<string, FieldValue>>): Acted {
    const open = this.interactions.modals.get(user.id);
    insist(open, `${user.name} has no form open.`);
    const { modal, from } = open;
    const room = this.room(from.room.id);
    const given = new Map(Object.entries(values));
    for (const key of given.keys())
      insist(
        modal.fields.some(({ customId }) => customId === key),
        `The form has no field "${key}".`,
      );
    const users: User[] = [];
    const answers = new Map(
      modal.fields.map((field) => [field.input, this.answer(field, given.get(field.customId), users)]),
    );

    const id = this.world.ids.forAction();
    const files: Attachment[] = [];
    const filled = (input: ModalField["input"]): object => {
      const all = (answers.get(input) ?? []).map((value) => (isUpload(value) ? this.attach(value, files) : value));
      return {
        type: input.type,
        custom_id: input.custom_id,
        ...(input.type === 4 ? { value: all.join("") } : { values: all }),
      };
    };
    const components = modal.components.map((it) => {
      if (it.type === 1) return { type: 1, components: it.components.map(filled) };
      return it.type === 18 ? { type: 18, component: filled(it.component) } : { type: 10 };
    });
    this.interactions.modals.delete(user.id);
    const data = { custom_id: modal.customId, components, resolved: this.wire.resolved(room, users, files) };
    return this.interactions.open({ id, type: KIND.modal, user, room, sourceId: from.sourceId }, data).acted;
  }

  /** A field that the user left alone keeps what the bot filled in. */
  private answer({ label, input }: ModalField, given: FieldValue | undefined, users: User[]): (string | Upload)[] {
    const preset =
      input.type === 4
        ? (input.value ?? "")
        : input.type === 3
          ? input.options.filter((option) => option.default).map(({ value }) => value)
          : input.type === 5
            ? (input.default_values ?? []).map(({ id }) => id)
            : [];
    const all = [given ?? preset].flat().filter((value) => isUpload(value) || value.trim() !== "");
    insist(all.length > 0 || input.required === false, `"${label}" must be filled in.`);
    if (all.length === 0) return [];
    insist(
      all.every((value) => isUpload(value) === (input.type === 19)),
      `"${label}" takes ${input.type === 19 ? "files" : "no files"}.`,
    );
    if (input.type === 19) {
      const [min, max] = rangeOf(input);
      insist(all.length >= min && all.length <= max, `"${label}" takes ${min} to ${max} files.`);
      checkUploads(all.filter(isUpload));
    } else if (input.type === 4) {
      const [text, min, max] = [all.join(""), input.min_length ?? 0, input.max_length ?? 4000];
      insist(text.length >= min && text.length <= max, `"${label}" takes ${min} to ${max} characters.`);
      insist(input.style === 2 || !text.includes("\n"), `"${label}" takes one line.`);
    } else users.push(...this.pick(input, all.map(String), `"${label}"`));
    return all;
  }

  /** Checks what was picked from a menu, and gives the users among it. */
  private pick(menu: Menu, values: readonly string[], name: string): User[] {
    const [min, max] = rangeOf(menu);
    insist(
      values.length >= min && values.length <= max,
      `${name} takes ${min === max ? min : `${min} to ${max}`} of its entries.`,
    );
    insist(new Set(values).size === values.length, `${name} takes each entry once.`);
    const offered = menu.type === 3 ? menu.options.map(({ value }) => value) : [...this.world.members.keys()];
    for (const value of values) insist(offered.includes(value), `${name} has no entry "${value}".`);
    return menu.type === 5 ? values.flatMap((id) => this.world.members.get(id) ?? []) : [];
  }

  private attach(upload: Upload, files: Attachment[]): string {
    const file = this.files.make(upload);
    this.files.keep([file]);
    files.push(file);
    return file.id;
  }

  private room(id: string): Room {
    const room = this.world.rooms.get(id);
    insist(room && !room.deleted, "That channel no longer exists.");
    insist(this.world.hasBot(room), "The bot is no longer in that server.");
    insist(!room.archived && !room.locked, "That thread is archived or locked.");
    return room;
  }

  private find(user: User, channel: Channel, name: string): SlashCommand {
    insist([undefined, user.id].includes(this.room(channel.id).userId), "That DM is somebody else's.");
    const command = this.commands(user, channel).find((it) => it.name === name);
    insist(command, `There is no command /${name} here.`);
    return command;
  }

  private commandData(name: string, options: object[]): object {
    const [top = ""] = name.split(" ");
    return { id: commandId(top), type: 1, name: top, options: nest(name, options) };
  }
}
