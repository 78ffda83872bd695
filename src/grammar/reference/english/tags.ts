/** Mends the tags and lemmas of wink-nlp, which learned from news, and gives each word its own features. */
import type { Features } from "../../../lexicon/categories.js";
import { ARCHAIC_LEMMAS, INVARIANT_NOUNS, LISTED_WORDS, PLURAL_NOUNS } from "./closed-classes.js";
import { type EnglishWord, splitWords, WinkTagger } from "./words.js";

/** A word with a capital in this share of its occurrences is a name. "Son" and "Father" stay below, and are nouns. */
const NAME_SHARE = 0.9;
/** A name in -s that follows "the" this often is that of a people or a party. */
const PEOPLE_SHARE = 0.15;
const PARTICLES = new Set(["out", "up", "down", "off", "away", "back", "forth"]);
const BEFORE_NOUNS = new Set("the a an my thy his our your their of".split(" "));
const BEFORE_VERBS = new Set("i thou he she we ye they who will shall may should must can not".split(" "));
/** Where the context leaves a word's class open, one that has this many times the other's places wins. */
const CLEAR_VOTE = 8;
/** Not "seed", "bed", "king" or "thing". */
const PARTICIPLE = /[aeiouy].*(?:[^e]ed|ing)$|^[a-z]ied$/;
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
  /** After a word that only a noun phrase follows, and after one that only a verb follows. */
  asNoun: number;
  asVerb: number;
  afterThe: number;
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
        const uses = this.uses.get(form) ?? { all: 0, capital: 0, inside: 0, asNoun: 0, asVerb: 0, afterThe: 0 };
        if (!uses.all++) this.uses.set(form, uses);
        if (hasCapital) uses.capital++;
        if (hasCapital && /^\p{L}/u.test(previous)) uses.inside++;
        if (BEFORE_NOUNS.has(previous)) uses.asNoun++;
        if (BEFORE_VERBS.has(previous)) uses.asVerb++;
        if (previous === "the") uses.afterThe++;
        previous = form;
      }
    }
  }

  private isName({ form, hasCapital }: EnglishWord): boolean {
    const uses = hasCapital && !LISTED_WORDS.has(form) && this.uses.get(form);
    return uses ? uses.capital >= NAME_SHARE * uses.all && (uses.inside > 0 || !this.wink.knows(form)) : false;
  }

  /** The verb of which a word looks like a past or a participle, whatever the tagger takes it for. */
  private verbBehind(word: string): string | undefined {
    const regular = PARTICIPLE.test(word) ? regularBases(word).find((base) => this.uses.has(base)) : undefined;
    const verb = this.wink.irregularLemma(word) ?? regular;
    return verb && !LISTED_WORDS.has(verb) ? verb : undefined;
  }

  /** The word's lemma if it can have this tag. */
  private lemmaAs(tag: "VERB" | "NOUN", { modern }: EnglishWord): string | undefined {
    const key = tag + modern;
    if (!this.lemmas.has(key)) {
      const lemma =
        tag === "VERB" ? (this.wink.verbLemma(modern) ?? this.verbBehind(modern)) : this.wink.nounLemma(modern);
      this.lemmas.set(key, lemma);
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
    const takesVerb = (word?: EnglishWord): boolean =>
      word?.tag === "AUX" && word.lemma !== "be" && word.lemma !== "have";
    // "Do right" has an object, and "do not fear" a verb.
    if (previous?.tag === "AUX")
      return takesVerb(previous) && !isVerbal(next) && (previous.lemma !== "do" || before < index - 1);
    const isAsked = previous?.tag === "PRON" && !previous.features.Poss && takesVerb(words[before - 1]);
    if (isAsked || (previous?.form === "one" && words[before - 1]?.form === "no")) return !isVerbal(next);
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
    const { asNoun = 0, asVerb = 0 } = this.uses.get(word.form) ?? {};
    const isDetermined =
      previous &&
      (previous.features.Definite || previous.form === "'s" || (previous.features.Poss && previous.form !== "her"));
    if (isDetermined && word.tag === "AUX" && /^(?:will|might|being)$/.test(word.form)) {
      Object.assign(word, { tag: "NOUN", lemma: word.form, features: {} });
    } else if (LISTED_WORDS.has(word.form)) {
      return;
    } else if (word.form !== word.modern && /(?:eth|st|ake)$/.test(word.form) && !word.form.includes("-")) {
      this.retag(word, "VERB");
    } else if (isDetermined) {
      if (word.tag === "VERB" && !isNominal(next)) this.retag(word, "NOUN");
    } else if (["NOUN", "ADJ", "ADP", "INTJ"].includes(word.tag) && this.needsVerb(words, index)) {
      this.retag(word, "VERB");
    } else if (
      word.tag === "VERB" &&
      !/(?:ed|ing)$/.test(word.modern) &&
      previous?.form !== "to" &&
      !this.needsVerb(words, index)
    ) {
      const isGoverned = previous?.tag === "ADP" && !PARTICLES.has(previous.form) && word.modern.startsWith(word.lemma);
      if (isGoverned || asNoun >= CLEAR_VOTE * (asVerb + 0.3)) this.retag(word, "NOUN");
    } else if (word.tag !== "VERB" && word.modern.endsWith("ed") && PARTICIPLE.test(word.modern) && !isNominal(next)) {
      this.retag(word, "VERB");
    } else if (
      !asNoun &&
      (word.tag === "NOUN" || (word.tag === "ADJ" && !isNominal(next))) &&
      word.lemma === word.modern &&
      this.verbBehind(word.modern)
    ) {
      // It follows no article anywhere in the text, so it is no noun.
      Object.assign(word, { tag: "VERB", lemma: this.verbBehind(word.modern) });
    } else if (word.tag === "NOUN" && previous?.tag !== "ADJ" && previous?.tag !== "DET") {
      const isParticiple = isNominal(previous) && word.modern.endsWith("ing") && !asNoun;
      if (isParticiple || asVerb >= CLEAR_VOTE * (asNoun + 0.3)) this.retag(word, "VERB");
    }
  }

  /** "The Pharisees" are several, and "Judas" is one. */
  private nameLemma({ form, modern }: EnglishWord): string {
    const { all = 0, afterThe = 0 } = this.uses.get(form) ?? {};
    return /[^aiosu]s$/.test(modern) && afterThe >= PEOPLE_SHARE * all ? modern.slice(0, -1) : modern;
  }

  /** wink-nlp respells some lemmas ("honour" as "honor") and leaves some words whole. The text's own spelling wins. */
  private spelledLemma(word: EnglishWord): string {
    const { modern, lemma, tag } = word;
    if (tag === "PROPN") return this.nameLemma(word);
    if (tag !== "VERB" && tag !== "NOUN" && tag !== "ADJ") return modern;
    const isSure = tag === "VERB" && PARTICIPLE.test(modern) ? false : this.wink.knows(modern);
    if (lemma === modern ? isSure : this.uses.has(lemma)) return lemma;
    const bases = tag === "VERB" || (tag === "NOUN" && modern.endsWith("s")) ? regularBases(modern) : [];
    const isRespelled =
      !bases.length && !modern.endsWith("en") && tag !== "VERB" && lemma.startsWith(modern.slice(0, 3));
    return bases.find((base) => this.uses.has(base)) ?? (isRespelled ? modern : lemma);
  }

  private inflect(word: EnglishWord): void {
    const { form, modern, tag } = word;
    const lemma = this.spelledLemma(word);
    const isInflected = tag === "VERB" || tag === "NOUN" || lemma !== modern;
    const prefix = form.slice(0, form.lastIndexOf("-") + 1);
    // With no lemma, a token keeps its own spelling, whichever apostrophe that has.
    word.lemma = ARCHAIC_LEMMAS.get(form) ?? (isInflected ? prefix + lemma : form.includes("'") ? "" : form);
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
