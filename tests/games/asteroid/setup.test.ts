import { expect } from "vitest";
import { TWO_HOUSES } from "../../support/table.ts";
import { rule } from "./rule.ts";

const inSetup = (name, script, check) => rule(name, script, check, TWO_HOUSES);

inSetup(
  "a fleet may cost 4,000 points and no more",
  `!(over-budget) ana dm: 11x Hawk (400 pts, drive 12, hull 30)
  ana sees Espan/Dart 1.points = 60
  ana dm: 10x Hawk (400 pts, drive 12, hull 30)
  ana sees Espan/Hawk 10.points = 400
  ana sees no Espan/Dart 1.points`,
  (said) => expect(said.to("ana")).toContain("400 over the 4,000 allowed"),
);

inSetup(
  "two mining ships and a transport are free, and have FTL",
  `ana sees Espan/Miner 1.squadron = Miners
  ana sees Espan/Miner 2.ftl = yes
  ana sees Espan/Transport.ftl = yes
  ana sees no Espan/Miner 3.status
  !(name-in-use) ana dm: 2x Miner (100 pts, drive 4, hull 30)
  ref: /ref rule name:miner_hull value:25
  ana sees Espan/Miner 1.hull = 25
  ana sees Espan/Transport.hull = 60`,
);

inSetup(
  "the base hides in an Exterior area, and the fleet starts there",
  `!(base-not-exterior) ana dm: base A3
  !(no-such-area) ana dm: base E25
  ana dm: base E17
  ref: /campaign start
  ana sees Espan/Condor.area = E17
  bo sees no Espan.base
  !(base-stands) ana dm: base E4`,
);

inSetup(
  "the start says whose fleet or base is missing",
  `cy: /join house:Sigurd
  cy dm: base E10
  dee: /join house:Yoka
  !(not-ready) ref: /campaign start
  public sees campaign.phase = setup`,
  (said) =>
    expect(said.to("ref")).toContain(
      "**Sigurd** must still send its fleet; **Yoka** must still send its fleet and starting place",
    ),
);

inSetup(
  "one house is too few, and a name cannot be taken twice or be an order's word",
  `!(house-taken) cy: /join house:espan
  !(bad-name) cy: /join house:A5
  !(bad-name) cy: /join house:campaign
  !(bad-name) cy: /join house:base
  !(house-taken) cy: /join house:Espan/Dart
  !(already-seated) ana: /join house:Second
  bo: /leave
  public sees Colos.ore = 0
  bo presses: Confirm
  public sees no Colos.ore
  !(too-few-houses) ref: /campaign start`,
);

inSetup(
  "a fleet can be changed piecemeal until the start, and not after",
  `ana: /fleet add text:"2x Hawk (100 pts, drive 12, hull 30)"
  ana: /fleet remove ships:"Bravo, Dart 6"
  ana sees Espan/Hawk 2.area = E3
  ana sees Espan/Dart 5.hull = 20
  ana sees no Espan/Dart 6.hull
  ana sees no Espan/Lance 1.hull
  !(not-on-sheet) ana: /fleet remove ships:Transport
  !(wrong-phase) ana dm: Alpha: patrol E4
  ref: /campaign start
  !(already-started) ana sends: fleets/colos.csv
  !(already-started) cy: /join house:Late`,
);
