import { ElakaError, type Place } from "./errors.js";

/** Work that is possible but looks like a mistake. Nothing has been changed, and the option `force` goes ahead. */
export class DoubtError extends ElakaError {
  /** `doubts` are sentences on what looks wrong. `deed` is a verb, such as "build". */
  constructor(
    readonly doubts: readonly string[],
    deed: string,
    place?: Place,
  ) {
    super([...doubts, `Nothing was changed. To ${deed} anyway, add --force.`].join("\n"), place);
  }
}
