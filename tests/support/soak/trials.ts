// Viewers trying things out. Both worlds are put back after each request.
import { everyComponent } from "../../../src/practice/standin/standin.ts";
import { ENTRIES } from "./prying.ts";
import { VIEWERS } from "./twins.ts";

/** Presses Confirm on a preview. */
export async function confirmed(campaign, request, take = (each) => campaign.twins.play(each)) {
  const { sent, isRefused } = await take(request);
  const controls = sent.flatMap(({ isAnswer, shown }) => everyComponent((isAnswer && shown.components) || []));
  const id = controls.find(({ custom_id }) => /"(token|sure)"/.test(custom_id))?.custom_id;
  if (!isRefused && id) await take({ user: request.user, where: request.where, id });
}

/** A viewer tries a few commands, and follows up what they show. None of it is kept. */
export async function pry(campaign, user, entries) {
  const { twins, prying, dice } = campaign;
  for (const entry of entries) {
    await confirmed(campaign, prying.entry(user, entry), (request) => twins.tryOut(request));
    const control = dice.odds(3) && dice.pick(prying.controlsOf(user).slice(-8));
    if (control) await twins.tryOut(prying.press(user, control));
  }
}

/** Every viewer tries every command and autocomplete, and then presses every control on the screen. */
export async function sweep(campaign, viewers = Object.keys(VIEWERS)) {
  const { twins, prying } = campaign;
  await twins.withOtherDice(async () => {
    for (const user of viewers) {
      const pressed = new Set();
      for (const entry of [...ENTRIES, undefined]) {
        // Some options rightly tell the worlds apart, as when a referee takes the keeper's seat: try others then.
        for (let tries = 0; entry && tries < 4; tries++) {
          await confirmed(campaign, prying.entry(user, entry), (request) => twins.tryOut(request));
          if (campaign.tally.compared.has(`${VIEWERS[user]}: ${entry.command.name}`)) break;
        }
        // What one press shows is pressed in the next round.
        for (const control of prying.controlsOf(user).filter(({ id }) => !pressed.has(id.slice(1)))) {
          pressed.add(control.id.slice(1));
          await twins.tryOut(prying.press(user, control));
        }
      }
    }
  });
}
