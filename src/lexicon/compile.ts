/** Turns alignments into entries. */
import { placesByKey, Tally } from "../compute/sparse.js";
import type { RunOptions } from "../core/run.js";
import { findCapitals } from "./capitals.js";
import type { Entry, Gloss } from "./entry.js";
import type { GuessModel } from "./guess.js";
import { type AlignedReference, gatherLinks, Vocabulary } from "./links.js";
import type { Side } from "./side.js";

/** All that is known about the text in one gloss language. */
export interface GlossSource {
  language: string;
  references: AlignedReference[];
}

export interface Lexicon {
  /** Commonest first. */
  entries: Entry[];
  /** The verses that hold a form. */
  linesOf(word: string): number[];
  /** The indices of the entries under each gloss, the likeliest first. */
  reversals: ReadonlyMap<string, readonly number[]>;
  /** One for each gloss language. */
  guessModels: GuessModel[];
}

export function compileLexicon(side: Side, [source]: readonly GlossSource[], _options: RunOptions): Lexicon {
  const { text } = side;
  const vocabulary = new Vocabulary();
  const links = gatherLinks(text, source.references, vocabulary);
  const { starts, places } = placesByKey(text.tokens, text.words.length);
  const lineAt = new Int32Array(text.tokens.length);
  for (let line = 0; line < side.lines.length; line++) lineAt.fill(line, text.starts[line], text.starts[line + 1]);
  const capitals = findCapitals(side.lines, text, side.tokenizer);
  const tally = new Tally(vocabulary.words.length);
  const lines = new Map<string, number[]>();
  const entries = text.words.map((word, id): Entry => {
    const tokens = places.subarray(starts[id], starts[id + 1]);
    lines.set(word, [...new Set(tokens.map((token) => lineAt[token]))]);
    tally.clear();
    for (const token of tokens) tally.addRow({ ...links, values: links.heads }, token);
    const glosses = Array.from(
      tally.keys.subarray(0, tally.rank(10)),
      (label): Gloss => ({
        text: vocabulary.words[label],
        language: source.language,
        confidence: tally.sums[label] / (tokens.length + 1),
        status: "machine",
        links: Math.round(tally.sums[label]),
      }),
    );
    const forms = [{ word, count: tokens.length, prefixes: [], stem: word, suffixes: [], glosses }];
    const isName = capitals.written.has(word) && !capitals.doubtful.has(word);
    return {
      headword: word,
      isName,
      count: tokens.length,
      forms,
      glosses,
      examples: lines.get(word)?.slice(0, 3) ?? [],
    };
  });
  entries.sort((a, b) => b.count - a.count);
  const reversals = new Map<string, number[]>();
  for (const [index, { glosses }] of entries.entries()) {
    if (glosses.length) reversals.set(glosses[0].text, [...(reversals.get(glosses[0].text) ?? []), index]);
  }
  return { entries, linesOf: (word) => lines.get(word) ?? [], reversals, guessModels: [] };
}
