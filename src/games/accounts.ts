import type { Account } from "../engine/ledger.ts";

/** One account of one house, as a turn closed it. */
export interface ClosedAccount {
  house: string;
  name: string;
  account: Account<string>;
}
