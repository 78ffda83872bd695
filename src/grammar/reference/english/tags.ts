/** Mends the tags and lemmas of wink-nlp, which learned from news, and gives each word its own features. */
import type { Features } from "../../../lexicon/categories.js";
import { ARCHAIC_LEMMAS, INVARIANT_NOUNS, LISTED_WORDS, PLURAL_NOUNS } from "./closed-classes.js";
import { type EnglishWord, splitWords, WinkTagger } from "./words.js";

/** A word with a capital in this share of its occurrences is a name. "Son" and "Father" stay below, and are nouns. */
const NAME_SHARE = 0.9;
const PARTICLES = new Set(["out", "up", "down", "off", "away", "back", "forth"]);
const RELATIVES = new Set(["who", "whoever", "whosoever"]);

export const BASE_FORM: Features = { VerbForm: "Inf" };
export const THIRD_SINGULAR: Features = { Mood: "Ind", Number: "Sing", Person: "3", Tense: "Pres", VerbForm: "Fin" };
export const PAST: Features = { Mood: "Ind", Tense: "Past", VerbForm: "Fin" };
export const PAST_PARTICIPLE: Features = { Tense: "Past", VerbForm: "Part" };
export const PRESENT_PARTICIPLE: Features = { Tense: "Pres", VerbForm: "Part" };
const [SINGULAR, PLURAL]: Features[] = [{ Number: "Sing" }, { Number: "Plur" }];

/** How a spelling is written throughout the text. */
interface Uses {
  all: number;
  capital: number;
  /** With a capital after another word, where no sentence begins. */
  inside: number;
}

export const isNominal = (word?: EnglishWord): boolean => word?.tag === "NOUN" || word?.tag === "PROPN";
export const isVerbal = (word?: EnglishWord): boolean => word?.tag === "VERB" || word?.tag === "AUX";
const opensNounPhrase = (word?: EnglishWord): boolean =>
  word !== undefined && (word.tag === "DET" || (word.tag === "PRON" && word.features.Case !== "Nom"));

