import { allianceOf, isUnsettled } from "../../src/engine/battle.ts";
import { draftOf } from "../../src/engine/campaign.ts";
import { sealedFace } from "../../src/engine/dice.ts";
import { required } from "../../src/engine/lists.ts";
import { REFEREE, seat } from "../../src/engine/view.ts";
import type { Game, PracticeStart } from "../../src/games/game.ts";
import { parseScript } from "../../src/practice/script/parse.ts";
import { ScriptRunner } from "../../src/practice/script/runner.ts";
import type { User } from "../../src/practice/standin/standin.ts";
import { sampleFleets } from "../../src/service/fleets.ts";
import { type LoadedCampaign, loadCampaign, viewFor } from "../../src/service/loaded-campaign.ts";

export const HOUSES = ["Espan", "Colos", "Sigurd", "Yoka", "Tarn", "Miral"];

/** A game with several ready-made campaigns is measured on its first. */
export const startOf = ({ practice }: Game): PracticeStart => required([practice].flat()[0], "start");

/** Six people who play one campaign through the real client. Each gives the orders that the computer would. */
export class Club {
  private whims = 0;

  private constructor(
    readonly runner: ScriptRunner,
    private readonly game: Game,
  ) {}

  static async open(game: Game, seed: string): Promise<Club> {
    const club = new Club(await ScriptRunner.open({ folder: ".", seed }), game);
    const { name, sample, readyMade } = startOf(game);
    await club.command("ref", "campaign new", { name, rules: game.ruleset.id, deadline: "7d" });
    for (const line of parseScript(readyMade ? `ref presses: Play ${name}` : "")) await club.runner.play(line);
    const samples = sample ? [sample] : sampleFleets(club.loaded);
    for (const [at, house] of HOUSES.entries()) {
      await club.command(house, "join", { house });
      if (sample !== null) await club.command(house, "fleet sample", { name: samples[at % samples.length] ?? "" });
      await club.say(house, club.ordersOf(house));
    }
    await club.command("ref", "campaign start");
    return club;
  }

  get loaded(): LoadedCampaign {
    return loadCampaign(this.runner.testBot.service, 1);
  }

  playerOf(house: string): User {
    return this.runner.user(house.toLowerCase());
  }

  /** Orders in one DM from each house, and battles reported and confirmed. Gives whether a battle had to be played. */
  async playTurn(hasOrders = true): Promise<boolean> {
    const { turn } = this.loaded.world.campaign;
    let hasFought = false;
    for (let steps = 0; steps < 200; steps++) {
      const { world } = this.loaded;
      const { phase, questions, battles, houses } = world.campaign;
      if (world.campaign.turn !== turn || phase === "over") return hasFought;
      const question = questions.find(({ blocking }) => blocking);
      const battle = battles.find(isUnsettled);
      hasFought ||= !!battle;
      if (question) await this.command(question.house, "choose", { option: question.fallback });
      else if (battle) await this.fight(battle.number);
      else {
        const house = required(
          houses.find((each) => !draftOf(world, each).submitted),
          "house",
        );
        await this.say(house, [...(hasOrders ? this.ordersOf(house) : []), "submit"]);
      }
    }
    throw new Error(`Turn ${turn} of ${this.game.ruleset.id} does not end.`);
  }

  private async command(house: string, name: string, options: Record<string, string> = {}): Promise<void> {
    const { runner } = this;
    await runner.wait(1000);
    await runner.testBot.act((standIn) => standIn.command(this.playerOf(house), runner.channel, name, options));
  }

  private ordersOf(house: string): string[] {
    const { game } = this;
    const roll = (name: string, sides: number) => ({
      sides,
      face: sealedFace("words", 0, name, ++this.whims, sides),
      entered: false,
    });
    const orders = game.computer?.orders(viewFor(this.loaded, seat(house)), { roll }) ?? [];
    return orders.flatMap((order) => game.presenter.spell?.(order) ?? []);
  }

  private async say(house: string, lines: readonly string[]): Promise<void> {
    const { runner } = this;
    const text = lines.join("\n");
    await runner.wait(1000);
    if (text) await runner.testBot.act((standIn) => standIn.say(this.playerOf(house), text));
  }

  /** The house with most ships wins, and has one of them damaged. Each of its enemies loses two. */
  private async fight(number: number): Promise<void> {
    const battle = `${number}`;
    const { inside } = required(viewFor(this.loaded, REFEREE).battles[number - 1], "battle");
    const { forces, proposal, waitingFor } = required(inside, "briefing");
    if (proposal) return this.command(required(waitingFor[0], "side"), "battle confirm", { battle });
    const seated = forces.filter(({ house }) => HOUSES.includes(house));
    const winner = required(seated.toSorted((a, b) => b.ships.length - a.ships.length)[0], "winner");
    const losses = forces.flatMap((force) => {
      const named = (ships: typeof force.ships, fate: string): string[] =>
        ships.map(({ name }) => `${force.house}/${name} ${fate}`);
      if (allianceOf(force) !== allianceOf(winner)) return named(force.ships.slice(0, 2), "destroyed");
      return force === winner ? named(force.ships.filter(({ damage }) => damage === 0).slice(0, 1), "damage 1") : [];
    });
    await this.command(winner.house, "battle report", { battle, winner: winner.house, losses: losses.join("; ") });
  }
}
