import type { Campaign } from "../engine/campaign.ts";
import type { Computer } from "../engine/computer.ts";
import type { Deal } from "../engine/deals.ts";
import type { GameTypes, Ruleset } from "../engine/ruleset.ts";
import type { View } from "../engine/view.ts";
import type { MarkWords } from "../intake/losses/report-context.ts";
import type { Vocabulary } from "../intake/orders/vocabulary.ts";
import type { Sheet } from "../intake/sheet/sheet.ts";
import type { PanelStep } from "../render/panels/choices.ts";
import type { Presenter } from "../render/presenter.ts";
import type { ClosedAccount } from "./accounts.ts";
import type { BattleCombat } from "./battle-combat.ts";
import type { CampaignFile } from "./campaign-file.ts";

/** A start button on the practice page. */
export interface PracticeStart {
  label: string;
  /** The campaign's name. */
  name: string;
  /** The houses that the computer plays beside one person's. */
  computers: number;
  /** The sample fleet that suits the game's opening. Without it any is dealt, and with `null` none. */
  sample?: string | null;
  /** The id of the ready-made campaign that it opens. */
  readyMade?: string;
}

/** Joins one game's rules to its readers, words and pictures. Its sample fleets are the files in its `samples/`. */
export interface Game<T extends GameTypes = GameTypes> {
  ruleset: Ruleset<T>;
  presenter: Presenter<T>;
  computer?: Computer<T>;
  combat?: BattleCombat<T>;
  sheet: Sheet<T["ship"]>;
  practice: PracticeStart | PracticeStart[];
  /** With one, a campaign is opened from a file, which `/ref tables` fetches and replaces. */
  file?: CampaignFile<T>;
  /** Sample fleets that depend on the campaign, in place of the files. */
  samples?(view: View<T>): { name: string; ships: T["ship"][] }[];
  /** What a battle report may call destroyed, besides ships. */
  stakes: string[];
  /** What else a battle report may say of a ship. */
  marks?: readonly MarkWords[];
  vocabulary(view: View<T>, players: { userId: string; name: string; house: string }[]): Vocabulary<T["order"] | Deal>;
  /** The order that chooses a house's starting place, where a place alone says enough. */
  startOrder?(place: string, campaign: Campaign<T>): T["order"];
  /** The order that passes the report of a place on to another house. */
  shareOrder?(place: string, house: string): T["order"];
  /** What a key of its live message's pad says. */
  press?(view: View<T>, key: string): { orders: T["order"][]; submit: boolean };
  /** Refuses what is wrong with new tables, beyond what their schema can tell. */
  checkTables?(tables: object): void;
  /** The table that lists the bot's own ships, which the referee may also send as a fleet sheet. */
  enemySheet?: { table: string; sheet: Sheet<unknown> };
  /** What the order panel offers a seat. Without it, orders are only typed. */
  choices?(view: View<T>): PanelStep<T["order"] | Deal>;
  /** The house whose own words an event for the referee carries. It is told if no referee may read them. */
  writerOf?(event: T["event"]): string | undefined;
  /** For `/ledger`: the accounts that an event closes. `toldTo` are the houses that heard it, unless it was public. */
  accounts?(event: T["event"], toldTo: readonly string[]): ClosedAccount[];
  /** A seat's fleet as its sheet would give it. */
  sheetOf(view: View<T>): T["ship"][];
}
