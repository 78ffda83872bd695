/** A folder that training fills: the best model so far, a loss plot and, until the run ends, a checkpoint. */
import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Chart, lineChart } from "../core/chart.js";
import { ElakaError } from "../core/errors.js";
import { namesIn } from "../core/files.js";
import { type WriteOptions, writeAtomically } from "../core/write.js";
import { MODEL_FILE, type ModelKind, readModelFile, type Stored, writeModelFile } from "./model-file.js";
import type { Weights } from "./network.js";
import { type Checkpoint, type Milestone, type Objective, type TrainingOptions, train } from "./train.js";

const CHECKPOINT_FILE = "checkpoint.safetensors";
const PLOT_FILE = "loss.svg";
/** Beside a model that is tuned to a project. */
export const PROJECTION_FILE = "projection.safetensors";

export interface TrainingReport {
  steps: number;
  /** Of training alone. */
  seconds: number;
  tokens: number;
  /** Of the model that was kept, in nats a token. */
  heldOutLoss: number;
}

export interface TrainingJob {
  kind: ModelKind;
  objective: Objective;
  /** The weights to start from. Those that it lacks are drawn at random. */
  weights: Weights;
  /** What is stored beside the weights. */
  model: Stored<unknown>;
}

interface Unfinished {
  /** Tells this job from one on other texts. */
  fingerprint: string;
  history: Milestone[];
}

/** Refuses a folder that holds something else, or a finished model without `overwrite`. Call it before the work. */
export function checkModelFolder(folder: string, options: WriteOptions): void {
  const names = namesIn(folder);
  if (names.some((name) => ![MODEL_FILE, CHECKPOINT_FILE, PLOT_FILE, PROJECTION_FILE].includes(name))) {
    throw new ElakaError("this folder holds files that are not a model's. Name a new folder.", { file: folder });
  }
  if (names.includes(MODEL_FILE) && !names.includes(CHECKPOINT_FILE) && !options.overwrite) {
    throw new ElakaError("this folder holds a finished model. Add --overwrite to replace it.", { file: folder });
  }
}

function lossPlot(history: Milestone[]): string {
  const curves: Chart["curves"] = [
    { title: "training, with noise", points: history.map(({ step, trainingLoss }) => [step, trainingLoss]) },
    { title: "held out", points: history.map(({ step, heldOutLoss }) => [step, heldOutLoss]) },
  ];
  return lineChart({ xTitle: "Steps", yTitle: "Loss in nats a token", curves });
}

function fingerprintOf({ model, objective }: TrainingJob): string {
  // Version 1's fingerprints lack these. Where they matter, the vocabulary or the held-out lines differ too.
  const isLater = (key: string): boolean => ["apostrophes", "wholeNumbers", "heldOutClass"].includes(key);
  const description = JSON.stringify(model.description, (key, value) => (isLater(key) ? undefined : value));
  const hash = createHash("sha256").update(description);
  for (const { arrays } of objective.heldOut) for (const array of Object.values(arrays)) hash.update(array);
  return hash.digest("hex");
}

/** The checkpoint of this very job, if there is one. Any other is refused, or with `overwrite` ignored. */
function checkpointIn(file: string, fingerprint: string, options: WriteOptions): Checkpoint | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const { description, tensors } = readModelFile<Unfinished>(file, "checkpoint");
    if (description.fingerprint === fingerprint) return { state: tensors, history: description.history };
    const cause = "this unfinished run had other texts or settings.";
    throw new ElakaError(`${cause} Give the same ones, or add --overwrite.`, { file });
  } catch (error) {
    if (options.overwrite) return undefined;
    throw error;
  }
}

/** Trains, going on from where the same job stopped if it did. `began` is when the job began, by `performance.now()`. */
export async function trainInFolder(
  folder: string,
  job: TrainingJob,
  options: TrainingOptions & WriteOptions,
  began?: number,
): Promise<TrainingReport> {
  const [checkpointFile, fingerprint] = [join(folder, CHECKPOINT_FILE), fingerprintOf(job)];
  const start = checkpointIn(checkpointFile, fingerprint, options) ?? { state: job.weights, history: [] };
  let { history } = start;
  if (history.length) options.onNotice?.(`Going on from step ${history.at(-1)?.step}.`);
  for await (const snapshot of train(job.objective, start, options, began)) {
    history = snapshot.history;
    const tensors = { ...job.model.tensors, ...snapshot.weights };
    writeModelFile(checkpointFile, "checkpoint", { description: { fingerprint, history }, tensors: snapshot.state });
    // After the checkpoint, since a model without one counts as finished.
    if (snapshot.isBest) writeModelFile(join(folder, MODEL_FILE), job.kind, { ...job.model, tensors });
    writeAtomically(join(folder, PLOT_FILE), lossPlot(history));
  }
  rmSync(checkpointFile);
  const { step, seconds, tokens } = history[history.length - 1];
  return { steps: step, seconds, tokens, heldOutLoss: Math.min(...history.map(({ heldOutLoss }) => heldOutLoss)) };
}
