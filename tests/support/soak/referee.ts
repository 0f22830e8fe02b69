// What the referees do.
import { bookedOn, isSettled } from "../../../src/engine/battle.ts";
import { slash } from "./layer.ts";
import { reportOf } from "./players.ts";
import { confirmed } from "./trials.ts";

/** The referee who does not play tells or does something secret, and not the same in both worlds. */
export async function stir(campaign) {
  const { game, dice, twins } = campaign;
  const makers = [
    () => slash("ref", "ref whisper", { house: "Sigurd", text: `Look at ${game.place(dice)}` }),
    () => slash("ref", "ref dice", { roll: dice.pick(game.rolls), faces: `${1 + dice.below(6)}` }),
  ];
  const set = (state) => {
    const [key, value] = game.secret(state, "Sigurd", dice);
    return slash("ref", "ref set", { key, value: `${value}`, reason: `It is ${value}` });
  };
  const add = () =>
    slash("ref", "ref ships", {
      house: "Sigurd",
      add: game.extra(`${dice.pick(["Chant", "Dirge"])}${dice.below(999)}`, dice),
    });
  const make = dice.pick(game.secret ? [...makers, set, set, set, add] : makers);
  await twins.play(...twins.worlds.map(({ loaded }) => make(loaded.world.campaign)));
}

export async function override(campaign) {
  const { game, dice, twins, prying, state } = campaign;
  const { pick, odds, below } = dice;
  const user = odds(4) ? "ana" : "ref";
  const ref = (command, options) => twins.play(slash(user, command, options));
  const any = (name) => String(prying.valueFor(name, user));
  const [name, values] = pick(Object.entries(game.rules));
  const settled = state.battles.findLast(isSettled);
  const house = pick(state.houses);
  const hasRoom = campaign.kind.seats.bo !== undefined && !campaign.userOf("Yoka");
  if (settled && bookedOn(settled) >= state.turn - 1 && odds(5))
    return ref("battle report", reportOf(campaign, settled));
  return pick([
    () => ref("ref set", { key: any("key").replace(/^campaign\.(name|phase|winner)/, "nothing"), value: any("value") }),
    () =>
      ref("ref set", {
        key: `${house}.${pick(["ore", "ap", "vp", "cash", "submitted"])}`,
        value: pick(["3", "9", "no"]),
      }),
    () =>
      ref(
        "ref rule",
        odds(4)
          ? { name: "late_battle", value: pick(["calculate", "postpone", "draw"]) }
          : { name, value: `${pick(values)}` },
      ),
    () => ref("ref dice", { roll: pick(game.rolls), faces: any("faces") }),
    () => ref("ref orders", { house, text: game.order(state, house, dice) }),
    () => ref("ref ships", odds(2) ? { house, add: any("add") } : { house, remove: any("remove") }),
    () => ref(pick(["ref reveal", "ref reveal", "ref pause", "ref resume", "ref extend", "ref peek"])),
    () =>
      odds(2)
        ? ref("battle create", { houses: any("houses"), at: any("place") })
        : ref("battle cancel", { battle: Number(any("battle")) }),
    () =>
      settled ? ref("battle report", reportOf(campaign, settled)) : hasRoom && odds(3) && seatLateJoiner(campaign),
    () => confirmed(campaign, slash(user, "ref undo")),
    () => confirmed(campaign, slash(user, "ref undo")),
    () => confirmed(campaign, slash(user, "ref rewind", { turn: Math.max(1, state.turn - below(3)) })),
  ])();
}

export async function seatLateJoiner(campaign) {
  await campaign.twins.play(slash("ref", "ref seat", { house: "Yoka", player: { user: "dee" } }));
  await campaign.twins.play(
    slash("dee", "fleet import", { text: campaign.game.sheet("Yoka", campaign.dice).join("\n") }),
  );
  await campaign.choosePlace("dee", "Yoka");
}
