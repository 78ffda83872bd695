/** The words of English lines, each with the tag and lemma that wink-nlp gives its modern spelling. */
import model from "wink-eng-lite-web-model";
import winkNLP, { type ItsFunction } from "wink-nlp";
import type { TreeWord } from "../../../corpus/sentence.js";
import { CONTRACTED, MODERN_WORDS } from "./closed-classes.js";

export interface EnglishWord extends TreeWord {
  /** In lower case, with a contraction spelled out. */
  form: string;
  /** What the tagger was shown: `form` as it is spelled today, and only the last part of a hyphenated word. */
  modern: string;
  hasCapital: boolean;
}

const WORD_OR_MARK = /\d+(?:[.,]\d+)+|[\p{L}\p{M}\d]+(?:[-'’][\p{L}\p{M}\d]+)*|\S/gu;
const CONTRACTION = /^(.+?)(n't|'(?:s|ll|re|ve|m|d)|(?<=^can)not)$/;
/** After these, "'s" is "is". */
const NO_POSSESSORS = /^(?:it|he|she|that|there|here|what|who|where|how)$/;

function wordAt(start: number, end: number, form: string, hasCapital: boolean): EnglishWord {
  return { start, end, form, modern: form, hasCapital, lemma: form, tag: "X", features: {}, head: -1, relation: "dep" };
}

/** The words and punctuation of a line, not yet tagged. */
export function splitWords(line: string): EnglishWord[] {
  const words: EnglishWord[] = [];
  for (const { 0: written, index } of line.matchAll(WORD_OR_MARK)) {
    const lower = written.toLowerCase();
    const form = lower.length > 1 && lower.includes("’") ? lower.replaceAll("’", "'") : lower;
    const [end, hasCapital] = [index + written.length, written[0] !== lower[0]];
    const [, host, clitic] = ((form.includes("'") || form === "cannot") && CONTRACTION.exec(form)) || [];
    if (!host) {
      words.push(wordAt(index, end, form, hasCapital));
      continue;
    }
    const verb = clitic === "'s" && (host === "let" ? "us" : NO_POSSESSORS.test(host) && "is");
    words.push(
      wordAt(index, end - clitic.length, (clitic === "n't" && CONTRACTED.get(host)) || host, hasCapital),
      wordAt(end - clitic.length, end, verb || (CONTRACTED.get(clitic) ?? clitic), false),
    );
  }
  return words;
}

type Lemmatize = (word: string, tag: string, lexicon: { hasSamePOS(): boolean }) => unknown;

/** One serves every text, since the model grows each time that it is loaded. */
const nlp = winkNLP(model, ["pos"]);
const lexicon = nlp.readDoc("");

export class WinkTagger {
  private readonly modernForms = new Map<string, string>();

  /** The tag and lemma of each of `texts`, read as one sentence. */
  private read(texts: readonly string[]): { tags: string[]; lemmas: string[] } {
    const { its } = nlp;
    const tokens = nlp.readDoc(texts.join(" ")).tokens();
    const [tags, lemmas] = [its.pos, its.lemma].map((item) => tokens.out(item as ItsFunction<string>) as string[]);
    if (tags.length === texts.length) return { tags, lemmas };
    // wink-nlp cut some word in several, of which the first stands for it.
    const pieces = tokens.out();
    let next = 0;
    const firsts = texts.map((text) => {
      const first = next;
      for (let length = 0; length < text.length && next < pieces.length; next++) length += pieces[next].length;
      return first;
    });
    return {
      tags: firsts.map((first) => tags[first] ?? "X"),
      lemmas: firsts.map((first, place) => (pieces[first] === texts[place] ? lemmas[first] : texts[place])),
    };
  }

  /** Whether a word in lower case is in the tagger's lexicon. */
  knows(word: string): boolean {
    return !lexicon.isOOV(word);
  }

  /** The lemma of a word where it stands as a verb, if the tagger's lexicon allows that. */
  verbLemma(word: string): string | undefined {
    if (!this.knows(word)) return undefined;
    for (const frame of [["they", "will"], ["he"], ["he", "has"]]) {
      const { tags, lemmas } = this.read([...frame, word, "them"]);
      if (tags[frame.length] === "VERB") return lemmas[frame.length];
    }
    return undefined;
  }

  /** The verb of which a word is an irregular form. The tagger itself takes some, such as "drank", for nouns. */
  irregularLemma(word: string): string | undefined {
    // With a lexicon that accepts no regular lemma, only the model's table of exceptions answers.
    const lemma = (model.addons.lemmatize as Lemmatize)(word, "VERB", { hasSamePOS: () => false });
    return typeof lemma === "string" && lemma !== word ? lemma : undefined;
  }

  /** The lemma of a word where it stands as a noun, if the tagger's lexicon allows that. */
  nounLemma(word: string): string | undefined {
    const { tags, lemmas } = this.read(["of", "the", word, "of", "it"]);
    return tags[2] === "NOUN" ? lemmas[2] : undefined;
  }

  /** "cometh" is "comes", and "knowest" is "know". A word that the tagger knows, such as "teeth", stays. */
  private modernize(form: string): string {
    const [, stem, ending] = /^(\p{L}{2,}?)(eth|est|(?<=ed)st)$/u.exec(form) ?? [];
    if (!stem || this.knows(form)) return form;
    const bases = [`${stem}e`, stem, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
    const base = bases.map((word) => MODERN_WORDS.get(word) ?? word).find((word) => this.verbLemma(word));
    if (!base) return form;
    return ending === "eth"
      ? base
          .replace(/(?<=[^aeiou])y$/, "ie")
          .replace(/(?<=[sxzo]|[cs]h)$/, "e")
          .concat("s")
      : base;
  }

  private modernForm(form: string): string {
    let modern = this.modernForms.get(form);
    if (modern === undefined) {
      modern = MODERN_WORDS.get(form) ?? this.modernize(form.slice(form.lastIndexOf("-") + 1) || form);
      this.modernForms.set(form, modern);
    }
    return modern;
  }

  /** `isName` tells the words that keep their capital. Any other capital would make the tagger see a name. */
  tag(words: EnglishWord[], isName: (word: EnglishWord) => boolean): void {
    const texts = words.map((word) => {
      word.modern = this.modernForm(word.form);
      return isName(word) ? word.modern[0].toUpperCase() + word.modern.slice(1) : word.modern;
    });
    const { tags, lemmas } = this.read(texts);
    for (const [index, word] of words.entries()) {
      word.tag = tags[index];
      word.lemma = lemmas[index];
    }
  }
}
