/** The training loop that every model shares. */
import { checkValues } from "../core/bounds.js";
import { ElakaError } from "../core/errors.js";
import { Random } from "../core/random.js";
import { seedOf } from "../core/run.js";
import { adamInputs, adamUpdates } from "./adam.js";
import type { DeviceOptions } from "./device.js";
import { Network, type Weights } from "./network.js";
import { divide, multiply, scale, sumTo } from "./operations.js";
import { compile, type Program } from "./runtime.js";
import { DURATION_BOUNDS } from "./settings.js";
import { elementCount, type Feed, type Tensor } from "./tensor.js";

export interface TrainingOptions extends DeviceOptions {
  /** How long the whole job may take, reading included. */
  minutes?: number;
  /** Train for this many steps instead, which gives the same model for the same seed. */
  steps?: number;
}

/** Both [..., 1]: each token's log probability, and 1 for a token or 0 for padding. */
export interface Prediction {
  logProbabilities: Tensor;
  counted: Tensor;
}

/** What a model gives the loop. */
export interface Objective {
  predict(network: Network): Prediction;
  /** An endless supply of training batches. */
  batches(random: Random): Iterator<Feed>;
  heldOut: Feed[];
  /** Which weights to learn. Default: all. */
  learns?: (name: string) => boolean;
  /** The highest learning rate. */
  rate: number;
  weightDecay: number;
  /** Used when the caller gives neither minutes nor steps. */
  defaultMinutes: number;
}

/** The state of training at one validation. Losses are in nats a token. */
export interface Milestone {
  step: number;
  /** Seconds, and the part of the whole run, so far. */
  seconds: number;
  fraction: number;
  tokens: number;
  trainingLoss: number;
  heldOutLoss: number;
}

/** All that is needed to go on training. */
export interface Checkpoint {
  /** The model's weights and the optimiser's sums. */
  state: Weights;
  history: Milestone[];
}

export interface Snapshot extends Checkpoint {
  /** The model's weights alone. */
  weights: Weights;
  /** Whether no earlier snapshot had a lower held-out loss. */
  isBest: boolean;
}

const WARM_UP = 0.03;
/** The rate falls in a straight line to nothing over this last part of the run (Hägele et al. 2024). */
const COOL_DOWN = 0.6;
/** Validations in a run, and the longest wait between two, which is the most that a crash can lose. */
const MILESTONES = 12;
const MOST_SECONDS_UNSAVED = 600;
/** A validation costs as much as ten or twenty steps, so short runs have fewer. */
const LEAST_STEPS_UNSAVED = 100;
/** Adam's first steps are as large as the rate whatever the gradient, so even the shortest run warms up over these. */
const LEAST_WARM_UP_STEPS = 20;

/** The share of the highest learning rate to use at `step`, which is `fraction` of the way through the run. */
export function schedule(fraction: number, step: number): number {
  return Math.min(1, fraction / WARM_UP, step / LEAST_WARM_UP_STEPS, (1 - fraction) / COOL_DOWN);
}

function totals({ logProbabilities, counted }: Prediction): { loss: Tensor; tokens: Tensor } {
  const tokens = sumTo(counted, []);
  return { loss: scale(divide(sumTo(multiply(logProbabilities, counted), []), tokens), -1), tokens };
}

/** The mean loss of `weights` on `feeds`, in nats a token. */
export async function evaluate(
  predict: Objective["predict"],
  weights: Weights,
  feeds: Feed[],
  options: DeviceOptions,
): Promise<number> {
  const program = await compile(totals(predict(new Network(weights))), options);
  try {
    let [sum, count] = [0, 0];
    for (const feed of feeds) {
      const { loss, tokens } = await program.run(feed);
      sum += loss[0] * tokens[0];
      count += tokens[0];
    }
    return sum / count;
  } finally {
    await program.close();
  }
}

/** One graph for the forward pass, the backward pass and the update. It adds whatever `state` lacks. */
async function compileStep(objective: Objective, state: Weights, options: DeviceOptions): Promise<Program> {
  const varies = objective.learns ?? (() => true);
  const network = new Network(state, { varies, random: new Random(seedOf(options)), training: true });
  const outputs = totals(objective.predict(network));
  const carried = Object.entries(adamUpdates(outputs.loss, network.variables)).map(([name, next]) => {
    const shape = next.shape.map(Number);
    state[name] ??= { shape, values: new Float32Array(elementCount(shape)) };
    return [name, { initial: state[name].values, next }];
  });
  return compile(outputs, options, Object.fromEntries(carried));
}

function diverged(step: number): ElakaError {
  return new ElakaError(
    `Training stopped at step ${step}, because the loss is no longer a number. ` +
      "The last good checkpoint, if there was one, is kept. Try again with another --seed.",
  );
}

/**
 * Trains from `start` and yields a snapshot at each validation. When cancelled, it yields one more and then throws.
 * `began` is when the job began, by `performance.now()`.
 */
export async function* train(
  objective: Objective,
  start: Checkpoint,
  options: TrainingOptions,
  began = performance.now(),
): AsyncGenerator<Snapshot> {
  checkValues(options, DURATION_BOUNDS);
  const state = { ...start.state };
  const history = [...start.history];
  const program = await compileStep(objective, state, options);
  const resumed = history.at(-1) ?? { step: 0, seconds: 0, fraction: 0, tokens: 0 };
  const batches = objective.batches(new Random(seedOf(options) + resumed.step));
  const firstStep = performance.now();
  const allowed = 60 * (options.minutes ?? objective.defaultMinutes);
  // Reading counts against the time, but never leaves training less than half of it.
  const budget = Math.max(allowed - (firstStep - began) / 1000, allowed / 2);
  let { step, seconds, fraction, tokens } = resumed;
  try {
    while (fraction < 1) {
      const stretch = { step, seconds, fraction, loss: 0 };
      const isDue = (): boolean =>
        fraction >= 1 ||
        seconds - stretch.seconds >= MOST_SECONDS_UNSAVED ||
        (fraction - stretch.fraction >= 1 / MILESTONES && step - stretch.step >= LEAST_STEPS_UNSAVED);
      do {
        const { arrays, sizes } = batches.next().value as Feed;
        const rate = objective.rate * schedule(fraction, ++step);
        const results = await program.run({
          arrays: { ...arrays, ...adamInputs(step, rate, objective.weightDecay) },
          sizes,
        });
        if (!Number.isFinite(results.loss[0])) throw diverged(step);
        stretch.loss += (results.loss[0] - stretch.loss) / (step - stretch.step);
        tokens += results.tokens[0];
        const elapsed = (performance.now() - firstStep) / 1000;
        seconds = resumed.seconds + elapsed;
        fraction = Math.min(1, options.steps ? step / options.steps : resumed.fraction + elapsed / budget);
        options.onProgress?.({ step: "Training", fraction, detail: `loss ${stretch.loss.toFixed(3)}` });
      } while (!isDue() && !options.signal?.aborted);

      for (const [name, values] of Object.entries(await program.carried())) state[name] = { ...state[name], values };
      const weights = Object.fromEntries(Object.entries(state).filter(([name]) => !name.includes(":")));
      const heldOutLoss = await evaluate(objective.predict, weights, objective.heldOut, options);
      if (!Number.isFinite(heldOutLoss)) throw diverged(step);
      const isBest = history.every((earlier) => heldOutLoss <= earlier.heldOutLoss);
      history.push({ step, seconds, fraction, tokens, trainingLoss: stretch.loss, heldOutLoss });
      yield { state: { ...state }, history: [...history], weights, isBest };
      options.signal?.throwIfAborted();
    }
  } finally {
    await program.close();
  }
}