/** The spellings that a regular inflection may come from, the likeliest first. */
function regularBases(word: string): string[] {
  const [, stem, ending] = /^(.{2,}?)(ed|ing|es|(?<!s)s)$/.exec(word) ?? [];
  if (!stem) return [];
  return ending === "s" ? [stem] : [`${stem}e`, stem, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
}

function verbFeatures(modern: string, lemma: string): Features {
  if (modern === lemma) return BASE_FORM;
  if (modern.endsWith("ing")) return PRESENT_PARTICIPLE;
  if (modern.endsWith("s")) return THIRD_SINGULAR;
  return /(?:[ewr]n|[or]ne|ain)$/.test(modern) && modern !== "shone" ? PAST_PARTICIPLE : PAST;
}

export class EnglishTagger {
  private readonly wink = new WinkTagger();
  private readonly uses = new Map<string, Uses>();
  private readonly lemmas = new Map<string, string | undefined>();

  /** Counts the spellings of the whole text first, since they decide on names and lemmas. */
  constructor(lines: readonly string[]) {
    for (const line of lines) {
      let previous = "";
      for (const { form, hasCapital } of splitWords(line)) {
        const uses = this.uses.get(form) ?? { all: 0, capital: 0, inside: 0 };
        if (!uses.all++) this.uses.set(form, uses);
        if (hasCapital) uses.capital++;
        if (hasCapital && /^\p{L}/u.test(previous)) uses.inside++;
        previous = form;
      }
    }
  }

  private isName({ form, hasCapital }: EnglishWord): boolean {
    const uses = hasCapital && !LISTED_WORDS.has(form) && this.uses.get(form);
    return uses ? uses.capital >= NAME_SHARE * uses.all && (uses.inside > 0 || !this.wink.knows(form)) : false;
  }

  /** The word's lemma if it can have this tag. */
  private lemmaAs(tag: "VERB" | "NOUN", { modern }: EnglishWord): string | undefined {
    const key = tag + modern;
    if (!this.lemmas.has(key)) {
      this.lemmas.set(key, tag === "VERB" ? this.wink.verbLemma(modern) : this.wink.nounLemma(modern));
    }
    return this.lemmas.get(key);
  }

  private retag(word: EnglishWord, tag: "VERB" | "NOUN"): void {
    const lemma = word.tag === tag ? undefined : this.lemmaAs(tag, word);
    if (lemma) Object.assign(word, { tag, lemma });
  }

  /** Whether the words around `index` leave room for nothing but a verb. */
  private needsVerb(words: readonly EnglishWord[], index: number): boolean {
    let before = index - 1;
    while (words[before]?.tag === "ADV" || words[before]?.form === "not") before--;
    const [previous, next] = [words[before], words[index + 1]];
    const isNoun = words[index].tag === "NOUN";
    if (previous?.tag === "AUX") return previous.lemma !== "be" && previous.lemma !== "have" && !isVerbal(next);
    if (previous && (previous.features.Case === "Nom" || RELATIVES.has(previous.form))) {
      return !isVerbal(next) && !isVerbal(words[before - 1]);
    }
    const opensClause = !previous || ["PUNCT", "CCONJ"].includes(previous.tag) || previous.form === "to";
    const takesObject = opensNounPhrase(next) && !next.features.PronType && next.form !== "that";
    return isNoun && (opensClause ? takesObject || PARTICLES.has(next?.form) : next?.features.Case === "Acc");
  }

  private mendByContext(words: EnglishWord[], index: number): void {
    const [previous, word, next] = [words[index - 1], words[index], words[index + 1]];
    if (word.form === "to") {
      const mayBeVerb = next?.tag === "AUX" || (next?.tag === "VERB" && next.lemma === next.modern);
      Object.assign(word, mayBeVerb ? { tag: "PART" } : { tag: "ADP", features: { Case: "Dat" } });
    } else if (word.form === "her" && !(isNominal(next) || next?.tag === "ADJ")) {
      word.features = LISTED_WORDS.get("him")?.features ?? {};
    } else if (word.form === "that" && (isNominal(previous) || previous?.tag === "PRON") && isVerbal(next)) {
      Object.assign(word, { tag: "PRON", features: { PronType: "Rel" } });
    } else if (word.form === "one" && !isNominal(next) && (previous?.tag === "DET" || next?.form === "another")) {
      Object.assign(word, { tag: "PRON", features: SINGULAR });
    } else if (
      word.form === "art" &&
      (previous?.form === "thou" || next?.form === "thou" || !opensNounPhrase(previous))
    ) {
      Object.assign(word, { ...LISTED_WORDS.get("hast"), lemma: "be" });
    } else if (word.features.PronType === "Rel" && /^wh(?:o|om|at|ich|ose)$/.test(word.form) && word.hasCapital) {
      word.features = { PronType: "Int" };
    } else if (PARTICLES.has(word.form) && word.tag === "ADP") {
      word.tag = "ADV";
    }
  }

  private mendOpenClass(words: EnglishWord[], index: number): void {
    const [previous, word, next] = [words[index - 1], words[index], words[index + 1]];
    const isDetermined =
      previous &&
      (previous.features.Definite || previous.form === "'s" || (previous.features.Poss && previous.form !== "her"));
    if (isDetermined && word.tag === "AUX" && /^(?:will|might|being)$/.test(word.form)) {
      Object.assign(word, { tag: "NOUN", lemma: word.form, features: {} });
    } else if (LISTED_WORDS.has(word.form)) {
      return;
    } else if (isDetermined) {
      if (word.tag === "VERB" && !isNominal(next)) this.retag(word, "NOUN");
    } else if (["NOUN", "ADJ", "ADP", "INTJ"].includes(word.tag) && this.needsVerb(words, index)) {
      this.retag(word, "VERB");
    } else if (word.tag === "VERB" && previous?.tag === "ADP" && previous.form !== "to" && word.lemma === word.modern) {
      this.retag(word, "NOUN");
    }
  }

  /** wink-nlp respells some lemmas ("honour" as "honor") and leaves unknown words whole. The text's own spelling wins. */
  private spelledLemma({ modern, lemma, tag }: EnglishWord): string {
    if (tag !== "VERB" && tag !== "NOUN" && tag !== "ADJ" && tag !== "PROPN") return modern;
    const isKnown = tag !== "PROPN" && this.wink.knows(modern);
    if (lemma === modern ? isKnown : this.uses.has(lemma)) return lemma;
    const isInflected = tag === "VERB" || (tag !== "ADJ" && modern.endsWith("s"));
    const bases = isInflected ? regularBases(modern) : [];
    const base = bases.find(
      (other) => this.uses.has(other) && (tag !== "PROPN" || other.length > 3 || other === "jew"),
    );
    return base ?? (bases.length || !lemma.startsWith(modern.slice(0, 3)) || tag === "VERB" ? lemma : modern);
  }

  private inflect(word: EnglishWord): void {
    const { form, modern, tag } = word;
    const lemma = this.spelledLemma(word);
    const isInflected = tag === "VERB" || tag === "NOUN" || lemma !== modern;
    const prefix = form.slice(0, form.lastIndexOf("-") + 1);
    word.lemma = ARCHAIC_LEMMAS.get(form) ?? (isInflected ? prefix + lemma : form);
    if (tag === "VERB") word.features = verbFeatures(modern, lemma);
    else if (isNominal(word) && !INVARIANT_NOUNS.has(modern)) {
      word.features = lemma !== modern || PLURAL_NOUNS.has(modern) ? PLURAL : SINGULAR;
    }
  }

  /** The words of a line, with tags, lemmas and features, but no heads. */
  wordsOf(line: string): EnglishWord[] {
    const words = splitWords(line);
    this.wink.tag(words, (word) => this.isName(word));
    for (const word of words) {
      const listed = LISTED_WORDS.get(word.form);
      if (listed) {
        word.tag = listed.tag;
        word.features = listed.features;
        word.lemma = listed.lemma ?? word.form;
      } else if (this.isName(word)) {
        if (word.tag !== "ADJ") word.tag = "PROPN";
        word.lemma = word.modern;
      } else if (word.form === "'s") word.tag = "PART";
      else if (word.tag === "PROPN") word.tag = "NOUN";
      else if (word.tag === "AUX") word.tag = "VERB";
      else if (word.tag === "VERB" && word.form.includes("-")) Object.assign(word, { tag: "ADJ", lemma: word.modern });
    }
    for (const index of words.keys()) this.mendOpenClass(words, index);
    for (const word of words) if (word.tag === "NOUN" || !LISTED_WORDS.has(word.form)) this.inflect(word);
    for (const index of words.keys()) this.mendByContext(words, index);
    return words;
  }
}
