import { Random } from "../../core/random.js";
import { seedOf } from "../../core/run.js";
import type { DeviceOptions } from "../device.js";
import { Network } from "../network.js";
import { scale, softmax } from "../operations.js";
import { compile } from "../runtime.js";
import { input } from "../tensor.js";
import { OTHER, SPACE } from "./characters.js";
import { type LanguageModel, nextCharacter } from "./model.js";

export interface SamplingOptions extends DeviceOptions {
  /** Characters to generate. Default: 300. */
  length?: number;
  /** Below 1, likely characters become likelier. Default: 0.8. */
  temperature?: number;
}

function draw(weights: Float32Array, random: Random): number {
  let rest = random.uniform() * weights.reduce((sum, weight) => sum + weight);
  for (const [code, weight] of weights.entries()) {
    rest -= weight;
    if (rest < 0) return code;
  }
  return SPACE;
}

/** Text in the language that `vector`, a learned one or a blend of them, stands for. */
export async function sampleText(
  { description, tensors }: LanguageModel,
  vector: Float32Array,
  options: SamplingOptions,
): Promise<string> {
  const { length = 300, temperature = 0.8 } = options;
  const logits = nextCharacter(new Network(tensors), description, input("vector", ["rows", 1, vector.length]));
  const program = await compile({ probabilities: softmax(scale(logits, 1 / temperature)) }, options);
  const random = new Random(seedOf(options));
  const context = new Int32Array(description.size.window).fill(SPACE);
  let text = "";
  try {
    for (let written = 0; written < length; written++) {
      options.signal?.throwIfAborted();
      const { probabilities } = await program.run({ arrays: { context, vector }, sizes: { rows: 1, places: 1 } });
      probabilities[OTHER] = 0;
      context.copyWithin(1, 0)[0] = draw(probabilities, random);
      text += description.alphabet[context[0]];
    }
  } finally {
    await program.close();
  }
  return text.trim().normalize("NFC");
}
