import { ElakaError } from "./errors.js";

/** Refuses stored data, such as a "project" or a "model", that a later release wrote in a format unknown to this one. */
export function checkVersion(found: number, newest: number, file: string, what: string): void {
  if (found <= newest) return;
  throw new ElakaError(
    `this ${what} has format version ${found}, from a newer Elaka; this one reads up to version ${newest}. Update Elaka to open it.`,
    { file },
  );
}
