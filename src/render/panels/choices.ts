/**
 * All that a game tells the order panel: a tree of questions, made from one seat's view. List whatever might be
 * meant. The panel asks the rules about each order, and leaves out those refused and the branches left empty.
 */
export interface PanelStep<Order = unknown> {
  /** A short question in plain text, such as "Mine where?". */
  prompt: string;
  /** Small print, in Markdown: how to type what these entries cannot say. */
  hint?: string;
  entries: Entry<Order>[];
  /** Lets the player tick several entries of a page, and says what those mean together. */
  together?(indexes: number[]): Entry<Order>;
}

/** One line of a menu, in plain text. It has `orders`, `next` or both. */
export interface Entry<Order = unknown> {
  label: string;
  description?: string | undefined;
  /** It is a button under the menu, for what is ordered most: a menu takes one press more. */
  isButton?: boolean;
  /** What picking it gives. Beside `next`, it is only a trial: the branch is offered if the rules would take this. */
  orders?: Order[];
  next?(): PanelStep<Order>;
}
