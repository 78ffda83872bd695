/** The file that holds the machine's results: its tables, and how their cells are encoded. */
import type { Alignment, WeightedLink } from "../align/alignment.js";
import type { Gloss } from "../lexicon/entry.js";
import type { VectorTable } from "../vectors/table.js";
import type { FormRules } from "../vectors/word-vectors.js";
import { FILE } from "./sqlite.js";

export const RESULTS_FILE = "results.sqlite";
/** Version 1 lacks only settings that are optional, so it is read as it is. */
export const RESULTS_VERSION = 2;

/** Each table's columns. Lists are JSON, and entries are numbered from the commonest. */
export const TABLES = {
  /** The settings and the models, as `pack` writes them. */
  records: "name TEXT PRIMARY KEY, data BLOB",
  /** `name` is how a name is written, and empty for other words. `related` are headwords. */
  entries:
    "id INTEGER PRIMARY KEY, headword TEXT, name TEXT, count INT, gloss TEXT, confidence REAL, glosses TEXT, examples TEXT, related TEXT",
  /** `parts` is [prefixes, stem, suffixes]. `lines` are the verses that hold the form. */
  forms: "word TEXT, entry INT, count INT, parts TEXT, glosses TEXT, lines TEXT",
  /** The entries that a word or phrase of a reference language glosses, the likeliest first. */
  reversals: "gloss TEXT, entries TEXT",
  verses: "line INTEGER PRIMARY KEY, label TEXT, text TEXT",
  translations: "line INT, reference INT, text TEXT, links BLOB",
};

export const INDEXES = `
  CREATE UNIQUE INDEX ${FILE}.form_words ON forms (word);
  CREATE INDEX ${FILE}.form_entries ON forms (entry);
  CREATE UNIQUE INDEX ${FILE}.reversal_glosses ON reversals (gloss);
  CREATE UNIQUE INDEX ${FILE}.translation_lines ON translations (line, reference);`;

export type StoredVectors = VectorTable & { forms: FormRules };

type GlossCell = [text: string, language: number, permille: number, links: number];

/** `languages` are the project's `glossLanguages`. */
export function encodeGlosses(glosses: readonly Gloss[], languages: readonly string[]): string {
  return JSON.stringify(
    glosses.map(
      ({ text, language, confidence, links }): GlossCell => [
        text,
        languages.indexOf(language),
        Math.round(1000 * confidence),
        links,
      ],
    ),
  );
}

export function decodeGlosses(cell: string, languages: readonly string[]): Gloss[] {
  return (JSON.parse(cell) as GlossCell[]).map(([text, language, permille, links]) => ({
    text,
    language: languages[language],
    confidence: permille / 1000,
    status: "machine",
    links,
  }));
}

/** Two positions of 16 bits, and the posterior in 8. */
const LINK_BYTES = 5;

export function encodeLinks(links: readonly WeightedLink[]): Buffer {
  const cell = Buffer.allocUnsafe(links.length * LINK_BYTES);
  links.forEach(({ source, target, posterior }, index) => {
    cell.writeUInt16LE(source, index * LINK_BYTES);
    cell.writeUInt16LE(target, index * LINK_BYTES + 2);
    cell[index * LINK_BYTES + 4] = Math.min(255, Math.round(255 * posterior));
  });
  return cell;
}

export function decodeLinks(cell: Buffer): WeightedLink[] {
  return Array.from({ length: cell.length / LINK_BYTES }, (_, index) => ({
    source: cell.readUInt16LE(index * LINK_BYTES),
    target: cell.readUInt16LE(index * LINK_BYTES + 2),
    posterior: cell[index * LINK_BYTES + 4] / 255,
  }));
}

/** The links of every line as one alignment. A line without a translation has no cell. */
export function decodeAlignment(cells: readonly (Buffer | null)[]): Alignment {
  const starts = new Int32Array(cells.length + 1);
  for (const [line, cell] of cells.entries()) starts[line + 1] = starts[line] + (cell?.length ?? 0) / LINK_BYTES;
  const count = starts[cells.length];
  const alignment = {
    starts,
    source: new Uint16Array(count),
    target: new Uint16Array(count),
    posterior: new Float32Array(count),
  };
  for (const [line, cell] of cells.entries()) {
    for (const [index, { source, target, posterior }] of (cell ? decodeLinks(cell) : []).entries()) {
      alignment.source[starts[line] + index] = source;
      alignment.target[starts[line] + index] = target;
      alignment.posterior[starts[line] + index] = posterior;
    }
  }
  return alignment;
}
