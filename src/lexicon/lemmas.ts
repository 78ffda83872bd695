/** Glosses as lemmas, so that "told" is "tell" and "song" is not "son". */
import { matchingForms } from "../text/as-typed.js";
import { lowerCase } from "../text/letter-case.js";
import type { Tokenizer } from "../text/tokenizer.js";
import type { LemmaTables } from "./learned.js";
import type { Gloss } from "./model.js";

export type NamedGloss = Pick<Gloss, "text" | "language">;

export class Lemmas {
  private readonly keys = new Map<string, Map<string, string>>();

  /** `tokenizerOf` cuts a language's text into words as its references were cut. */
  constructor(
    readonly tables: LemmaTables,
    private readonly tokenizerOf: (language: string) => Tokenizer,
  ) {}

  /** `word` is as the language's tokeniser normalises it. */
  lemmaOf(word: string, language: string): string {
    return this.tables.get(language)?.get(word) ?? word;
  }

  /** The lemma of each word of a gloss. */
  lemmasOf({ text, language }: NamedGloss): string[] {
    return this.tokenizerOf(language)
      .words(text.normalize("NFC"))
      .map((word) => this.lemmaOf(word, language));
  }

  /** The same for every inflection of a gloss, and for no gloss of another language. */
  keyOf(gloss: NamedGloss): string {
    const { text, language } = gloss;
    const known = this.keys.get(language) ?? this.keys.set(language, new Map()).get(language);
    const key = known?.get(text) ?? `${language} ${this.lemmasOf(gloss).join(" ") || lowerCase(text)}`;
    known?.set(text, key);
    return key;
  }

  /** The keys of all that a typed gloss stands for: `to come (sg.)` is also "come", and `go/walk` is "go" and "walk". */
  keysOf(gloss: NamedGloss): string[] {
    const forms = matchingForms(gloss.text).map((text) => this.keyOf({ text, language: gloss.language }));
    return [...new Set([this.keyOf(gloss), ...forms])];
  }

  /** Whether `text` holds the gloss in any inflection. Both are in `language`. */
  mentions(text: string, gloss: string, language: string): boolean {
    const wordsIn = (key: string): string => `${key.slice(language.length)} `;
    const held = wordsIn(this.keyOf({ text, language }));
    return this.keysOf({ text: gloss, language }).some((key) => held.includes(wordsIn(key)));
  }
}
