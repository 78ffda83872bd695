/** The first stage of a build: its files, and what its folder holds already. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { ElakaError } from "../../../core/errors.js";
import { type RunOptions, report, seedOf } from "../../../core/run.js";
import { splitTranslation, textsAt } from "../../../corpus/collection.js";
import { checkTierChoices } from "../../../corpus/interlinear/tiers.js";
import { areParallel } from "../../../corpus/pairing.js";
import { readText } from "../../../corpus/read-text.js";
import { onlyBooks, type Segment, type Text, type TextOptions, withoutBooks } from "../../../corpus/text.js";
import type { Legacy } from "../../../lexicon/compile/identify.js";
import { chooseLanguages, type LanguageOptions, type Languages } from "../../../lexicon/language-tags.js";
import type { EarlierBuild, ProjectInputs } from "../../../lexicon/settings.js";
import type { Decision } from "../../../review/decisions.js";
import { withDecisionLog } from "../../../store/decision-log.js";
import { earlierBuild } from "../../../store/earlier.js";
import { isUnnamed } from "../../../text/language-tag.js";
import type { WordVectors } from "../../../vectors/word-vectors.js";
import type { WordList } from "./doubts.js";
import { type JoinedTranslation, joinTexts, joinTranslations, namer } from "./join.js";
import { carriedBy, type Match, textsTranslatedBy } from "./match.js";
import { readSister, type Sister } from "./sister.js";

export interface StageOptions extends RunOptions, LanguageOptions {
  /** Builds although it looks like a mistake. */
  force?: boolean;
}

export interface BuildOptions extends StageOptions, TextOptions {
  /** The project's folder: new, empty, or a project to update. */
  out: string;
  /** Translations in languages that the user reads. Each goes to the text that it fits, or is given as `TEXT=FILE`. */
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
  /** Books to keep out of everything that is learned, by code or name, so that they can serve as a test. */
  excludeBook?: readonly string[];
}

export interface Materials {
  texts: Text[];
  /** All of those joined. */
  text: Text;
  references: JoinedTranslation[];
  bridges?: JoinedTranslation[];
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

/** What is no file is the id of a fetched text. `#` picks a language or a column of a file. */
export function absolute(path: string): string {
  return existsSync(path) || existsSync(path.split("#")[0]) ? resolve(path) : path;
}

function inputsOf(texts: readonly string[], options: BuildOptions): ProjectInputs {
  const translation = (given: string): string => {
    const { of, path } = splitTranslation(given);
    return of === undefined ? absolute(path) : `${texts.includes(of) ? absolute(of) : of}=${absolute(path)}`;
  };
  return {
    texts: texts.map(absolute),
    reference: options.reference?.map(translation) ?? [],
    bridge: options.bridge?.map(translation) ?? [],
    tier: options.tier && [...options.tier],
    excludeBook: options.excludeBook?.length ? [...options.excludeBook] : undefined,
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

/** Only verses that the texts have are stored or learned from, so a book that they lack is out of the references too. */
function withoutExcluded(texts: readonly Text[], { excludeBook: books = [] }: BuildOptions): Text[] {
  const absent = books.find((book) => !texts.some((text) => onlyBooks(text, [book]).segments.length));
  if (absent !== undefined) throw new ElakaError(`The text has no verses of ${absent} to keep out.`);
  const kept = texts.map((text) => withoutBooks(text, books)).filter(({ segments }) => segments.length);
  if (!kept.length) throw new ElakaError(`Nothing is left of the text without ${books.join(" and ")}.`);
  return kept;
}

async function readLists(options: BuildOptions, working: string): Promise<WordList[]> {
  if (!options.wordlist?.length) return [];
  const { readLexiconPairs } = await import("../../exchange/read-lexicon.js");
  const languages = isUnnamed(working) ? undefined : [working];
  const lists: WordList[] = [];
  for (const file of options.wordlist) {
    lists.push({ file, pairs: await readLexiconPairs(file, { ...options, tier: undefined, languages }) });
  }
  return lists;
}

/** Refuses materials from which no gloss could come. */
function checkMeanings(
  texts: readonly Text[],
  references: readonly Text[],
  { wordlist, related, vectors }: BuildOptions,
): void {
  if (references.length || related) return;
  const isGlossed = ({ words = [] }: Segment): boolean => words.some((word) => word.gloss || word.wordGloss);
  if (!wordlist?.length && !texts.some(({ segments }) => segments.some(isGlossed))) {
    throw new ElakaError(
      "Nothing tells what the words mean. Give a translation with --reference, a sister language's project with --related, or a --wordlist.",
    );
  }
  if (vectors) throw new ElakaError("--vectors needs a --reference in their language.");
}

export function checkSources(paths: readonly string[], { out, related }: BuildOptions): void {
  if (!paths.length) throw new ElakaError("Give at least one text.");
  if (related && resolve(related) === resolve(out)) {
    throw new ElakaError("this is also the sister's project. Choose another folder for --out.", { file: out });
  }
}

/** The tags that the user gave belong to the `--reference`s in order, and the rest to the other references. */
function givenTags(
  references: readonly JoinedTranslation[],
  { reference = [], referenceLanguage = [] }: BuildOptions,
): string[] {
  const rest = referenceLanguage.slice(reference.length);
  if (!references.length) return rest;
  return references.map(({ matches }) =>
    matches[0].isChosen ? (matches.find(({ language }) => language)?.language ?? "") : (rest.shift() ?? ""),
  );
}

export async function read(paths: readonly string[], options: BuildOptions): Promise<Materials> {
  const { out, reference = [], bridge = [], related, vectors } = options;
  const earlier = earlierBuild(out);
  const files = paths.flatMap((path) => textsAt(path, options));
  const twice = files.find((file, at) => files.slice(0, at).some((other) => resolve(other) === resolve(file)));
  if (twice !== undefined) throw new ElakaError("this text is given twice. Give it once.", { file: twice });
  const given = [...reference, ...bridge].map(splitTranslation);
  const all = await readTexts([...files, ...given.map(({ path }) => path)], options);
  checkTierChoices(options.tier, all);
  const nameOf = namer();
  const texts = withoutExcluded(all.slice(0, files.length), options).map((text) => ({
    ...text,
    name: nameOf(text.name),
  }));
  const chosen = all.slice(files.length).map(
    (translation, at): Match => ({
      translation,
      texts: textsTranslatedBy(translation, texts, given[at].of),
      language: at < reference.length ? options.referenceLanguage?.[at]?.trim() : undefined,
      isChosen: true,
    }),
  );
  const sister = related ? readSister(related) : undefined;
  const borrowed = (reference.length ? [] : (sister?.references ?? []))
    .map((translation) => ({ translation, texts: texts.filter((text) => areParallel(text, translation)) }))
    .filter((match) => match.texts.length);
  const references = joinTranslations([...chosen.slice(0, reference.length), ...borrowed, ...texts.flatMap(carriedBy)]);
  checkMeanings(texts, references, options);
  const text = joinTexts(texts);
  const tagged = { ...options, referenceLanguage: givenTags(references, options) };
  const languages = chooseLanguages(text, references, tagged, earlier, sister?.settings);
  return {
    texts,
    text,
    references,
    bridges: joinTranslations(chosen.slice(reference.length)),
    languages,
    lists: await readLists(options, languages.glosses[0]),
    decisions: withDecisionLog(out, (log) => log.history()),
    sister,
    vectors: vectors ? await (await import("../../../vectors/files.js")).readVectors(vectors, options) : undefined,
    inputs: inputsOf(paths, options),
    earlier,
  };
}
