/**
 * The Transformer, run a word at a time with a key-value cache. A sentence's hypotheses are its `target` places. Each step
 * adds one cache place for each, and a hypothesis sees only its own ancestors, so the cache is never reordered.
 * The cache and the encoded source stay in the runtime, and lose a sentence's rows when its search has ended.
 */

import type { DeviceOptions } from "../device.js";
import { Network } from "../network.js";
import { multiply, softmax, subtract } from "../operations.js";
import { concatenate, selectRows } from "../products.js";
import { compile, DeviceState, type Program } from "../runtime.js";
import { input, scalar, type Tensor } from "../tensor.js";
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

/** Takes each sentence's hypotheses, and must be called once for each step, in order. A sentence with none has ended. */
export type DecoderStep = (paths: readonly (readonly Path[])[]) => Promise<NextWord[][]>;

/** The probabilities of the next word, and the cache with this step's places added. */
function stepTensors(
  network: Network,
  { settings }: Translator,
  encoded: Record<string, Tensor>,
): { outputs: Record<string, Tensor>; cache: Record<string, Tensor> } {
  const given = Object.fromEntries(Object.entries(encoded).map(([name, { shape }]) => [name, input(name, shape)]));
  const cache: Record<string, Tensor> = {};
  const extended = (name: string, added: Tensor): Tensor => {
    cache[name] = concatenate([input(name, added.shape.with(2, "past")), added], 2, "cached");
    return cache[name];
  };
  const distances = input("targetDistances", ["batch", "target", "cached"], "int32");
  const { logits, generates, pointer } = decode(network, settings, given, distances, (layer, { keys, values }) => ({
    keys: extended(`ownKeys${layer}`, keys),
    values: extended(`ownValues${layer}`, values),
  }));
  const [generated, copied] = [multiply(softmax(logits), generates), multiply(pointer, subtract(scalar(1), generates))];
  return { outputs: { generated, copied }, cache };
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

const carrying = (tensors: Record<string, Tensor>): Record<string, { next: Tensor }> =>
  Object.fromEntries(Object.entries(tensors).map(([name, next]) => [name, { next }]));

/** Each of the tensors with only the rows of the sentences that go on. */
function remaining(tensors: Record<string, Tensor>): Record<string, Tensor> {
  const rows = input("rows", ["remaining"], "int32");
  return Object.fromEntries(
    Object.entries(tensors).map(([name, { shape }]) => [name, selectRows(input(name, shape), rows)]),
  );
}

export class Decoder {
  private constructor(
    private readonly translator: Translator,
    private readonly programs: Record<"encode" | "step" | "drop", Program>,
    private readonly state: DeviceState,
    private readonly cacheNames: string[],
  ) {}

  static async open(translator: Translator, options: DeviceOptions): Promise<Decoder> {
    const [network, state] = [new Network(translator.weights), new DeviceState()];
    const encoded = { ...encode(network, translator.settings), padding: input("padding", ["batch", 1, 1, "source"]) };
    const { outputs, cache } = stepTensors(network, translator, encoded);
    const programs = {
      encode: await compile({}, options, carrying(encoded), state),
      step: await compile(outputs, options, carrying(cache), state),
      drop: await compile({}, options, carrying(remaining({ ...encoded, ...cache })), state),
    };
    return new Decoder(translator, programs, state, Object.keys(cache));
  }

  /** Encodes `sentences` of one language, each of which will have up to `width` hypotheses. This ends any earlier search. */
  async start(sentences: readonly (readonly SourceToken[])[], language: number, width: number): Promise<DecoderStep> {
    const { translator, programs } = this;
    const feed = sourceFeed(
      translator,
      sentences.map((sentence) => ({ sentence, language })),
    );
    this.state.clear();
    await programs.encode.run(feed);
    const emptyCache = Object.fromEntries(this.cacheNames.map((name) => [name, new Float32Array()]));
    let [going, past] = [[...sentences.keys()], 0];
    return async (all) => {
      const rows = Int32Array.from(going.keys()).filter((row) => all[going[row]].length);
      if (rows.length < going.length) await programs.drop.run({ arrays: { rows }, sizes: { remaining: rows.length } });
      going = Array.from(rows, (row) => going[row]);
      const paths = going.map((sentence) => all[sentence]);
      const sizes = { batch: going.length, source: feed.sizes.source, target: width, past, cached: past + width };
      const arrays = { ...emptyCache, ...decoderArrays(translator, paths, sizes) };
      const targetDistances = distancesOf(paths, width, past);
      const { generated, copied } = await programs.step.run({ arrays: { ...arrays, targetDistances }, sizes });
      past += width;
      const rowOf = (values: Float32Array, at: number, length: number): Float32Array =>
        values.subarray(at * length, (at + 1) * length);
      return all.map((ofSentence, sentence) => {
        const first = going.indexOf(sentence) * width;
        return ofSentence.map((_, column) => ({
          generated: rowOf(generated, first + column, translator.settings.common),
          copied: rowOf(copied, first + column, sizes.source),
        }));
      });
    };
  }

  async close(): Promise<void> {
    for (const program of Object.values(this.programs)) await program.close();
  }
}
