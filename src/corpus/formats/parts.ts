/** Choosing one language from a file that has several, with `FILE#NAME`. */
import { ElakaError } from "../../core/errors.js";
import type { Source } from "./reading.js";

/** The index of the part that the user named, or else `usual`. `fr` also chooses `fr-CA`. */
export function choosePart(names: readonly string[], usual: number, { file, part, onNotice }: Source): number {
  if (part === undefined) {
    const others = names.filter((_, index) => index !== usual).map((name) => `${file}#${name}`);
    if (others.length) onNotice?.(`${file}: read "${names[usual]}". It also holds ${others.slice(0, 5).join(", ")}.`);
    return usual;
  }
  const [lower, wanted] = [names.map((name) => name.toLowerCase()), part.normalize("NFC").toLowerCase()];
  const index = lower.includes(wanted)
    ? lower.indexOf(wanted)
    : lower.findIndex((name) => name.startsWith(`${wanted}-`));
  if (index >= 0) return index;
  throw new ElakaError(`this has no "${part}". After the # name one of: ${names.slice(0, 20).join(", ")}.`, { file });
}
