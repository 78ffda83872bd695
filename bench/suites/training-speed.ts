/** `mt train` against the same Transformer in PyTorch. DEVICE=gpu times Elaka on a GPU too. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Random } from "../../src/core/random.js";
import { writeAtomically } from "../../src/core/write.js";
import { openParallel } from "../../src/corpus/parallel.js";
import { readModel } from "../../src/neural/model-file.js";
import { Network, type Weights } from "../../src/neural/network.js";
import { toOnnx } from "../../src/neural/onnx.js";
import { formatSafetensors } from "../../src/neural/safetensors.js";
import type { Feed } from "../../src/neural/tensor.js";
import { evaluate, type Objective } from "../../src/neural/train.js";
import { TrainingCorpus } from "../../src/neural/translator/corpus.js";
import { translationJob, ZERO_SHOT } from "../../src/neural/translator/objective.js";
import { describeWords } from "../../src/neural/translator/source-words.js";
import { fromStored, type Translator } from "../../src/neural/translator/translator.js";
import { lookupIn } from "../../src/neural/translator/vocabulary.js";
import { createTokenizer } from "../../src/text/tokenizer.js";
import { readVectors } from "../../src/vectors/files.js";
import { type Bench, elakaWithMemory, hasPeer, printTable, timed } from "../measure.js";
import { trainingArguments } from "../translation-data.js";

const STEPS = 400;
const THREADS = 2;
/** PyTorch is handed this many ready batches and goes round them, so only Elaka's time includes making batches. */
const PEER_BATCHES = 40;
const PEER_STEPS = 120;

/** The objective that `mt train` builds from the arguments `--source TEXT=VEC --target TEXT=VEC`, and some of its batches. */
async function batchesFor(translator: Translator, [, source, , target]: string[]): Promise<[Objective, Feed[]]> {
  const [text, vectorFile] = source.split("=");
  const vectors = await readVectors(vectorFile);
  const corpus = new TrainingCorpus(createTokenizer(translator.orthography.rules), translator.vocabulary.ids);
  const add = corpus.addLanguage(vectors.tokenizer);
  for await (const pairs of (await openParallel(target.split("=")[0], {})).pairedWith(text))
    for (const pair of pairs) add(...pair);
  const words = describeWords(corpus.sources[0].words, lookupIn(vectors), translator.vocabulary, {});
  const { objective } = translationJob(translator, corpus, [{ words }], ZERO_SHOT);
  const batches = objective.batches(new Random(1));
  const feeds = Array.from({ length: PEER_BATCHES }, (): Feed => batches.next().value);
  corpus.spool.close();
  return [objective, feeds];
}

async function timePeer(bench: Bench, model: string, args: string[]): Promise<number> {
  const translator = fromStored(readModel(model, "translator"));
  const [{ predict }, feeds] = await batchesFor(translator, args);
  const tensors: Weights = { ...translator.weights };
  const { inputs } = toOnnx({ ...predict(new Network(translator.weights)) });
  for (const [number, { arrays, sizes }] of feeds.entries()) {
    for (const [name, { shape }] of inputs) {
      if (!arrays[name]) continue;
      tensors[`${number}/${name}`] = {
        shape: shape.map((size) => sizes[size] ?? size),
        values: Float32Array.from(arrays[name]),
      };
    }
  }
  const file = join(bench.scratch, "batches.safetensors");
  writeAtomically(file, formatSafetensors({ tensors, metadata: { settings: JSON.stringify(translator.settings) } }));
  const script = fileURLToPath(new URL("../peers/translator.py", import.meta.url));
  const { loss, tokensPerSecond } = JSON.parse(timed("python3", [script, file, `${PEER_STEPS}`, `${THREADS}`]).stdout);
  const ours = await evaluate(predict, translator.weights, feeds.slice(0, 1), {});
  console.log(`\nLoss on one batch: ${ours.toFixed(5)} in Elaka, ${loss.toFixed(5)} in PyTorch.`);
  return tokensPerSecond;
}

export async function run(bench: Bench): Promise<void> {
  const args = trainingArguments(bench, ["ekk-ebible"]);
  const model = join(bench.scratch, "model");
  const rows: Record<string, string | number>[] = [...new Set(["cpu", process.env.DEVICE ?? "cpu"])].map((device) => {
    const settings = ["--steps", `${STEPS}`, "--threads", `${THREADS}`, "--device", device, "--overwrite"];
    const { stdout, megabytes } = elakaWithMemory(bench, ["mt", "train", ...args, ...settings, "--out", model]);
    return {
      trainer: `Elaka, ${device}`,
      "tokens a second": Number(/(\d+) tokens a second/.exec(stdout)?.[1]),
      megabytes,
    };
  });
  if (hasPeer("torch")) rows.push({ trainer: "PyTorch, cpu", "tokens a second": await timePeer(bench, model, args) });
  printTable(`Training on ${THREADS} threads`, rows);
}
