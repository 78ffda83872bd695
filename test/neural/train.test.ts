import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readModel, readModelFile, writeModelFile } from "../../src/neural/model-file.js";
import { multiply, scale, subtract } from "../../src/neural/operations.js";
import { formatSafetensors, parseSafetensors } from "../../src/neural/safetensors.js";
import { input } from "../../src/neural/tensor.js";
import { type Snapshot, schedule, train } from "../../src/neural/train.js";
import { checkModelFolder, trainInFolder } from "../../src/neural/training-folder.js";
import { fileWith, folderWith } from "../support/scratch.js";

const feedOf = (goal) => ({ arrays: { goal: Float32Array.of(goal), counted: Float32Array.of(1) }, sizes: {} });

/** One weight, whose loss is its squared distance from the goal. */
function towards(goalAt: (step: number) => number, heldOutGoal = 3, rate = 0.2) {
  return {
    predict(network) {
      const error = subtract(network.weight("w", [1], 0), input("goal", [1]));
      return { logProbabilities: scale(multiply(error, error), -1), counted: input("counted", [1]) };
    },
    *batches() {
      for (let step = 1; ; step++) yield feedOf(goalAt(step));
    },
    heldOut: [feedOf(heldOutGoal)],
    rate,
    weightDecay: 0.1,
    defaultMinutes: 1,
  };
}

const jobOf = (objective, description = "toy") => ({
  kind: "languages",
  objective,
  weights: {},
  model: { description, tensors: {} },
});
const weightIn = (folder) => readModel(folder, "languages").tensors.w.values[0];

test("the graph's updates are those of Adam as its paper gives it", async () => {
  let [w, mean, squares] = [0, 0, 0];
  for (let step = 1; step <= 30; step++) {
    const [gradient, rate] = [2 * (w - 3), 0.2 * schedule((step - 1) / 30, step)];
    [mean, squares] = [0.9 * mean + 0.1 * gradient, 0.98 * squares + 0.02 * gradient ** 2];
    w -= rate * (0.1 * w + mean / (1 - 0.9 ** step) / Math.sqrt(squares / (1 - 0.98 ** step)));
  }
  let last: Snapshot;
  for await (last of train(
    towards(() => 3),
    { state: {}, history: [] },
    { steps: 30, threads: 1 },
  ));
  expect(last.weights.w.values[0]).toBeCloseTo(w, 4);
});

test("the model that is kept is the best on held-out data, not the last", async () => {
  const folder = folderWith();
  await trainInFolder(folder, jobOf(towards(() => 9, 2, 0.01)), { steps: 1200, threads: 1 });
  expect(Math.abs(weightIn(folder) - 2)).toBeLessThan(0.5);
  expect(readdirSync(folder).sort()).toEqual(["loss.svg", "model.safetensors"]);
});

test("a cancelled run saves its work, and going on ends where an unbroken run does", async () => {
  const [broken, unbroken] = [folderWith(), folderWith()];
  const objective = towards(() => 9, 9);
  const controller = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0.3 && controller.abort(new Error("stop"));
  await expect(
    trainInFolder(broken, jobOf(objective), { steps: 40, threads: 1, signal: controller.signal, onProgress }),
  ).rejects.toThrow("stop");
  checkModelFolder(broken, {});
  await expect(trainInFolder(broken, jobOf(objective, "another"), { steps: 40 })).rejects.toThrow(/other texts/);
  const notices = [];
  await trainInFolder(broken, jobOf(objective), {
    steps: 40,
    threads: 1,
    overwrite: true,
    onNotice: (notice) => notices.push(notice),
  });
  await trainInFolder(unbroken, jobOf(objective), { steps: 40, threads: 1 });
  expect(notices).toEqual(["Going on from step 13."]);
  expect(weightIn(broken)).toBe(weightIn(unbroken));
  expect(existsSync(join(broken, "checkpoint.safetensors"))).toBe(false);
});

test("a NaN stops training and leaves the last good model", async () => {
  const folder = folderWith();
  const failing = towards((step) => (step < 125 ? 3 : Number.NaN));
  await expect(trainInFolder(folder, jobOf(failing), { steps: 240, threads: 1 })).rejects.toThrow(
    /step 125.*no longer a number/,
  );
  expect(weightIn(folder)).toBeGreaterThan(1);
});

test("a folder of other files, or with a finished model, is refused", () => {
  expect(() => checkModelFolder(folderWith({ "thesis.doc": "" }), { overwrite: true })).toThrow(/not a model's/);
  expect(() => checkModelFolder(folderWith({ "model.safetensors": "" }), {})).toThrow(/--overwrite/);
});

const tensors = { w: { shape: [2, 2], values: Float32Array.of(1, -2, 0.5, 4) } };

test("safetensors are laid out as the format says", () => {
  const bytes = Buffer.concat([...formatSafetensors({ tensors, metadata: { a: "é" } })]);
  const length = Number(bytes.readBigUInt64LE(0));
  expect(JSON.parse(bytes.toString("utf8", 8, 8 + length))).toEqual({
    __metadata__: { a: "é" },
    w: { dtype: "F32", shape: [2, 2], data_offsets: [0, 16] },
  });
  expect([length % 8, bytes.readFloatLE(8 + length + 4), bytes.length]).toEqual([0, -2, 24 + length]);
});

test("a model that is cut short or has any byte changed reads as it was or is refused clearly", () => {
  const file = fileWith("model.safetensors", "");
  writeModelFile(file, "languages", { description: ["a"], tensors });
  const whole = readFileSync(file);
  const damage = fc.tuple(fc.nat(whole.length - 1), fc.nat(255), fc.boolean());
  fc.assert(
    fc.property(damage, ([at, byte, cut]) => {
      writeFileSync(file, cut ? whole.subarray(0, at) : whole.with(at, byte));
      let read: unknown;
      try {
        read = readModelFile(file, "languages");
      } catch (error) {
        return error.name === "ElakaError";
      }
      expect(read).toEqual({ description: ["a"], tensors });
    }),
    { numRuns: 300 },
  );
});

test("a model of a newer version or of another kind is refused by name", () => {
  const file = fileWith("model.safetensors", "");
  writeModelFile(file, "languages", { description: 0, tensors });
  expect(() => readModelFile(file, "translator")).toThrow(/"mt train"/);
  const { metadata } = parseSafetensors(readFileSync(file));
  writeFileSync(file, Buffer.concat([...formatSafetensors({ tensors, metadata: { ...metadata, version: "9" } })]));
  expect(() => readModelFile(file, "languages")).toThrow(/version 9.*Update Elaka/);
});
