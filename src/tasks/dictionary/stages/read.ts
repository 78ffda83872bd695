/** The first stage of a build: its files, and what its folder holds already. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { ElakaError } from "../../../core/errors.js";
import type { ReadOptions } from "../../../core/read.js";
import { type RunOptions, report, seedOf } from "../../../core/run.js";
import { areParallel } from "../../../corpus/pairing.js";
import { readText } from "../../../corpus/read-text.js";
import type { Text } from "../../../corpus/text.js";
import type { Legacy } from "../../../lexicon/compile/identify.js";
import { chooseLanguages, type LanguageOptions, type Languages } from "../../../lexicon/language-tags.js";
import type { EarlierBuild, ProjectInputs } from "../../../lexicon/settings.js";
import type { Decision } from "../../../review/decisions.js";
import { withDecisionLog } from "../../../store/decision-log.js";
import { earlierBuild } from "../../../store/earlier.js";
import { isUnnamed } from "../../../text/language-tag.js";
import type { WordVectors } from "../../../vectors/word-vectors.js";
import type { WordList } from "./doubts.js";
import { readSister, type Sister } from "./sister.js";

export interface StageOptions extends RunOptions, LanguageOptions {
  /** Builds although it looks like a mistake. */
  force?: boolean;
}

export interface BuildOptions extends StageOptions, ReadOptions {
  /** The project's folder: new, empty, or a project to update. */
  out: string;
  /** Translations of the text in languages that the user reads. */
  reference?: readonly string[];
  /** Further translations, in any language, that only help to align. */
  bridge?: readonly string[];
  /** Word lists whose pairs act as a prior. */
  wordlist?: readonly string[];
  /** Which of their glosses to take as the working language's: a tag such as `fr`, or an MDF marker such as `gn`. */
  glossLanguage?: string;
  /** The project of a sister language. Without a reference, its references serve for the verses that it shares. */
  related?: string;
  /** Vectors of a reference's language, to be projected onto the text's words. */
  vectors?: string;
}

export interface Materials {
  text: Text;
  references: Text[];
  bridges?: Text[];
  languages: Languages;
  lists?: WordList[];
  /** Every decision that stands, oldest first. */
  decisions?: Decision[];
  sister?: Sister;
  vectors?: WordVectors;
  inputs: ProjectInputs;
  /** The build that this one replaces. */
  earlier?: EarlierBuild & { legacy: Legacy };
}

function inputsOf(text: string, options: BuildOptions): ProjectInputs {
  // What is no file is the id of a fetched text. `#` picks a language or a column of a file.
  const absolute = (path: string): string =>
    existsSync(path) || existsSync(path.split("#")[0]) ? resolve(path) : path;
  return {
    text: absolute(text),
    reference: options.reference?.map(absolute) ?? [],
    bridge: options.bridge?.map(absolute) ?? [],
    wordlist: options.wordlist?.map(absolute) ?? [],
    glossLanguage: options.glossLanguage,
    related: options.related && absolute(options.related),
    vectors: options.vectors && absolute(options.vectors),
    encoding: options.encoding,
    seed: seedOf(options),
  };
}

async function readTexts(paths: readonly string[], options: BuildOptions): Promise<Text[]> {
  const texts: Text[] = [];
  for (const path of paths) {
    report(options, "Reading", texts.length / paths.length);
    texts.push(await readText(path, options));
  }
  return texts;
}

async function readLists(options: BuildOptions, working: string): Promise<WordList[]> {
  if (!options.wordlist?.length) return [];
  const { readLexiconPairs } = await import("../../exchange/read-lexicon.js");
  const languages = isUnnamed(working) ? undefined : [working];
  const lists: WordList[] = [];
  for (const file of options.wordlist) {
    lists.push({ file, pairs: await readLexiconPairs(file, { ...options, languages }) });
  }
  return lists;
}

export function checkSources({ out, reference = [], wordlist = [], related, vectors }: BuildOptions): void {
  if (!reference.length && !wordlist.length && !related) {
    throw new ElakaError(
      "Nothing tells what the words mean. Give a translation with --reference, a sister language's project with --related, or a --wordlist.",
    );
  }
  if (vectors && !reference.length && !related) {
    throw new ElakaError("--vectors needs a --reference in their language.");
  }
  if (related && resolve(related) === resolve(out)) {
    throw new ElakaError("this is also the sister's project. Choose another folder for --out.", { file: out });
  }
}

export async function read(path: string, options: BuildOptions): Promise<Materials> {
  const { out, reference = [], bridge = [], related, vectors } = options;
  const earlier = earlierBuild(out);
  const [text, ...others] = await readTexts([path, ...reference, ...bridge], options);
  const sister = related ? readSister(related) : undefined;
  const borrowed = reference.length ? [] : (sister?.references.filter((other) => areParallel(text, other)) ?? []);
  const references = [...others.slice(0, reference.length), ...borrowed];
  const languages = chooseLanguages(text, references, options, earlier, sister?.settings);
  return {
    text,
    references,
    bridges: others.slice(reference.length),
    languages,
    lists: await readLists(options, languages.glosses[0]),
    decisions: withDecisionLog(out, (log) => log.history()),
    sister,
    vectors: vectors ? await (await import("../../../vectors/files.js")).readVectors(vectors, options) : undefined,
    inputs: inputsOf(path, options),
    earlier,
  };
}
