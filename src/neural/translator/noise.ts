/**
 * Makes a training sentence look like new text in a new language. The vectors of rare training words were projected
 * from the very verses that they occur in, so they are far better than any that the model will meet in use.
 */
import { rowOf } from "../../compute/matrix.js";
import type { Random } from "../../core/random.js";
import { type SourceToken, sourceToken } from "./sentence.js";
import type { SourceWords } from "./source-words.js";
import { hasLetter, isName, type TargetVocabulary, UNLISTED } from "./vocabulary.js";

export interface NoiseLevels {
  /** The chance that a word seen once is treated as never seen. It falls with the word's count. */
  forget: number;
  /** The chance that a token is left out, and that a word changes places with the next. */
  drop: number;
  swap: number;
  /** The chance that the decoder is not shown a word that it has written, so that it leans on the source. */
  hide: number;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** For each word, another that shares the longest beginning or ending with it: a rough guess at a related form. */
function lookalikesOf(words: readonly string[]): Int32Array {
  const lookalikes = Int32Array.from(words.keys());
  const shared = new Int32Array(words.length);
  for (const keys of [words, words.map((word) => [...word].reverse().join(""))]) {
    const order = [...words.keys()].filter((id) => id > UNLISTED).sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
    for (const [rank, id] of order.entries()) {
      for (const other of [order[rank - 1], order[rank + 1]]) {
        const length = other === undefined ? 0 : sharedLength(keys[id], keys[other]);
        if (length > shared[id]) [shared[id], lookalikes[id]] = [length, other];
      }
    }
  }
  return lookalikes;
}

export type Noise = (ids: Int32Array, random: Random) => SourceToken[];

export function createNoise(
  source: SourceWords,
  counts: readonly number[],
  vocabulary: TargetVocabulary,
  levels: NoiseLevels,
): Noise {
  const lookalikes = lookalikesOf(source.words);
  const isWord = source.words.map(hasLetter);

  function forgotten(token: SourceToken, id: number): SourceToken {
    const form = vocabulary.forms.at(token.renderings[0]);
    // A new name is copied, which comes out right although its vector says nothing.
    if (form && isName(form)) return { ...token, vector: rowOf(vocabulary.vectors, UNLISTED), unseen: true };
    return { ...sourceToken(source, lookalikes[id]), word: token.word, letters: token.letters, unseen: true };
  }

  return (ids, random) => {
    const kept = ids.filter(() => random.uniform() >= levels.drop);
    for (let place = 0; place + 1 < kept.length; place++) {
      if (!isWord[kept[place]] || !isWord[kept[place + 1]] || random.uniform() >= levels.swap) continue;
      kept.subarray(place, ++place + 1).reverse();
    }
    return Array.from(kept, (id) => {
      const token = sourceToken(source, id);
      return isWord[id] && random.uniform() < levels.forget / counts[id] ? forgotten(token, id) : token;
    });
  };
}
