/** The phrase-based translators of a project. Each can be learned again, so a file that is of no use counts as none. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pack, unpack } from "../core/packing.js";
import { writeAtomically } from "../core/write.js";
import type { PhraseModel } from "../translate/phrases/model.js";

const FOLDER = "translators";
const VERSION = 1;

export interface TranslatorPlace {
  /** The project's. */
  folder: string;
  /** The command that uses it. */
  direction: "translate" | "draft";
  /** When the build that it is learned from ended. */
  built: string;
}

const pathOf = ({ folder, direction }: TranslatorPlace): string => join(folder, FOLDER, `${direction}.bin`);

/** The file's first line. The packed model follows it. */
function headerOf({ built }: TranslatorPlace, packed: Buffer): string {
  return `elaka-phrases ${VERSION} ${built} ${createHash("sha1").update(packed).digest("hex")}\n`;
}

/** Nothing if it cannot be read, or is damaged, of another version or of another build. */
export function readTranslator(place: TranslatorPlace): PhraseModel | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(pathOf(place));
  } catch {
    return undefined;
  }
  const packed = bytes.subarray(bytes.indexOf("\n") + 1);
  return bytes.toString("latin1", 0, bytes.length - packed.length) === headerOf(place, packed)
    ? unpack(packed)
    : undefined;
}

/** Two processes that learn at once write the same bytes, each beside the file before renaming. */
export function writeTranslator(place: TranslatorPlace, model: PhraseModel): void {
  const packed = pack(model);
  writeAtomically(pathOf(place), [headerOf(place, packed), packed]);
}
