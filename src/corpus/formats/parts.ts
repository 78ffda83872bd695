/** Choosing one language from a file that has several, with `FILE#NAME`. */
import { ElakaError } from "../../core/errors.js";
import { firstFew } from "../../core/wording.js";
import type { Source } from "./reading.js";

const NAMES_SHOWN = 20;

/** Names the parts that are not read, unless the user chose. */
export function reportOtherParts(read: string, others: readonly string[], { file, part, onNotice }: Source): void {
  if (part !== undefined || !others.length) return;
  const paths = others.map((name) => `${file}#${name}`);
  onNotice?.(`${file}: read "${read}". It also holds ${firstFew(paths, NAMES_SHOWN)}.`);
}

export function unknownPart(names: readonly string[], { file, part }: Source): ElakaError {
  return new ElakaError(`this has no "${part}". After the # name one of: ${firstFew(names, NAMES_SHOWN)}.`, { file });
}

/** The index of the name that the user typed, in any case, or -1. `fr` also finds `fr-CA`. */
export function indexOfPart(names: readonly string[], part: string): number {
  const [lower, wanted] = [names.map((name) => name.toLowerCase()), part.normalize("NFC").toLowerCase()];
  return lower.includes(wanted) ? lower.indexOf(wanted) : lower.findIndex((name) => name.startsWith(`${wanted}-`));
}
