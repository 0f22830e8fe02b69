import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Button, Form, Menu, Post } from "../render/post.ts";
import { clip } from "../render/text.ts";
import { formatTarget } from "./links.ts";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

const buttonOf = (button: Button, place: number): APIComponentInMessageActionRow => ({
  type: ComponentType.Button,
  style: button.style ? STYLES[button.style] : ButtonStyle.Secondary,
  label: clip(button.label, 80),
  custom_id: formatTarget(button, place),
  disabled: button.disabled ?? false,
});

const memberMenuOf = (menu: Menu, place: number): APIComponentInMessageActionRow => ({
  type: ComponentType.UserSelect,
  custom_id: formatTarget(menu, place),
  placeholder: clip(menu.placeholder, 150),
});

const menuOf = (menu: Menu, place: number): APIComponentInMessageActionRow => ({
  type: ComponentType.StringSelect,
  custom_id: formatTarget(menu, place),
  placeholder: clip(menu.placeholder, 150),
  ...(menu.fewestPicks !== undefined && { min_values: menu.fewestPicks }),
  max_values: Math.min(menu.mostPicks ?? 1, menu.choices.length),
  options: menu.choices.map(({ label, value, description, picked }) => ({
    label: clip(label, 100),
    value,
    ...(description && { description: clip(description, 100) }),
    ...(picked && { default: true }),
  })),
});

/** Empty rows are left out. */
export const rowsOf = (controls: Post["controls"] = []): Row[] =>
  controls
    .filter((row) => (Array.isArray(row) ? row.length > 0 : row.ofMembers || row.choices.length > 0))
    .map((row, i) => ({
      type: ComponentType.ActionRow,
      components: Array.isArray(row)
        ? row.map((button, j) => buttonOf(button, 5 * i + j))
        : [(row.ofMembers ? memberMenuOf : menuOf)(row, 5 * i)],
    }));

export const modalOf = (form: Form): APIModalInteractionResponseCallbackData => ({
  title: clip(form.title, 45),
  custom_id: formatTarget(form, 0),
  components: form.fields.map(({ name, label, hint, value, long, optional }) => ({
    type: ComponentType.Label,
    label: clip(label, 45),
    component: {
      type: ComponentType.TextInput,
      custom_id: name,
      style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
      required: !optional,
      ...(hint && { placeholder: clip(hint, 100) }),
      ...(value && { value: clip(value, 4000) }),
    },
  })),
});
