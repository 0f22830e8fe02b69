// Eve, who otherwise only watches, shares the seat of Colos for a while.
import { EVERYONE, slash } from "./layer.ts";

export async function shareSeat({ twins, dice, tally }) {
  const player = { user: "eve" };
  if (twins.loaded.seats.some(({ userName }) => userName === "eve"))
    return twins.play(dice.odds(2) ? slash("bo", "team remove", { player }) : slash("eve", "submit"));
  await twins.play(slash("bo", "team add", { player }));
  const invitation = twins.screens.get(EVERYONE)?.findLast(({ id }) => id.includes("|team accept|"));
  const step = invitation && (await twins.play({ user: "eve", where: invitation.where, id: invitation.id }));
  if (step && !step.isRefused) tally.add("seats shared");
  return step;
}
