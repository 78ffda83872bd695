/** The file that holds the machine's results, and its tables. */
import type { VectorTable } from "../vectors/table.js";
import type { FormRules } from "../vectors/word-vectors.js";
import { FILE } from "./sqlite.js";

export const RESULTS_FILE = "results.sqlite";
export const RESULTS_VERSION = 2;

/** Each table's columns. `cells.ts` says how lists and tokens are encoded. Lexemes are numbered from the commonest. */
export const TABLES = {
  /** The settings, affixes, lemmas, vectors and models, as `pack` writes them. */
  records: "name TEXT PRIMARY KEY, data BLOB",
  /** `start` and `finish` are milliseconds in a recording. The settings say which lines each text has. */
  passages: "line INTEGER PRIMARY KEY, label TEXT, text TEXT, tokens BLOB, speaker TEXT, start INT, finish INT",
  translations: "line INT, reference INT, text TEXT, links BLOB",
  /** `lines` are the passages whose tokens have the analysis. */
  analyses: "number INTEGER PRIMARY KEY, lines TEXT",
  /** `plain` is the word without its optional marks, if it has any. `uses` are its analyses. */
  forms: "word TEXT, plain TEXT, lexeme INT, count INT, morphs TEXT, features TEXT, glosses TEXT, uses TEXT",
  /** `summary` is what a list shows, and `details` the rest. `related` are headwords. */
  lexemes: "number INTEGER PRIMARY KEY, summary TEXT, senses TEXT, details TEXT, related TEXT",
  /** A lexeme's id and headword, and those that it had before. */
  names: "name TEXT, plain TEXT, lexeme INT",
  /** The lexemes that have a gloss, the likeliest first. `gloss` is its language and its lemmas. */
  reversals: "gloss TEXT, lexemes TEXT",
};

export const INDEXES = `
  CREATE INDEX ${FILE}.form_words ON forms (word);
  CREATE INDEX ${FILE}.plain_forms ON forms (plain) WHERE plain NOT NULL;
  CREATE INDEX ${FILE}.phrases ON forms (word) WHERE instr(word, ' ');
  CREATE INDEX ${FILE}.form_lexemes ON forms (lexeme);
  CREATE INDEX ${FILE}.lexeme_names ON names (name);
  CREATE INDEX ${FILE}.plain_names ON names (plain) WHERE plain NOT NULL;
  CREATE UNIQUE INDEX ${FILE}.reversal_glosses ON reversals (gloss);
  CREATE UNIQUE INDEX ${FILE}.translation_lines ON translations (line, reference);`;

export type StoredVectors = VectorTable & { forms: FormRules };

/** For each gloss language: its words, and the lemma of each. */
export type StoredLemmas = { language: string; words: string[]; lemmas: string[] }[];

export function modelRecord(name: string): string {
  return `${name} model`;
}
