import { lexiconOf } from "../orders/lexicon.ts";

/** The English of battle reports. */
export const LOSS_WORDS = lexiconOf({
  noise:
    "is|are|was|were|got|been|its|his|her|house|sadly|only|just|had|have|no other losses|no other damage|nothing else|everything else is fine|everyone else is fine|rest are fine|rest is fine|rest fine|rest ok",
  me: "i|we|me|us|i've|we've",
  them: "they|he|she|them|they've|enemy|opponent",
  my: "my|our|mine|ours",
  their: "their|theirs|enemy|opponent",
  all: "everything|everyone|fleet|whole fleet|entire fleet",
  formation: "ship|ships",
  times: "x|×",
  lost: "lose|loses|losses|loss|casualties",
  killed: "kill|kills|shot down|blew up|took out|wrecked",
  dead: "died|dies|gone|down|kia|blown up|exploded|wiped out|annihilated|fell|fallen|💀|☠|💥",
  whole:
    "survives|standing|still stands|still standing|alive|ok|okay|fine|safe|intact|unharmed|unhurt|undamaged|untouched|no damage|took no damage|not destroyed|ejected|escaped|lives|got away|withdrew|retreated|fled|ran away|made it",
  wiped: "destroyed|wiped out|annihilated",
  took: "takes|take|taken|has taken|suffered|suffers|received|hit for|damaged by|damaged for",
  more: "more|another|extra|further",
  damage: "dmg|hit|hits|damaged|points|pts|point|points of damage|point of damage|points damage|hull damage",
  hull: "hull",
  drive: "speed|drv",
  now: "now|at|has|total|in total|down to|up to|reduced to|dropped to|drops to",
  less: "down|down by|reduced by|minus",
  on: "on",
  for: "for",
  by: "by",
  pilot: "crew",
  pilots: "pilots|crews",
  too: "too|also|as well",
  with: "with|along with|including",
  none: "no losses|no loss|no losses on either side|no losses on both sides|no one died|nobody lost anything|none|nothing|nil|no casualties|no ships lost|nothing lost|none lost|lost nothing|lost none|lost no ships|no ships|zero losses|0 losses|nobody died|no damage|n/a",
  negation: "not|no|never|didn't|didnt|wasn't|isn't|almost|nearly|maybe|if|or",
});

for (const word of ["lost", "killed", "dead", "took", "damage", "drive", "pilot"]) LOSS_WORDS.add(word, word);
LOSS_WORDS.add("destroyed", "killed");
LOSS_WORDS.add("survived", "whole");
LOSS_WORDS.add("stands", "whole");
