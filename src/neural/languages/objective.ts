/** What the character model is trained on, and how it is judged. */
import { Random } from "../../core/random.js";
import { logLikelihood } from "../likelihood.js";
import { multiply } from "../operations.js";
import { gather } from "../products.js";
import { type Feed, input } from "../tensor.js";
import type { Objective } from "../train.js";
import { SPACE } from "./characters.js";
import { type LanguageModelDescription, nextCharacter, VECTORS } from "./model.js";

/** A batch has this many rows, each of one language, and this many scattered places in each. */
const ROWS = 64;
const PLACES = 16;
const HELD_OUT_BATCHES = 48;
/** The end of each text is held out. */
const HELD_OUT_SHARE = 0.05;
/** Rows trained with a zero vector, which so comes to mean "any language" and makes the fair baseline. */
const ANONYMOUS_SHARE = 0.05;

function* batchesOf(texts: Uint16Array[], window: number, anonymous: number, random: Random): Generator<Feed> {
  let waiting: number[] = [];
  const nextLanguage = (): number => {
    if (!waiting.length) waiting = random.shuffle([...texts.keys()]);
    return waiting.pop() ?? 0;
  };
  while (true) {
    const languages = Int32Array.from({ length: ROWS }, nextLanguage);
    const named = Float32Array.from(languages, () => Number(random.uniform() >= anonymous));
    const context = new Int32Array(ROWS * PLACES * window);
    const next = new Int32Array(ROWS * PLACES);
    for (let place = 0; place < next.length; place++) {
      const text = texts[languages[Math.floor(place / PLACES)]];
      const at = random.below(text.length);
      next[place] = text[at];
      for (let back = 0; back < window; back++) {
        context[place * window + back] = back < at ? text[at - 1 - back] : SPACE;
      }
    }
    const counted = new Float32Array(next.length).fill(1);
    yield { arrays: { languages, named, context, next, counted }, sizes: { rows: ROWS, places: PLACES } };
  }
}

/** The same batches with every language's vector set to zero. */
export function withoutVectors(feeds: Feed[]): Feed[] {
  return feeds.map(({ arrays, sizes }) => ({ arrays: { ...arrays, named: new Float32Array(sizes.rows) }, sizes }));
}

/** `texts` has one entry for each of the description's names. */
export function languageObjective(description: LanguageModelDescription, texts: Uint16Array[]): Objective {
  const { window, vectorWidth } = description.size;
  const cut = (text: Uint16Array): number => Math.floor(text.length * (1 - HELD_OUT_SHARE));
  const starts = texts.map((text) => text.subarray(0, cut(text)));
  const ends = texts.map((text) => text.subarray(cut(text)));
  const heldOut = batchesOf(ends, window, 0, new Random(0));
  return {
    predict(network) {
      // Vectors start at zero, so that all that they hold has been learned.
      const table = network.weight(VECTORS, [texts.length, vectorWidth], 0);
      const vectors = multiply(gather(table, input("languages", ["rows", 1], "int32")), input("named", ["rows", 1, 1]));
      const next = input("next", ["rows", "places"], "int32");
      const logProbabilities = logLikelihood(nextCharacter(network, description, vectors), next);
      return { logProbabilities, counted: input("counted", logProbabilities.shape) };
    },
    batches: (random) => batchesOf(starts, window, ANONYMOUS_SHARE, random),
    heldOut: Array.from({ length: HELD_OUT_BATCHES }, () => heldOut.next().value),
    rate: 0.003,
    weightDecay: 0.005,
    defaultMinutes: 5,
  };
}
