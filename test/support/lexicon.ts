/** Projects whose lexemes a test dictates, compiled and stored as a build's are. */
import { onTestFinished } from "vitest";
import { featuresOfGloss } from "../../src/lexicon/categories.js";
import { compileLexicon } from "../../src/lexicon/compile/compile.js";
import { uncut } from "../../src/lexicon/model.js";
import { Decisions } from "../../src/review/decisions.js";
import { Dictionary } from "../../src/review/dictionary.js";
import { legacyOf } from "../../src/review/legacy.js";
import { namingOf } from "../../src/review/naming.js";
import { Results } from "../../src/store/results.js";
import { writeResults } from "../../src/store/write-results.js";
import { sideOf } from "../../src/text/side.js";
import { learnRules } from "../../src/text/tokenizer.js";
import { folderWith } from "./scratch.js";

const LEMMAS = { told: "tell", books: "book", jumped: "jump", loaves: "loaf", people: "person", songs: "song" };
const AFFIXES = [
  { form: "ha", type: "prefix", slot: -2, classes: ["VERB"], gloss: "NEG", features: { Polarity: "Neg" }, count: 2 },
  { form: "ku", type: "prefix", slot: -1, classes: ["VERB"], gloss: "PST", features: { Tense: "Past" }, count: 2 },
];

/** `ha-ku-[tak]-a`: the stem is in brackets. */
function parseOf(cut: string, affixes, labels) {
  const pieces = cut.split("-");
  const stem = pieces.findIndex((piece) => piece.startsWith("["));
  if (stem < 0) return uncut(cut);
  const morphs = pieces.map((form, place) => {
    if (place === stem) return { form: form.slice(1, -1), type: "stem" };
    const affix = place < stem ? affixes.findIndex((one) => one.form === form) : -1;
    return { form, type: place < stem ? "prefix" : "suffix", affix: affix < 0 ? undefined : affix };
  });
  const own = featuresOfGloss(labels[morphs.map(({ form }) => form).join("")] ?? "");
  return { morphs, features: Object.assign(own, ...morphs.map(({ affix }) => affixes[affix]?.features)) };
}

/**
 * A lexeme is `"jua NOUN: jua*3=sun majua=sun; sun/light day"`: its citation form and class; its uses, each with its
 * count and the word that it is linked to; and its senses, with `/` between synonyms. `_` is a space. Each token is a
 * verse of its own, and `verses` are further ones that have no links. `earlier` is the dictionary that it replaces.
 * `labels` gives a word the features that none of its `affixes` has.
 */
