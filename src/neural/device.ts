/** Apart from `runtime.ts`, whose types need the optional runtime, so that the library's own types do not. */
import type { RunOptions } from "../core/run.js";

export interface DeviceOptions extends RunOptions {
  /** Default: `cpu`. */
  device?: "cpu" | "gpu";
}
