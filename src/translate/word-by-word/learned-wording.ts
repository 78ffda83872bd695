/**
 * The wording for a working language whose grammar Elaka does not know. Its negator and its pronouns are the words of
 * the translation that go with those features in the text. What has no such word is written as a label, such as `NEG`.
 */
import { type Features, LABELS, leipzigLabels } from "../../lexicon/categories.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";
import { lowerCase } from "../../text/letter-case.js";
import { isVerb, type Phrase, type Wording } from "./clause.js";

export interface FeaturedTexts {
  source: IndexedText;
  /** The translation, line for line. */
  target: IndexedText;
  /** [source words] */
  features: readonly (Features | undefined)[];
}

/** A word stands for a feature if the lines with one and the lines with the other correlate this well. */
const LEAST_CORRELATION = 0.4;
/** A word is negative if this share of its lines is, counting two more that are not. */
const NEGATIVE_SHARE = 0.8;
const DOUBT = 2;

/** For each word of the translation, how it goes with the lines in which some word has the features `wanted`. */
function association(
  { source, target, features }: FeaturedTexts,
  wanted: Features,
): { word: string; correlation: number; share: number }[] {
  const fits = features.map((own) => Object.keys(wanted).every((name) => own?.[name] === wanted[name]));
  const [lines, together] = [new Int32Array(target.words.length), new Int32Array(target.words.length)];
  let [all, marked] = [0, 0];
  for (let line = 0; line < lineCount(source); line++) {
    const words = new Set(target.tokens.subarray(target.starts[line], target.starts[line + 1]));
    if (!words.size) continue;
    const isMarked = source.tokens.subarray(source.starts[line], source.starts[line + 1]).some((word) => fits[word]);
    all++;
    marked += Number(isMarked);
    for (const word of words) {
      lines[word]++;
      together[word] += Number(isMarked);
    }
  }
  return target.words.map((word, id) => {
    const spread = Math.sqrt(marked * (all - marked) * lines[id] * (all - lines[id]));
    const correlation = spread && (all * together[id] - marked * lines[id]) / spread;
    return { word, correlation, share: together[id] / (lines[id] + DOUBT) };
  });
}

/** The word that stands for the features `wanted`, if there is one, and all the words that are sure to have them. */
export function wordsWith(texts: FeaturedTexts | undefined, wanted: Features): { best?: string; sure: Set<string> } {
  const words = texts ? association(texts, wanted).sort((a, b) => b.correlation - a.correlation) : [];
  const best = words.slice(0, 1).find(({ correlation }) => correlation >= LEAST_CORRELATION)?.word;
  const sure = new Set(words.flatMap(({ word, share }) => (share >= NEGATIVE_SHARE || word === best ? word : [])));
  return { best, sure };
}

/** `textsOf` is called once, when the first feature has to be put into words. */
export function learnedWording(textsOf: () => FeaturedTexts | undefined): Wording {
  const found = new Map<string, { best?: string; sure: Set<string> }>();
  let texts: [FeaturedTexts | undefined] | undefined;
  function wordsFor(wanted: Features): { best?: string; sure: Set<string> } {
    const key = JSON.stringify(wanted);
    const known = found.get(key);
    if (known) return known;
    texts ??= [textsOf()];
    const words = wordsWith(texts[0], wanted);
    found.set(key, words);
    return words;
  }

  function say(phrase: Phrase): string {
    const { gloss, features, needsSubject, word } = phrase;
    const negator = features.Polarity === "Neg" && (wordsFor({ Polarity: "Neg" }).best ?? LABELS.Polarity.Neg);
    if (!isVerb(phrase) || !word.gloss) return [negator, gloss].filter(Boolean).join(" ");
    const { Person, Number: number, Tense, Mood } = features;
    const agreement: Features = needsSubject && Mood !== "Imp" ? { Person, ...(number && { Number: number }) } : {};
    const subject = agreement.Person && wordsFor(agreement).best;
    const labels = leipzigLabels({ ...(!subject && agreement), ...(Tense !== "Pres" && { Tense }) });
    return [subject, negator, [gloss, ...labels].join(".")].filter(Boolean).join(" ");
  }

  return {
    // Verbs such as "can" and "know" are mostly negated too, so only a word that is negative itself can have a negative gloss.
    negationIn: ({ gloss, word }) => {
      if (word.features.Polarity !== "Neg") return undefined;
      const { best, sure } = wordsFor({ Polarity: "Neg" });
      const isNegative = (one: string): boolean => (isVerb({ word }) ? one === best : sure.has(one));
      if (!lowerCase(gloss).split(" ").some(isNegative)) return undefined;
      return word.wordClass === "CCONJ" || word.wordClass === "SCONJ" || word.wordClass === "ADP" ? "nor" : "nothing";
    },
    canBeSubject: () => true,
    movesNegators: false,
    say,
  };
}
