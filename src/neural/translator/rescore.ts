/** How likely the model finds translations that were made in another way. */
import { Random } from "../../core/random.js";
import { report } from "../../core/run.js";
import { createTokenizer } from "../../text/tokenizer.js";
import type { DeviceOptions } from "../device.js";
import { Network } from "../network.js";
import { compile } from "../runtime.js";
import { UNNAMED } from "./conditioning.js";
import { MOST_TOKENS } from "./corpus.js";
import { trainingFeed } from "./feeds.js";
import type { SourceLines } from "./source-lines.js";
import { predict } from "./transformer.js";
import type { Translator } from "./translator.js";
import { UNLISTED } from "./vocabulary.js";

/** A rare word that the model can neither generate nor copy should not outweigh the rest of its line. */
const LEAST_LOG_PROBABILITY = -12;

/** For each of a line's `translations`, the mean log probability of its words. All are 0 if the line is too long to judge. */
export async function rescore(
  translator: Translator,
  { pieces }: SourceLines,
  translations: readonly (readonly string[])[],
  options: DeviceOptions,
): Promise<number[][]> {
  const { settings, weights, vocabulary, orthography } = translator;
  const tokenizer = createTokenizer(orthography.rules);
  const { logProbabilities } = predict(new Network(weights), settings);
  const program = await compile({ logProbabilities }, options);
  const scoresOf = async (line: number): Promise<number[]> => {
    const tokens = pieces[line].flatMap(({ sentence }) => sentence.slice(1, -1));
    if (translations[line].length < 2 || !tokens.length || tokens.length > MOST_TOKENS) {
      return translations[line].map(() => 0);
    }
    const [boundary] = pieces[line][0].sentence;
    const pairs = translations[line].map((text) => ({
      sentence: [boundary, ...tokens, boundary],
      language: UNNAMED,
      translation: tokenizer.tokens(text).map(({ word }) => vocabulary.ids.get(word) ?? UNLISTED),
    }));
    const feed = trainingFeed(translator, pairs, new Random(1));
    const found = (await program.run(feed)).logProbabilities;
    return pairs.map(({ translation: { length } }, row) => {
      const own = found.subarray(row * feed.sizes.target).subarray(0, length + 1);
      return own.reduce((sum, one) => sum + Math.max(one, LEAST_LOG_PROBABILITY), 0) / own.length;
    });
  };
  try {
    const scores: number[][] = [];
    for (const line of pieces.keys()) {
      report(options, "Translating", line / pieces.length, "choosing among drafts");
      scores.push(await scoresOf(line));
    }
    return scores;
  } finally {
    await program.close();
  }
}
