import { expect } from "vitest";
import { everyComponent, textOf } from "../../src/practice/standin/standin.ts";

/** One user's thumb on one message of the bot's, which each press edits in place. */
export function handOn(table, name, message) {
  const now = () => table.standIn.messagesSeenBy(table.user(name)).find(({ id }) => id === message.id);
  const controls = () => [...everyComponent(now().components)];
  const menus = () => controls().filter(({ type }) => type === 3);
  const hand = {
    now,
    text: () => textOf(now()),
    entries: (menu = 0) => menus()[menu]?.options ?? [],
    labels: (menu = 0) => hand.entries(menu).map(({ label }) => label),
    buttons: () => controls().flatMap(({ type, label, disabled }) => (type === 2 && !disabled ? [label] : [])),
    about: (label) => hand.entries().find((entry) => entry.label === label)?.description,
    press(label) {
      const button = controls().find((each) => each.label === label);
      expect(button, `${label} among ${hand.buttons()}`).toBeDefined();
      return table.act(name, (standIn, user) => standIn.press(user, now(), button.custom_id));
    },
    tick(...labels) {
      const matches = (label) => (entry) => (label.test ? label.test(entry.label) : entry.label === label);
      const menu = menus().find(({ options }) => options.some(matches(labels[0])));
      expect(menu, `${labels[0]} among ${hand.labels()}`).toBeDefined();
      const values = labels.map((label) => menu.options.find(matches(label)).value);
      return table.act(name, (standIn, user) => standIn.press(user, now(), menu.custom_id, values));
    },
    inMenu(index, label) {
      const { custom_id, options } = menus()[index];
      const { value } = options.find((entry) => entry.label === label);
      return table.act(name, (standIn, user) => standIn.press(user, now(), custom_id, [value]));
    },
    async pick(...path) {
      for (const label of path) await hand.tick(label);
    },
  };
  return hand;
}

export async function open(table, name, command) {
  return handOn(table, name, (await table.play(`${name}: ${command}`)).of(name)[0]);
}
