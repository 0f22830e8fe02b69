import type { Command, FormCommand } from "../command.ts";
import { BATTLE_COMMANDS } from "./battle.ts";
import { ARRANGING_COMMANDS, battleDateForm } from "./battle-arranging.ts";
import { CAMPAIGN_COMMANDS } from "./campaign.ts";
import { COMBAT_COMMANDS, combatForm } from "./combat/combat.ts";
import { DATA_COMMANDS } from "./data.ts";
import { FLEET_COMMANDS } from "./fleet.ts";
import { HELP_COMMANDS } from "./help.ts";
import { LOOK_COMMANDS } from "./looks.ts";
import { directMessage } from "./message.ts";
import { MOVE_COMMANDS } from "./move.ts";
import { ORDER_COMMANDS, ordersForm } from "./orders.ts";
import { PACT_COMMANDS } from "./pacts.ts";
import { FLEET_PANEL_COMMANDS, shipsForm } from "./panels/fleet.ts";
import { MORE_COMMANDS } from "./panels/more.ts";
import { PAD_COMMANDS } from "./panels/pad.ts";
import { REPORT_PANEL_COMMANDS, resultForm } from "./panels/report.ts";
import { PEOPLE_COMMANDS } from "./people.ts";
import { refCalendar, refCalendarForm } from "./referee/calendar.ts";
import { refComputer } from "./referee/computers.ts";
import { DESK_COMMANDS, refereeOrdersForm } from "./referee/desk.ts";
import { OVERRIDE_COMMANDS } from "./referee/overrides.ts";
import { REFEREE_COMMANDS } from "./referee/referee.ts";
import { REWIND_COMMANDS } from "./referee/rewind.ts";
import { TABLE_COMMANDS } from "./referee/tables.ts";
import { TIME_COMMANDS } from "./referee/time.ts";
import { joinForm, SEAT_COMMANDS } from "./seats.ts";
import { withRescue } from "./set-aside.ts";
import { STANDINGS_COMMANDS } from "./standings.ts";
import { STORY_COMMANDS, storyFormCommand } from "./story.ts";
import { styleCommand, styleForm } from "./style.ts";
import { TEAM_COMMANDS } from "./team.ts";

export const COMMANDS: readonly Command[] = [
  ...CAMPAIGN_COMMANDS,
  ...MOVE_COMMANDS,
  ...DATA_COMMANDS,
  ...SEAT_COMMANDS,
  ...TEAM_COMMANDS,
  ...PACT_COMMANDS,
  ...FLEET_COMMANDS,
  ...ORDER_COMMANDS,
  directMessage,
  ...LOOK_COMMANDS,
  ...STANDINGS_COMMANDS,
  ...STORY_COMMANDS,
  styleCommand,
  ...BATTLE_COMMANDS,
  ...ARRANGING_COMMANDS,
  ...COMBAT_COMMANDS,
  ...HELP_COMMANDS,
  ...REFEREE_COMMANDS,
  ...DESK_COMMANDS,
  ...REWIND_COMMANDS,
  ...OVERRIDE_COMMANDS,
  ...TIME_COMMANDS,
  ...PEOPLE_COMMANDS,
  ...TABLE_COMMANDS,
  ...PAD_COMMANDS,
  ...REPORT_PANEL_COMMANDS,
  ...FLEET_PANEL_COMMANDS,
  ...MORE_COMMANDS,
  refComputer,
  refCalendar,
].map(withRescue);

export const FORMS: readonly FormCommand[] = [
  joinForm,
  refereeOrdersForm,
  refCalendarForm,
  ordersForm,
  resultForm,
  battleDateForm,
  shipsForm,
  combatForm,
  storyFormCommand,
  styleForm,
];

/** What Discord shows for a family of subcommands. */
export const GROUPS: Record<string, string> = {
  campaign: "Open, start and end campaigns",
  fleet: "Your fleet sheet",
  team: "Play one house together",
  pact: "Alliances between houses",
  battle: "Briefings and results",
  combat: "Gunfire at the table",
  ref: "The referee's overrides",
};

export const commandNamed = (name: string): Command | undefined => COMMANDS.find((command) => command.name === name);

export const formNamed = (name: string): FormCommand | undefined => FORMS.find((form) => form.name === name);
