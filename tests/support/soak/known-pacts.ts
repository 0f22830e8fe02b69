/** From the rules: a pact is known to its two houses; once in force, to all, or in secret games once they have fought together. */
export function pactsKnownTo(house, before, after, areSecret) {
  const isOpen = ({ battles }, { by, to, stage }) =>
    stage === "allied" &&
    (!areSecret ||
      battles.some(({ sides }) => [by, to].every((name) => sides.some((side) => side.house === name && side.team))));
  const isKnown = (campaign, pact) => [pact.by, pact.to].includes(house) || isOpen(campaign, pact);
  const [was, is] = [before.campaign, after.campaign];
  const isRevealed = was.phase === "orders" && (is.turn > was.turn || is.phase !== "orders");
  const isTold = (by, { kind, house: to }) =>
    ["break", "declare", "give-money", "give-ship"].includes(kind) &&
    (to === house ||
      (kind === "give-money" && !areSecret) ||
      (!kind.startsWith("give") &&
        was.pacts?.some((pact) => [pact.by, pact.to].every((name) => [by, to].includes(name)) && isOpen(was, pact))));
  return {
    pacts: (is.pacts ?? []).filter((pact) => isKnown(is, pact)).map(({ by, to, stage }) => [by, to, stage]),
    told:
      isRevealed &&
      was.houses.map(
        (by) => before.drafts.find((draft) => draft.house === by)?.orders.filter((order) => isTold(by, order)) ?? [],
      ),
  };
}
