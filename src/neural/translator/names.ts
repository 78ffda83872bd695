/** Finds the names in new text, which are better copied than guessed from words that merely look like them. */
import { opensSentence } from "../../text/sentence-start.js";
import type { Token } from "../../text/tokenizer.js";
import type { VectorLookup } from "./vocabulary.js";

/** A shorter name would match the ends of other words by chance. */
const SHORTEST_STEM = 4;

/** Whether a key is a name to be copied. Words are in lower case, so a capital tells. */
export function isCopied(key: string): boolean {
  return /^\p{Lu}/u.test(key);
}

export class NameFinder {
  private byEnding: Map<string, string[]> | undefined;

  /** `known` are the words that have vectors, commonest first. */
  constructor(
    private readonly known: readonly string[],
    private readonly lookup: VectorLookup,
  ) {}

  /**
   * What a token is looked up as. A word with no vector of its own and a capital inside a sentence is a name, from that
   * capital on, as in `uJohane` or `KuJohane`. It is read as a known word that ends with the name, or else as itself, to be copied.
   */
  keyOf(line: string, token: Token): string {
    const spelling = line.slice(token.start, token.end);
    const capital = spelling.search(/\p{Lu}(?!.*\p{Ll}\p{Lu})/u);
    if (capital < 0) return token.word;
    const found = this.lookup(token.word);
    const opens = capital === 0 && opensSentence(line, token.start);
    if (found && (opens || !found.guessed)) return token.word;
    const name = spelling.slice(capital);
    return this.knownForm(name.toLowerCase()) ?? name;
  }

  private knownForm(stem: string): string | undefined {
    if (!this.byEnding) {
      this.byEnding = new Map();
      for (const word of this.known) {
        const ending = word.slice(-SHORTEST_STEM);
        if (!this.byEnding.get(ending)?.push(word)) this.byEnding.set(ending, [word]);
      }
    }
    return this.byEnding.get(stem.slice(-SHORTEST_STEM))?.find((word) => word.endsWith(stem));
  }
}
