/** Runs tensor expressions with onnxruntime-node, an optional package that no other file imports. */
import type * as Onnx from "onnxruntime-node";
import { checkValues } from "../core/bounds.js";
import { ElakaError } from "../core/errors.js";
import { threadsOf } from "../core/run.js";
import type { DeviceOptions } from "./device.js";
import { toOnnx } from "./onnx.js";
import { type Feed, input, SIZE_PREFIX, type Tensor } from "./tensor.js";

export type RunOutputs = Record<string, Float32Array>;

export interface Program {
  run(feed: Feed): Promise<RunOutputs>;
  /** The values that the next run would be given for the carried inputs. */
  carried(): Promise<RunOutputs>;
  close(): Promise<void>;
}

/** An input whose value stays on the device: each run computes the value that the next one gets. */
export interface Carried {
  /** Without it, the first run takes the input from its feed. */
  initial?: Float32Array;
  next: Tensor;
}

/** The values of carried inputs, by name. Programs that share it pass values to each other without a copy. */
export class DeviceState {
  values: Record<string, Onnx.Tensor> = {};

  clear(): void {
    for (const value of Object.values(this.values)) value.dispose();
    this.values = {};
  }
}

const INSTALL = "npm install --ignore-scripts onnxruntime-node";
const NEXT = "next:";
/** The runtime's faults reach us as exceptions, so its own log would only repeat them. */
const ONLY_FATAL_LOGS = 4;

/** Loads the runtime, or says how to install it. Tasks call this first, so that nobody waits to be told. */
export async function requireRuntime(): Promise<void> {
  await load();
}

async function load(): Promise<typeof Onnx> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return await import("onnxruntime-node");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new ElakaError(`Neural models need one more package. Install it as you did Elaka (-g if global): ${INSTALL}`);
  }
}

async function openSession(bytes: Uint8Array, kept: string[], options: DeviceOptions): Promise<Onnx.InferenceSession> {
  checkValues(options, { device: ["cpu", "gpu"] });
  const { InferenceSession } = await load();
  const settings = {
    intraOpNumThreads: threadsOf(options),
    logSeverityLevel: ONLY_FATAL_LOGS,
    // A memory plan is kept for each shape of input, and batches come in hundreds of shapes.
    enableMemPattern: false,
  } as const;
  if (options.device !== "gpu") return InferenceSession.create(bytes, settings);
  const locations = Object.fromEntries(kept.map((name) => [name, "gpu-buffer"] as const));
  try {
    return await InferenceSession.create(bytes, {
      ...settings,
      // A step is over a thousand small operators, too many to make a new buffer for each one's settings.
      executionProviders: [{ name: "webgpu", uniformBufferCacheMode: "simple" }],
      ...(kept.length && { preferredOutputLocation: locations }),
    });
  } catch (error) {
    throw new ElakaError(`No GPU could be opened. Leave out --device gpu, or update the driver. (${error})`);
  }
}

function arraysOf(values: Record<string, Onnx.Tensor>, names: string[], prefix = ""): RunOutputs {
  return Object.fromEntries(names.map((name) => [name, values[prefix + name].data as Float32Array]));
}

/** Copies values off the GPU. The runtime does that only for the outputs of a model, so this runs one that does nothing. */
async function download(values: Record<string, Onnx.Tensor>, options: DeviceOptions): Promise<RunOutputs> {
  const copies = Object.entries(values).map(([name, { dims }]) => [NEXT + name, input(name, dims)]);
  const session = await openSession(toOnnx(Object.fromEntries(copies)).bytes, [], options);
  try {
    return arraysOf(await session.run(values), Object.keys(values), NEXT);
  } finally {
    await session.release();
  }
}

export async function compile(
  outputs: Record<string, Tensor>,
  options: DeviceOptions,
  carried: Record<string, Carried> = {},
  state = new DeviceState(),
): Promise<Program> {
  const runtime = await load();
  const updates = Object.fromEntries(Object.entries(carried).map(([name, { next }]) => [NEXT + name, next]));
  const { bytes, inputs } = toOnnx({ ...outputs, ...updates });
  const session = await openSession(bytes, Object.keys(updates), options);
  for (const [name, { initial, next }] of Object.entries(carried)) {
    if (initial) state.values[name] = new runtime.Tensor(initial, next.shape.map(Number));
  }

  function given(name: string, { shape }: Tensor, { arrays, sizes }: Feed): Onnx.Tensor {
    if (name.startsWith(SIZE_PREFIX)) return new runtime.Tensor("int64", [sizes[name.slice(SIZE_PREFIX.length)]]);
    const dimensions = shape.map((size) => (typeof size === "number" ? size : sizes[size]));
    return new runtime.Tensor(arrays[name] instanceof Int32Array ? "int32" : "float32", arrays[name], dimensions);
  }

  return {
    async run(feed) {
      const feeds = [...inputs].map(([name, tensor]) => [name, state.values[name] ?? given(name, tensor, feed)]);
      const results = await session.run(Object.fromEntries(feeds));
      for (const name in carried) {
        state.values[name]?.dispose();
        state.values[name] = results[NEXT + name];
      }
      return arraysOf(results, Object.keys(outputs));
    },
    async carried() {
      const { values } = state;
      const onGpu = Object.values(values).some((value) => value.location !== "cpu");
      return onGpu ? download(values, options) : arraysOf(values, Object.keys(values));
    },
    async close() {
      state.clear();
      await session.release();
    },
  };
}
