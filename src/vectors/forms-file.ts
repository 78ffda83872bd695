/** The file beside a table of vectors that holds its `FormRules`: `swh.vec.forms` for `swh.vec`. */
import { existsSync } from "node:fs";
import { ElakaError } from "../core/errors.js";
import { readBytes } from "../core/read.js";
import type { RunOptions } from "../core/run.js";
import { checkVersion } from "../core/version.js";
import type { VectorTable } from "./table.js";
import type { FormRules, WordVectors } from "./word-vectors.js";

const FORMAT = "elaka-word-forms";
/** Version 2 may have `clicks`, `apostrophes` and `wholeNumbers` among its spelling rules. Version 1 is read as it is. */
const VERSION = 2;
/** Enough words to tell one text's table from another's. */
const FINGERPRINT_WORDS = 20;

interface FormsFile extends FormRules {
  format: typeof FORMAT;
  version: number;
  /** Shows whether another program has since replaced the table. */
  firstWords: string[];
}

/** The same for a table and its gzipped copy. */
export function formsPath(tablePath: string): string {
  return `${tablePath.replace(/\.gz$/i, "")}.forms`;
}

export function formatForms({ words, forms }: WordVectors): string {
  const file: FormsFile = { format: FORMAT, version: VERSION, firstWords: words.slice(0, FINGERPRINT_WORDS), ...forms };
  return `${JSON.stringify(file)}\n`;
}

function parse(bytes: Buffer): Partial<FormsFile> | undefined {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** The rules beside a table, if there are any and they were written for it. */
export function readForms(tablePath: string, table: VectorTable, options: RunOptions): FormRules | undefined {
  const file = formsPath(tablePath);
  if (!existsSync(file)) return undefined;
  const { format, version = 0, firstWords, tokenizer, subwords } = parse(readBytes(file)) ?? {};
  if (format === FORMAT) checkVersion(version, VERSION, file, "file");
  if (format !== FORMAT || !Array.isArray(firstWords)) {
    throw new ElakaError("this file is damaged. Make the vectors again, or remove it to use them without it.", {
      file,
    });
  }
  if (table.words.slice(0, firstWords.length).every((word, row) => word === firstWords[row])) {
    return { tokenizer, subwords: subwords === true };
  }
  options.onNotice?.(`${file}: this was written for other vectors, so it is not used.`);
  return undefined;
}
