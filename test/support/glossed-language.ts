import { Random } from "../../src/core/random.js";

/** A made-up language. `-n` is the ergative on a noun and the past on a verb, and a verb agrees with its object's class. */
const NOUNS = [
  ["kalu", "dog", "b"],
  ["misto", "girl", "y"],
  ["peru", "goat", "b"],
  ["tovi", "woman", "y"],
  ["sarda", "hunter", "b"],
  ["lomi", "aunt", "y"],
];
const VERBS = [
  ["ukad", "watch"],
  ["egir", "push"],
  ["aqol", "follow"],
  ["isum", "call"],
];

/** Subject, object, verb. The past is `-n` underlyingly, and is spelled `-no` after the verb's consonant. */
export function glossedSentences(count: number, seed = 1) {
  const random = new Random(seed);
  const pick = (items) => items[random.below(items.length)];
  return Array.from({ length: count }, () => {
    const [[subject, agent], [object, patient, agreement], [verb, action]] = [pick(NOUNS), pick(NOUNS), pick(VERBS)];
    const isPast = random.uniform() < 0.5;
    return {
      items: [
        { text: `${subject}n`, cut: `${subject}-n`, gloss: `${agent}-ERG` },
        { text: object, cut: object, gloss: patient },
        {
          text: `${agreement}${verb}${isPast ? "no" : "as"}.`,
          cut: `${agreement}-${verb}${isPast ? "-n" : "=as"}`,
          gloss: `${agreement === "b" ? "III" : "II"}-${action}${isPast ? "-PST" : "=FUT"}`,
        },
      ],
      translation: `The ${agent} ${isPast ? `${action}ed` : `will ${action}`} the ${patient}.`,
    };
  });
}

export function recordsOf(sentences) {
  const line = (items, field) => items.map((item) => item[field]).join(" ");
  return sentences
    .map(
      ({ items, translation }) =>
        `\\t ${line(items, "text")}\n\\m ${line(items, "cut")}\n\\g ${line(items, "gloss")}\n\\l ${translation}\n`,
    )
    .join("\n");
}
