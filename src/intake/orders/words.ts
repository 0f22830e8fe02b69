import { lexiconOf } from "./lexicon.ts";

export const COMMAND_WORDS = ["undo", "clear", "unsubmit", "status", "map", "help", "report", "fleet"] as const;
export type CommandWord = (typeof COMMAND_WORDS)[number];

const COMMAND_SYNONYMS: Record<CommandWord, string[]> = {
  undo: ["undo that", "undo last"],
  clear: ["clear all", "start over"],
  unsubmit: ["un-submit", "unseal", "reopen"],
  status: [],
  map: [],
  help: ["help me", "commands"],
  report: ["last report"],
  fleet: [],
};

/** The English of orders that is the same in every game. */
export const ORDER_WORDS = lexiconOf({
  noise: "order|orders|ok|okay|now|also|just|this turn|for this turn|here are|here is|here's|as follows",
  filler:
    "at|in|into|around|ahead|be|can you|could you|on|onto|for|towards|toward|over to|against|is|are|will|shall|should|must|have|i want|i'd like|let|keep|keeps|continue|continues|start|area|sector|zone|box|hex|house|there|up",
  own: "my|our",
  with: "with|using|use",
  formation: "squadron|squadrons|squad|sqn|group|wing|force|flight|ship|ships",
  all: "everyone|everybody|everything|fleet|whole|entire|whole fleet|entire fleet",
  rest: "else|rest|other|others|remaining|remainder|rest of the fleet|rest of my fleet",
  first: "first",
  times: "x|×",
  or: "or|either",
  turn: "turn|round",
  show: "show|show me|view|see",
  negation:
    "don't|dont|doesn't|doesnt|do not|not|no|never|won't|wont|can't|cant|cannot|shouldn't|stop|cancel|avoid|without|instead of",
  condition:
    "if|unless|when|whenever|until|till|once|otherwise|while|after|before|in case|maybe|perhaps|next turn|later",
  submit:
    "done|all done|all set|i'm done|im done|i am done|finished|i'm finished|that's all|thats all|that is all|that's it|thats it|that's everything|end turn|end my turn|end of orders|ready|i'm ready|seal|seal it|seal them|lock in|lock it in|lock them in|send it|submit it|submit them|submit all",
});

ORDER_WORDS.add("submit", "submit");
for (const word of COMMAND_WORDS) {
  ORDER_WORDS.add(word, "command");
  for (const synonym of COMMAND_SYNONYMS[word]) ORDER_WORDS.know(synonym, "command", word);
}

/** What can stand anywhere in an order, and adds nothing to it. */
export const GLUE = [
  "comma",
  "stop",
  "colon",
  "dash",
  "slash",
  "and",
  "to",
  "article",
  "filler",
  "own",
  "with",
  "formation",
  "noise",
];
