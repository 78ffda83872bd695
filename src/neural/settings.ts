/** The values that the neural models' options may take. The command line reads them without loading a model. */
import { real, whole } from "../core/bounds.js";

export const DURATION_BOUNDS = { minutes: real(0.01), steps: whole(1) };
export const TRANSLATOR_BOUNDS = { width: whole(4, 2048), layers: whole(1, 12), batch: whole(64, 65_536) };
export const DECODING_BOUNDS = { beam: whole(1, 64) };
export const SAMPLING_BOUNDS = { length: whole(1, 1_000_000), temperature: real(0.01, 10), share: real(0, 1) };
