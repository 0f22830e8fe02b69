import { expect, test } from "vitest";
import { reachingAna } from "../../support/onlooker.ts";

/** Sigurd's secrets. Who fights, who wins and the victory points are public, so those are alike: 1 a SPAC. */
const WORLDS = [
  { zone: "D20", ship: "Psalm", bpv: 20, count: 2, lyd: 4, damage: 3, wreck: 4, rp: 10, brood: "1 1 1" },
  { zone: "B5", ship: "Vesper", bpv: 95, count: 5, lyd: 7, damage: 11, wreck: 0, rp: 70, brood: "4 3 4" },
];

/** Ana plays Espan and is a referee too, so the referee's commands are on trial as well. */
const LOOKS = [
  ...["status", "map", "report", "orders", "standings", "ledger", "ref show", "ref log", "ref desk"],
  ...["battle show battle:1", "battle show battle:2", "map at:D20", "map at:Psalm", "report house:Sigurd"],
  ...["ref show key:Sigurd.capital", "ref show key:D20-2.2.contents", 'ref show key:"battle 1.hex"'],
].map((command) => `ana: /${command}`);

/** Sigurd attacks Colos, and its scout runs into the Night Brood, all beyond Espan's sensors. */
function scriptOf({ zone, ship, bpv, count, lyd, damage, wreck, rp, brood }) {
  const sheet = [
    "name,class,type,bpv,piloting,gunnery,drive,hull,lyd,count,squadron,element",
    `${ship},${ship},spac,${bpv},5,5,15,20,${lyd},${count},Choir,Alto`,
    `Eye,Eye,tpac,${bpv + 9},5,5,15,20,${lyd},1,Choir,Bass`,
  ];
  return `
ref: /campaign new name:Twins rules:wing
ref: /ref rule name:galaxy value:empty
ref: /ref rule name:brood value:0
ref: /ref rule name:echelon value:0
ana: /join house:Espan
bo: /join house:Colos
cy: /join house:Sigurd
ref: /ref add player:@ana
ana sends: fleets/wing.csv
bo sends: fleets/wing.csv
cy dm: ${sheet.join("\\n")}
ana dm: capital A14-2.3
bo dm: capital ${zone}-2.5
cy dm: capital ${zone}-2.2; buy ${rp} rp
ref: /campaign start
ref: /ref set key:${zone}-4.2.contents value:clutchworld
ref: /ref dice roll:"brood ships ${zone}-4.2" faces:"${brood}"
cy dm: Alto: attack ${zone}-2.5; Bass: scout ${zone}-4.2; submit
bo dm: submit
ana dm: Blue: scout A14-5.5; submit
public sees battle 1.houses = Colos, Sigurd
public sees battle 2.houses = Night Brood, Sigurd
${LOOKS.join("\n")}
cy: /battle report battle:1 winner:Sigurd losses:"Colos/Dart 1 destroyed drive ${wreck}; ${ship} 1 damage ${damage}"
bo: /battle confirm
ref: /battle report battle:2 winner:"Night Brood" losses:"Eye ${wreck > 0 ? "destroyed" : "damage 5"}"
public sees campaign.turn = 2
cy dm: Choir: repair; buy ${rp} rp
${LOOKS.join("\n")}
ref: /ref reveal
ana: /ref rewind turn:1`;
}

const seenByAna = async (script, options) =>
  (await reachingAna(script, ({ source }) => LOOKS.includes(source), options)).seen;

test("wherever and however a hidden wing fights, a rival and the channel get the same bytes", async () => {
  const [one, other] = [await seenByAna(scriptOf(WORLDS[0])), await seenByAna(scriptOf(WORLDS[1]))];
  expect(one.flatMap(({ files = [] }) => files).length).toBeGreaterThan(8);
  expect(other).toEqual(one);
}, 60_000);

test("the comparison notices a wing that comes within sensor range", async () => {
  const near = (hex) => scriptOf(WORLDS[0]).replace("ana dm: capital A14-2.3", `ana dm: capital ${hex}`);
  const moved = near("D20-1.1").replace("Alto: attack D20-2.5", "Choir Carrier: move D20-2.1; Alto: attack D20-2.5");
  const still = (script) => script.replace("Blue: scout A14-5.5; ", "");
  const words = (script) => seenByAna(still(script), { pictures: false });
  expect(await words(moved)).not.toEqual(await words(near("D20-1.1")));
}, 60_000);
