/**
 * The Transformer, run a word at a time with a key-value cache. A sentence's hypotheses are its `target` places. Each step
 * adds one cache place for each, and a hypothesis sees only its own ancestors, so the cache is never reordered.
 */
import { Network } from "../network.js";
import { multiply, softmax, subtract } from "../operations.js";
import { concatenate } from "../products.js";
import { compile, type DeviceOptions, type Program } from "../runtime.js";
import { type Arrays, input, scalar, type Tensor } from "../tensor.js";
import { distanceClass, OUT_OF_SIGHT } from "./attention.js";
import { decoderArrays, type Situation, sourceFeed } from "./feeds.js";
import type { SourceToken } from "./sentence.js";
import { decode, encode } from "./transformer.js";
import type { Translator } from "./translator.js";

export interface Path extends Situation {
  /** Which of its sentence's hypotheses it was at each earlier step. */
  ancestors: readonly number[];
}

/** The probabilities of the next word. Together they sum to one. */
export interface NextWord {
  /** [common] Of generating each word. */
  generated: Float32Array;
  /** [source] Of copying from each place. */
  copied: Float32Array;
}

/** Takes each sentence's hypotheses, and must be called once for each step, in order. */
export type DecoderStep = (paths: readonly (readonly Path[])[]) => Promise<NextWord[][]>;

const PAST = "past.";

function stepOutputs(
  network: Network,
  { settings }: Translator,
  encoded: Record<string, Tensor>,
): Record<string, Tensor> {
  const given = Object.fromEntries(Object.entries(encoded).map(([name, { shape }]) => [name, input(name, shape)]));
  const cache: Record<string, Tensor> = {};
  const extended = (name: string, added: Tensor): Tensor => {
    cache[name] = concatenate([input(PAST + name, added.shape.with(2, "past")), added], 2, "cached");
    return cache[name];
  };
  const distances = input("targetDistances", ["batch", "target", "cached"], "int32");
  const { logits, generates, pointer } = decode(network, settings, given, distances, (layer, { keys, values }) => ({
    keys: extended(`ownKeys${layer}`, keys),
    values: extended(`ownValues${layer}`, values),
  }));
  const [generated, copied] = [multiply(softmax(logits), generates), multiply(pointer, subtract(scalar(1), generates))];
  return { generated, copied, ...cache };
}

/** [batch, width, past + width] */
function distancesOf(paths: readonly (readonly Path[])[], width: number, past: number): Int32Array {
  const distances = new Int32Array(paths.length * width * (past + width)).fill(OUT_OF_SIGHT);
  for (const [row, ofRow] of paths.entries()) {
    for (const [column, { ancestors }] of ofRow.entries()) {
      const at = (row * width + column) * (past + width);
      for (const [step, ancestor] of [...ancestors, column].entries()) {
        distances[at + step * width + ancestor] = distanceClass(ancestors.length - step);
      }
    }
  }
  return distances;
}

export class Decoder {
  private constructor(
    private readonly translator: Translator,
    private readonly encoder: Program,
    private readonly stepper: Program,
    private readonly cacheNames: string[],
  ) {}

  static async open(translator: Translator, options: DeviceOptions): Promise<Decoder> {
    const network = new Network(translator.weights);
    const encoded = encode(network, translator.settings);
    const outputs = stepOutputs(network, translator, encoded);
    const cacheNames = Object.keys(outputs).filter((name) => name.startsWith("own"));
    return new Decoder(translator, await compile(encoded, options), await compile(outputs, options), cacheNames);
  }

  /** Encodes `sentences` of one language, each of which will have up to `width` hypotheses. */
  async start(sentences: readonly SourceToken[][], language: number, width: number): Promise<DecoderStep> {
    const feed = sourceFeed(
      this.translator,
      sentences.map((sentence) => ({ sentence, language })),
    );
    const arrays: Arrays = { ...feed.arrays, ...(await this.encoder.run(feed)) };
    for (const name of this.cacheNames) arrays[PAST + name] = new Float32Array();
    let past = 0;
    return async (paths) => {
      const sizes = { ...feed.sizes, target: width, past, cached: past + width };
      Object.assign(arrays, decoderArrays(this.translator, paths, sizes), {
        targetDistances: distancesOf(paths, width, past),
      });
      const results = await this.stepper.run({ arrays, sizes });
      for (const name of this.cacheNames) arrays[PAST + name] = results[name];
      past += width;
      const rowOf = (values: Float32Array, at: number, length: number): Float32Array =>
        values.subarray(at * length, (at + 1) * length);
      return paths.map((ofRow, row) =>
        ofRow.map((_, column) => ({
          generated: rowOf(results.generated, row * width + column, this.translator.settings.common),
          copied: rowOf(results.copied, row * width + column, feed.sizes.source),
        })),
      );
    };
  }

  async close(): Promise<void> {
    await this.encoder.close();
    await this.stepper.close();
  }
}
