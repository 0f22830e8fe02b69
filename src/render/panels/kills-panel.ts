import { enemiesOf } from "../../engine/kills.ts";
import { clubWords, inClubWords } from "../club-words.ts";
import type { Post } from "../post.ts";
import { bold } from "../text.ts";
import { MENU_SIZE, pageMenu, pagesOf, pageWithin } from "./paging.ts";
import { type Fighter, isNamedBy, lossOf, type ReportPanel, wrecksOf } from "./report-draft.ts";
import { labelOf, linker, postOf } from "./report-panel.ts";

/** Asks who destroyed one wreck. `turned` holds the pages that the player has turned to. */
export function killsPanelPost(
  panel: ReportPanel,
  wreck: Fighter,
  turned: { wrecks: number | undefined; killers: number | undefined },
): Post {
  const { ships, draft, battle } = panel;
  const link = linker(panel);
  const own = link({ wreck: ships.indexOf(wreck) });
  const by = lossOf(draft, wreck)?.by;
  const enemies = enemiesOf(battle.inside?.forces ?? [], wreck.house).map(({ house }) => house);
  const killers = ships.filter(({ house }) => enemies.includes(house));

  function menus(list: Fighter[], picked: Fighter | undefined, fills: "wreck" | "killer", placeholder: string) {
    const pages = pagesOf(list);
    const page = pageWithin(pages, turned[`${fills}s`] ?? Math.floor((picked ? list.indexOf(picked) : 0) / MENU_SIZE));
    const choices = (pages[page] ?? []).map((ship) => ({
      label: labelOf(ship),
      value: String(ships.indexOf(ship)),
      picked: ship === picked,
    }));
    const labels = pages.map((each) => each.map(labelOf));
    return [
      { ...own, fills, placeholder, choices },
      ...pageMenu(own, labels, page).map((menu) => ({ ...menu, fills: `${fills}s` })),
    ];
  }

  const killer = killers.find((ship) => by && isNamedBy(ship, by));
  return postOf(panel, clubWords(panel.scene.view)`Pick the ship that destroyed ${bold(labelOf(wreck))}.`, [
    ...menus(wrecksOf(panel), wreck, "wreck", inClubWords(panel.scene.view, "A destroyed ship…")),
    ...menus(killers, killer, "killer", "Destroyed by…"),
    [
      { ...link(), label: "Done", style: "primary" },
      { ...link({ wreck: ships.indexOf(wreck), killer: -1 }), label: "Credit nobody" },
    ],
  ]);
}
