export { ElakaError, type Place } from "./core/errors.js";
export type { Progress, RunOptions } from "./core/run.js";
