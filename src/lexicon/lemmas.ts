/** Glosses as lemmas, so that "told" is "tell" and "song" is not "son". */
import { matchingForms } from "../text/as-typed.js";
import { lowerCase } from "../text/letter-case.js";
import type { Tokenizer } from "../text/tokenizer.js";
import type { LemmaTables } from "./learned.js";
import type { Gloss } from "./model.js";

export type NamedGloss = Pick<Gloss, "text" | "language">;

/** By language, and then by text. */
export type Remembered<Value> = Map<string, Map<string, Value>>;

/** What `compute` gives for a gloss, worked out once. */
export function remembered<Value>(
  known: Remembered<Value>,
  { text, language }: NamedGloss,
  compute: () => Value,
): Value {
  const earlier = known.get(language)?.get(text);
  if (earlier !== undefined) return earlier;
  const value = compute();
  known.set(language, (known.get(language) ?? new Map<string, Value>()).set(text, value));
  return value;
}

export class Lemmas {
  private readonly keys: Remembered<string> = new Map();
  private readonly keyLists: Remembered<string[]> = new Map();

  private readonly tables: LemmaTables = new Map();

  /** `tableOf` is asked once for a language, when it is first needed. `tokenizerOf` cuts its text as the references were cut. */
  constructor(
    private readonly tableOf: (language: string) => Map<string, string> | undefined,
    private readonly tokenizerOf: (language: string) => Tokenizer,
  ) {}

  /** `word` is as the language's tokeniser normalises it. */
  lemmaOf(word: string, language: string): string {
    if (!this.tables.has(language)) this.tables.set(language, this.tableOf(language) ?? new Map());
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
    return remembered(
      this.keys,
      gloss,
      () => `${gloss.language} ${this.lemmasOf(gloss).join(" ") || lowerCase(gloss.text)}`,
    );
  }

  /** The keys of all that a typed gloss stands for: `to come (sg.)` is also "come", and `go/walk` is "go" and "walk". */
  keysOf(gloss: NamedGloss): string[] {
    return remembered(this.keyLists, gloss, () => {
      const forms = matchingForms(gloss.text).map((text) => this.keyOf({ text, language: gloss.language }));
      return [...new Set([this.keyOf(gloss), ...forms])];
    });
  }

  /** Whether `text` holds the gloss in any inflection. Both are in `language`. */
  mentions(text: string, gloss: string, language: string): boolean {
    return this.mentioning(gloss)({ text, language });
  }

  /** As `mentions`, for testing many texts. */
  mentioning(gloss: string): (holder: NamedGloss) => boolean {
    const runs = new Map<string, string[]>();
    return (holder) => {
      const { language } = holder;
      const wanted =
        runs.get(language) ?? this.keysOf({ text: gloss, language }).map((key) => key.slice(language.length));
      runs.set(language, wanted);
      const held = this.keyOf(holder);
      return wanted.some((run) => held.includes(run) && `${held} `.includes(`${run} `));
    };
  }
}
