/** A made-up language with prefixes, a negation of two parts, adjectives after nouns, and names that end in a vowel. */
import { Random } from "../../src/core/random.js";
import { uncut } from "../../src/lexicon/model.js";
import { learnRules } from "../../src/text/tokenizer.js";
import { learnTranslator } from "../../src/translate/phrases/learning/learn.js";
import { Translator } from "../../src/translate/phrases/translator.js";
import { TOY_WORDS } from "../support/toy-language.js";

const SUBJECTS = { ni: "I", tu: "we", wa: "they" };
const VERBS = { pend: "love", tafut: "seek", som: "read", beb: "carry", fich: "hide", lind: "guard", pim: "weigh" };
const ADJECTIVES = { kubwa: "big", dogo: "small", zuri: "good" };
const NAMES = "Ab Nad Reb Zad Lab Gad Tob Bad Rad Sab Nob Lod Dab Meb Ged Tab Sod Neb Kad Rob"
  .split(" ")
  .map((end) => `E${end.toLowerCase()}`);

/** The morphs of each verb that has been made. */
const cuts = new Map();

function verb(subject, stem, isNegative) {
  const prefixes = isNegative ? ["ha", subject] : [subject, "ta"];
  const morphs = [
    ...prefixes.map((form) => ({ form, type: "prefix" })),
    { form: stem, type: "stem" },
    { form: isNegative ? "i" : "a", type: "suffix" },
  ];
  const word = morphs.map(({ form }) => form).join("");
  cuts.set(word, morphs);
  return word;
}

const capital = (text: string) => text[0].toUpperCase() + text.slice(1);

/** No verse has "weigh" with "we", though each of its morphs is common. */
function verses(count: number) {
  const random = new Random(3);
  const drawn = (table) => Object.entries<string>(table)[random.below(Object.keys(table).length)];
  return Array.from({ length: count }, (_, line) => {
    const [[subject, pronoun], [noun, thing], [adjective, quality]] = [SUBJECTS, TOY_WORDS, ADJECTIVES].map(drawn);
    const [stem, action] = drawn(subject === "tu" ? Object.fromEntries(Object.entries(VERBS).slice(0, -1)) : VERBS);
    const [isNegative, name] = [random.below(4) === 0, line % 8 === 0 && NAMES[(line / 8) % NAMES.length]];
    const own = [verb(subject, stem, isNegative), noun, line % 2 && adjective, name && `kwa ${name}u`];
    const english = [
      pronoun,
      isNegative ? "do not" : "will",
      action,
      line % 2 && quality,
      thing,
      name && `for ${name}`,
    ];
    return [own, english].map((words) => `${capital(words.filter(Boolean).join(" "))}.`);
  });
}

export const PAIRS = verses(480);
for (const isNegative of [true, false]) verb("tu", "pim", isNegative);

export const ADVICE = {
  cut: (word) => cuts.get(word) ?? uncut(word).morphs,
  parts: (word) => [word],
  suggest: () => [],
  isNegative: (word) => word === "not",
  termAt: () => undefined,
};

/** `source` is 0 for the language, and 1 for English. */
export function learned(source: number) {
  const sides = [0, 1].map((side) => {
    const lines = PAIRS.map((pair) => pair[side]);
    const analysisOf = (word) => ({ lexeme: cuts.get(word)?.[2].form ?? word, morphs: cuts.get(word) });
    return { lines, rules: learnRules(lines), analysisOf, isNegative: ADVICE.isNegative };
  });
  return new Translator(
    learnTranslator({ source: sides[source], target: sides[1 - source], links: [] }, ADVICE, { threads: 1 }),
  );
}
