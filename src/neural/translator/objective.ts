/** What a translator is trained on: batches of noisy sentences of like length. */
import { ElakaError } from "../../core/errors.js";
import { Random } from "../../core/random.js";
import type { Feed } from "../tensor.js";
import type { Objective } from "../train.js";
import type { TrainingJob } from "../training-folder.js";
import { UNNAMED } from "./conditioning.js";
import { MOST_TOKENS, type TrainingCorpus } from "./corpus.js";
import { trainingFeed } from "./feeds.js";
import { createNoise, type NoiseLevels } from "./noise.js";
import { bounded } from "./sentence.js";
import type { SourceWords } from "./source-words.js";
import type { Pair } from "./spool.js";
import { predict } from "./transformer.js";
import { type Translator, toStored } from "./translator.js";

export interface Recipe extends Pick<Objective, "rate" | "weightDecay" | "defaultMinutes"> {
  noise: NoiseLevels;
  /** Target tokens in a batch, padding included. */
  batchTokens: number;
}

/** For a model that must serve languages that it has never seen. */
export const ZERO_SHOT: Recipe = {
  rate: 0.002,
  weightDecay: 0.05,
  defaultMinutes: 30,
  noise: { forget: 0.9, drop: 0.02, swap: 0.1, hide: 0 },
  batchTokens: 1024,
};

/** For going on with one language, whose word order is now worth learning, and whose few verses are soon known by heart. */
export const TUNING: Recipe = {
  rate: 0.002,
  weightDecay: 0.05,
  defaultMinutes: 3,
  noise: { forget: 0.4, drop: 0.05, swap: 0, hide: 0.15 },
  batchTokens: 1024,
};

/** The blocks that are in memory at once, and are sorted by length together. */
const WINDOW_BLOCKS = 256;
/** Target lengths this close count as equal, so that sorting can bring like source lengths together too. */
const LENGTH_STEP = 3;

/** Groups of pairs of like length, each of up to `tokens` target tokens with padding. */
export function byLength(pairs: Pair[], tokens: number): Pair[][] {
  const band = ({ target }: Pair): number => Math.floor(target.length / LENGTH_STEP);
  // Going up and down by turns keeps the sources alike in a group that spans two bands.
  const order = (a: Pair, b: Pair): number =>
    band(a) - band(b) || (a.source.length - b.source.length) * (-1) ** band(a);
  const groups: Pair[][] = [];
  for (const pair of pairs.toSorted(order)) {
    const group = groups.at(-1);
    if (group && (group.length + 1) * (band(pair) + 1) * LENGTH_STEP <= tokens) group.push(pair);
    else groups.push([pair]);
  }
  return groups;
}

/** One of the corpus's languages. */
export interface TrainingLanguage {
  words: SourceWords;
  /** Its number among the languages that the model is conditioned on. */
  number?: number;
}

/** Sentences that are trained without their language's vector, so that the model also serves a language that has none. */
const UNNAMED_SHARE = 0.2;

/** `sources` has an entry for each of the corpus's languages. */
function translationObjective(
  translator: Translator,
  corpus: TrainingCorpus,
  sources: TrainingLanguage[],
  { noise, batchTokens, ...schedule }: Recipe,
): Objective {
  const blocks = corpus.spool.flush();
  if (!blocks) {
    throw new ElakaError(
      `No pairs of lines are left to train on. Give texts with a sentence of up to ${MOST_TOKENS} tokens on each line.`,
    );
  }
  const noises = sources.map(({ words }, language) =>
    createNoise(words, corpus.sources[language].counts, translator.vocabulary, noise),
  );
  const feedOf = (pairs: Pair[], random: Random): Feed => {
    const examples = pairs.map(({ language, source, target }) => {
      const { words, number } = sources[language];
      return {
        sentence: bounded(words, noises[language](source, random)),
        language: number && random.uniform() >= UNNAMED_SHARE ? number : UNNAMED,
        translation: target,
        hidden: Array.from(target, () => noise.hide > 0 && random.uniform() < noise.hide),
      };
    });
    return trainingFeed(translator, examples, random);
  };
  return {
    ...schedule,
    predict: (network) => predict(network, translator.settings),
    learns: (name) => !name.startsWith("frozen."),
    heldOut: byLength(corpus.heldOut, batchTokens).map((pairs, index) => feedOf(pairs, new Random(index))),
    *batches(random) {
      while (true) {
        const order = random.shuffle([...Array(blocks).keys()]);
        for (let first = 0; first < blocks; first += WINDOW_BLOCKS) {
          const window = order.slice(first, first + WINDOW_BLOCKS).flatMap((block) => corpus.spool.read(block));
          for (const pairs of random.shuffle(byLength(random.shuffle(window), batchTokens))) {
            yield feedOf(pairs, random);
          }
        }
      }
    },
  };
}

/** What `trainInFolder` needs to train `translator` on the corpus. */
export function translationJob(
  translator: Translator,
  corpus: TrainingCorpus,
  sources: TrainingLanguage[],
  recipe: Recipe,
): TrainingJob {
  const objective = translationObjective(translator, corpus, sources, recipe);
  return {
    kind: "translator",
    objective,
    weights: translator.weights,
    model: toStored({ ...translator, heldOutClass: corpus.heldOutClass }),
  };
}
