import { expect } from "vitest";
import { dice, REVEAL, result, rule, set } from "./rule.ts";

const SIEGE = `bo dm: Fang: attack Espan base at E3\n${REVEAL}`;

rule("a base's screen may not withdraw", `ana dm: Alpha: protect base\n${SIEGE}`, (said) =>
  expect(said.to("ana")).toContain("**Espan** protects its base, and so may not withdraw"),
);

rule(
  "a base falls if its attacker wins",
  `${SIEGE}\n${result(1, "Colos")}\npublic sees Colos.bases_destroyed = 1\nana sees no Espan.base`,
);

rule(
  "unless the report says that it stands",
  `${SIEGE}\n${result(1, "Colos", "base stands")}\npublic sees Colos.bases_destroyed = 0\nana sees Espan.base = E3`,
);

rule("a base stands if its attacker loses", `${SIEGE}\n${result(1, "Espan")}\nana sees Espan.base = E3`);

rule(
  "only the winner scores a base",
  `${SIEGE}\n${result(1, "Espan", "base destroyed")}\nana sees no Espan.base\npublic sees Colos.bases_destroyed = 0`,
);

rule(
  "an undefended base falls without a battle",
  `ana dm: all: move E4\n${SIEGE}\npublic sees no battle 1.status\npublic sees Colos.bases_destroyed = 1\npublic sees Colos.ap = 1`,
);

rule(
  "a base behind a beaten screen falls if the attacker presses on",
  `ana dm: all: protect base
  ${SIEGE}
  !(base-not-at-stake) ${result(1, "Colos", "base destroyed")}
  ${result(1, "Colos")}
  public sees Colos.bases_destroyed = 0
  bo presses: Press on
  public sees Colos.bases_destroyed = 1
  public sees no battle 2.status`,
);

rule(
  "a patrol that engages puts the base that it found at stake",
  `${dice("patrol Colos E3", 1)}\nbo dm: Fang: patrol E3 engage\n${REVEAL}\n${result(1, "Colos")}\npublic sees Colos.bases_destroyed = 1`,
);

rule(
  "in any other battle, `base destroyed` gets the same refusal whether or not a base is there",
  `ana dm: Heavy: move E4
  bo dm: Fang: attack Espan at E3
  cy dm: Choir: attack Espan at E4
  ${REVEAL}`,
  async (_, table) => {
    const said = await table.play(`!(base-not-at-stake) bo: /battle report winner:Colos losses:"base destroyed"
      !(base-not-at-stake) cy: /battle report winner:Sigurd losses:"base destroyed"
      ${result(1, "Colos")}
      ana sees Espan.base = E3`);
    expect(said.of("bo")[0].content).toBe(said.of("cy")[0].content);
  },
);

rule(
  "a lost base stands again, where its house says, at the end of the second turn after",
  `${SIEGE}
  ${result(1, "Colos", "Lance 1 destroyed")}
  !(no-base) ana dm: Alpha: protect base
  !(base-not-exterior) ana dm: base A5
  ana dm: base E5
  ${REVEAL}
  ana sees no Espan.base
  ${REVEAL}
  ana sees Espan.base = E5
  ana sees Espan/Lance 1.area = E5
  bo sees no Espan.base`,
);

rule(
  "silence takes a random area, and each rival's base scores once",
  `${dice("base Espan", 22)}
  ${SIEGE}
  ${result(1, "Colos")}
  ${REVEAL}
  ${REVEAL}
  ana sees Espan.base = E22
  bo dm: Fang: attack Espan base at E22
  ${REVEAL}
  ana sees no Espan.base
  public sees Colos.bases_destroyed = 1`,
);

rule(
  "a ship that came home as the base fell follows the house's choice of site",
  `ana dm: Heavy: move out
  ${REVEAL}
  ${REVEAL}
  ${SIEGE}
  ${result(1, "Colos")}
  ana dm: base E5
  ana sees Espan/Condor.area = E5`,
);

const LIFTED = `ana dm: Transport: change base E9
  ${REVEAL}
  bo dm: Fang: attack Espan base at E9
  ${REVEAL}`;

rule(
  "attacking a lifted base attacks the transport, whose loss is the base's",
  `${LIFTED}\n${result(1, "Colos", "Transport destroyed")}\npublic sees Colos.bases_destroyed = 1\nana sees no Espan.base`,
);

rule(
  "a lifted base survives with its transport",
  `${LIFTED}\n${result(1, "Colos")}\n${REVEAL}\npublic sees Colos.bases_destroyed = 0\nana sees Espan.base = E9`,
);

rule(
  "an attack on a base is taken wherever the base may be",
  `${set("Espan.base", "E4")}\nbo dm: Fang: attack Espan base at E3\n${REVEAL}\npublic sees no battle 1.status`,
);