export function lexiconOf(
  specs: string[],
  {
    verses = [] as string[],
    earlier = undefined as Dictionary | undefined,
    affixes = AFFIXES,
    labels = {},
    orders = [],
  } = {},
) {
  const learned = { lexemes: [], analyses: [], glosses: new Map(), parses: new Map(), affixes };
  const tokens: { word: string; linked: string; analysis: number }[] = [];
  const scored = (text: string, rank: number) => ({ text, language: "en", confidence: 0.8 / (1 + rank) });
  for (const [lexeme, spec] of specs.entries()) {
    const [[citation, wordClass], uses, meanings] = spec
      .split(/[:;] /)
      .map((part) => part.split(" ").map((item) => item.replaceAll("_", " ")));
    const senses = meanings.map((sense) => sense.split("/"));
    const ranks = senses.flat();
    const isName = citation !== citation.toLowerCase();
    learned.lexemes.push({
      citation,
      wordClass,
      isName,
      senses: senses.map((one) => one.map((text) => scored(text, ranks.indexOf(text)))),
    });
    for (const use of uses) {
      const [, cut, count = "1", linked = ranks[0]] = /^([^*=]+)(?:\*(\d+))?(?:=(.+))?$/.exec(use);
      const parse = parseOf(cut, affixes, labels);
      const word = parse.morphs.map(({ form }) => form).join("");
      const lemma = LEMMAS[linked] ?? linked;
      const sense = senses.findIndex((one) => one.includes(lemma));
      const analysis = learned.analyses.push({ word, lexeme, sense: Math.max(0, sense), parse }) - 1;
      const texts = [...(learned.glosses.get(word) ?? []).map(({ text }) => text), lemma, ...(senses[sense] ?? [])];
      learned.glosses.set(word, [...new Set(texts)].map(scored));
      if (!word.includes(" ")) tokens.push(...Array(Number(count)).fill({ word, linked, analysis }));
    }
  }
  const lines = [...tokens.map(({ word }) => word), ...verses];
  const translated = [...tokens.map(({ linked }) => linked), ...verses.map(() => "")];
  const [own, english] = [lines, translated].map((side) => sideOf(side, learnRules(side)));
  const analysisOf = own.text.tokens.map(
    (word, token) => tokens[token]?.analysis ?? learned.analyses.findIndex((one) => one.word === own.text.words[word]),
  );
  const alignment = {
    starts: Int32Array.from({ length: lines.length + 1 }, (_, line) => Math.min(line, tokens.length)),
    source: new Uint16Array(tokens.length),
    target: new Uint16Array(tokens.length),
    posterior: new Float32Array(tokens.length).fill(1),
  };
  const lexicon = compileLexicon(
    { own, references: [{ ...english, language: "en", alignment }], languages: ["en"] },
    { ...learned, analysisOf, lemmas: new Map([["en", new Map(Object.entries(LEMMAS))]]) },
    earlier && legacyOf(earlier),
  );
  const record = (language, { tokenizer }) => ({
    name: language,
    files: [],
    language,
    rules: tokenizer.rules,
    verses: lines.length,
    tokens: own.text.tokens.length,
  });
  const settings = {
    text: record("sw", own),
    texts: [{ name: "sw", first: 0, count: lines.length, hasVerses: false, isCited: false }],
    references: [record("en", english)],
    glossLanguages: ["en"],
    alphabet: [],
    built: "2020-01-01T00:00:00.000Z",
  };
  const translations = tokens.map(({ linked }, line) => ({
    line,
    reference: 0,
    text: linked,
    links: [{ source: 0, target: 0, posterior: 1 }],
  }));
  const folder = folderWith();
  writeResults(folder, {
    settings,
    own,
    passages: lines.map((_, line) => ({ label: `${line + 1}` })),
    translations,
    lexicon,
    models: { sketch: { orders }, glosser: null, grammar: { mobileMarks: "" } },
  });
  const results = Results.open(folder);
  onTestFinished(() => results.close());
  // No model was learned, so a new word has no glosses unless a test gives it some.
  results.newWords = { guess: (word) => ({ parse: uncut(word), glosses: [] }), choose: (_, __, [first]) => first };
  return Object.assign(results, { folder });
}

export const accept = (word, gloss, more = {}) => ({ kind: "gloss", word, gloss, verdict: "accepted", ...more });
export const reject = (word, gloss, more = {}) => ({ kind: "gloss", word, gloss, verdict: "rejected", ...more });
export const move = (word, headword) => ({ kind: "headword", word, headword });

/** The decisions by which an import of `format` records an entry. */
export function record(
  word,
  glosses: string[],
  { id = `${word} ${glosses}`, format = "lift", homograph = undefined, partOfSpeech = undefined } = {},
) {
  const senses = [
    { glosses: glosses.map((text) => ({ text, language: "en" })), definitions: [], status: "accepted", partOfSpeech },
  ];
  const fields = { version: 2, lexeme: word, homograph, senses };
  return [
    { kind: "entry", word, id, format, fields },
    ...glosses.map((gloss) => accept(word, gloss, { source: "file" })),
  ];
}

export function over(lexicon, ...decisions) {
  return new Dictionary(lexicon, new Decisions(decisions.flat(), namingOf(lexicon.tokenizer, lexicon.settings)));
}

/** The dictionary after each correction in turn, each made on what the one before left. */
export function corrected(dictionary: Dictionary, ...corrections: ((dictionary: Dictionary) => unknown[])[]) {
  return corrections.reduce(
    (before, correct) => over(before.lexicon, before.decisions.all(), correct(before)),
    dictionary,
  );
}

export const texts = ({ glosses }) =>
  glosses.map(({ text, status }) => (status === "accepted" ? `${text}!` : text)).join("/");
export const shown = (entry) =>
  `${entry.headword}${entry.homograph ?? ""} (${entry.forms.map(({ word }) => word).join(" ")}): ${entry.senses.map(texts).join(" ")}`;
export const listed = (dictionary: Dictionary) => dictionary.entries().map(shown).sort();
