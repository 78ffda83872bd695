/** Opens any file that `import` takes, whatever its name. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { decode, type ReadOptions } from "../../core/decode.js";
import { ElakaError, located } from "../../core/errors.js";
import { isFolder } from "../../core/files.js";
import { readBytes, readString } from "../../core/read.js";
import { checkIsNoDocument } from "../../corpus/documents.js";
import { readInterlinear } from "../../corpus/read-file.js";
import type { Row } from "../../corpus/rows.js";
import type { TextOptions } from "../../corpus/text.js";
import { parseList } from "../../corpus/typed-list.js";
import { foldedPairs, type ListOptions, typedPairsOf, type WordPair } from "../../corpus/word-list.js";
import { mainTable, parseSheets } from "../../corpus/workbook.js";
import { parseXml } from "../../corpus/xml.js";
import { isWorkbook, isZip, LITTER, type ZipEntry, zipEntries } from "../../corpus/zip.js";
import { verdictsOf } from "../../exchange/adopt.js";
import { chooseGlossLanguages, type GlossLanguageOptions } from "../../exchange/gloss-languages.js";
import { bareAffixes, withTypesAsHyphens } from "../../exchange/read/affix-list.js";
import { type AnalysedWord, analysedWordsOf } from "../../exchange/read/interlinear.js";
import { readLift } from "../../exchange/read/lift.js";
import { isMdf, readMdf } from "../../exchange/read/mdf.js";
import {
  hasTermList,
  mergeSpellings,
  readParatextLexicon,
  readTermRenderings,
  readWordAnalyses,
  TERMS_NEEDED,
} from "../../exchange/read/paratext.js";
import type { Review } from "../../exchange/read/review.js";
import { readReview, withoutInstructions } from "../../exchange/read/sheet.js";
import type { ForeignLexicon } from "../../exchange/record.js";
import { glossKey } from "../../review/decision-kind.js";
import type { Decision } from "../../review/decisions.js";
import type { GlossDecision } from "../../review/word-decisions.js";
import { matchingForms } from "../../text/as-typed.js";
import { isSameLanguage } from "../../text/language-tag.js";

/** Another program's entries, the words that people have cut there, or both. */
type ForeignData = ForeignLexicon & { analysed?: AnalysedWord[] };

/** Another program's data, interlinear records, a list or a review, or a copy of a project's decisions. */
export type LexiconFile = ForeignData | { analysed: AnalysedWord[] } | Review | { copy: Decision[] };

export type LexiconOptions = GlossLanguageOptions & ListOptions & TextOptions;

const PARATEXT_FILES = ["Lexicon.xml", "TermRenderings.xml", "WordAnalyses.xml"];
const TAKEN = `a word list, LIFT, MDF, interlinear records, a review sheet, or Paratext's ${PARATEXT_FILES.join(" or ")}`;

function readXml(xml: string, file: string, options: ReadOptions): ForeignData {
  const root = parseXml(xml, file);
  if (root.name === "lift") return { format: "lift", records: readLift(root, file, options) };
  if (root.name === "Lexicon") return { format: "paratext", records: readParatextLexicon(root, file, options) };
  if (root.name === "TermRenderingsList") {
    return { format: "paratext", records: readTermRenderings(root, file, options) };
  }
  if (root.name === "WordAnalyses") {
    return { format: "paratext", records: [], analysed: readWordAnalyses(root, file, options) };
  }
  if (root.name === "BiblicalTermsList") {
    throw new ElakaError(
      "this lists terms without their renderings. Import TermRenderings.xml, with this file beside it.",
      { file },
    );
  }
  throw new ElakaError(`this XML holds <${root.name}>, which is not a lexicon. Give ${TAKEN}.`, { file });
}

/** Glosses in a language that the user asked for, and that the project lacks, count as the working language's. */
function readRows(rows: Row[], file: string, options: LexiconOptions): Review {
  const review = readReview(rows, file, options);
  if (review) return review;
  const { glossLanguage: asked, languages: wanted = [] } = options;
  const own = asked && wanted.find((tag) => isSameLanguage(tag, asked));
  const languages = asked ? [own ?? asked, ...wanted.slice(own ? 0 : 1).filter((tag) => tag !== own)] : wanted;
  const { affixes, rest } = bareAffixes(withTypesAsHyphens(rows), file, options);
  const pairs = affixes.length && !rest.length ? [] : typedPairsOf(rest, file, { ...options, languages });
  const verdicts = pairs.map(
    ({ word, gloss, language = languages[0] }): GlossDecision => ({
      kind: "gloss",
      word,
      gloss,
      verdict: "accepted",
      language: wanted.includes(language) ? language : undefined,
    }),
  );
  return { standing: [...verdicts, ...affixes.map((word): Decision => ({ kind: "affix", word }))], edits: [] };
}

/** The folder of a LIFT export, or of a Paratext project. */
function readFolder(folder: string, options: ReadOptions): ForeignData {
  const lifts = readdirSync(folder).filter((name) => /^[^.].*\.lift$/i.test(name));
  const paths = PARATEXT_FILES.map((name) => join(folder, name)).filter((path) => existsSync(path));
  const read = (path: string): ForeignData => readXml(readString(path, options), path, options);
  const others = paths.filter((path) => basename(path) !== "TermRenderings.xml");
  const lacksTerms = others.length > 0 && others.length < paths.length && !hasTermList(folder);
  if (lacksTerms) {
    const names = others.map((path) => basename(path)).join(" and ");
    const notice = `only ${names} ${others.length > 1 ? "are" : "is"} read. ${TERMS_NEEDED}`;
    options.onNotice?.(located(notice, { file: folder }));
  }
  if (paths.length) {
    const files = (lacksTerms ? others : paths).map(read);
    const records = mergeSpellings(files.flatMap((file) => file.records));
    return { format: "paratext", records, analysed: files.flatMap(({ analysed = [] }) => analysed) };
  }
  if (lifts.length === 1) return read(join(folder, lifts[0]));
  const found = lifts.length ? "several LIFT files" : `no LIFT file, ${PARATEXT_FILES.join(" or ")}`;
  throw new ElakaError(`this folder has ${found}. Name the file to import.`, { file: folder });
}

/** The LIFT file of a zipped export, or the only file in a zip. */
function lexiconIn(entries: readonly ZipEntry[], file: string): Buffer {
  const files = entries.filter(({ name }) => !LITTER.test(name));
  const only = [files.filter(({ name }) => /\.lift$/i.test(name)), files].find(({ length }) => length === 1);
  if (only) return only[0].read();
  throw new ElakaError("this zip is no workbook or LIFT export. Unpack it, and name the file to import.", { file });
}

export async function readLexicon(path: string, options: LexiconOptions = {}): Promise<LexiconFile> {
  if (isFolder(path)) return readFolder(path, options);
  const bytes = readBytes(path);
  const entries = isZip(bytes) ? await zipEntries(bytes, path) : undefined;
  checkIsNoDocument(bytes, path, entries);
  if (entries && isWorkbook(entries)) {
    return readRows(mainTable(withoutInstructions(await parseSheets(bytes, path)), path, options), path, options);
  }
  const text = decode(entries ? lexiconIn(entries, path) : bytes, path, options);
  const source = { ...options, file: path };
  const interlinear = isMdf(text) ? undefined : await readInterlinear(text, source);
  if (interlinear) return { analysed: analysedWordsOf(interlinear, source) };
  if (/^\s*<(?:[?!]|lift|Lexicon|TermRenderings|WordAnalyses|[\w:-]+(?:\s+[\w:-]+=|>\s*<))/.test(text)) {
    return readXml(text, path, options);
  }
  if (isMdf(text)) return { format: "mdf", records: readMdf(text, path, options) };
  if (/^\s*\\\S/.test(text)) {
    const lacking = "and none has lines such as \\t and \\m, or \\tx and \\mb, as interlinear records do";
    throw new ElakaError(`no record here opens with \\lx, as those of MDF do, ${lacking}.`, { file: path });
  }
  if (/^\s*\{/.test(text)) {
    const { isDecisionFile, parseDecisions } = await import("../../store/decision-file.js");
    if (isDecisionFile(text)) return { copy: parseDecisions(text, path) };
  }
  return readRows(await parseList(text, path), path, options);
}

/**
 * The accepted glosses of any file that `import` takes, folded for matching.
 * `languages` are the tags of the gloss languages wanted; without them, the file's commonest is taken.
 */
export async function readLexiconPairs(path: string, options: LexiconOptions = {}): Promise<WordPair[]> {
  const file = await readLexicon(path, options);
  const accepted = new Map<string, WordPair>();
  for (const decision of decisionsIn(file, path, options)) {
    if (decision.kind !== "gloss") continue;
    const { word, gloss, verdict } = decision;
    const key = `${glossKey(word)}\t${glossKey(gloss)}`;
    if (verdict === "accepted") accepted.set(key, { word, gloss });
    else accepted.delete(key);
  }
  const pairs = "edits" in file ? foldedPairs([...accepted.values()]) : foldedEntries([...accepted.values()]);
  if (pairs.length) return pairs;
  const cause = "records" in file && file.format === "mdf" ? " under \\ge, \\gn or \\de" : "";
  throw new ElakaError(
    `no gloss${cause} in this file has been accepted by a person, so it cannot serve as a word list.`,
    {
      file: path,
    },
  );
}

/** A lexicon's headwords are exact, so only their case is folded, and every affix keeps its hyphen. */
function foldedEntries(typed: readonly WordPair[]): WordPair[] {
  const pairs = typed.flatMap(({ word, gloss }) =>
    matchingForms(gloss).map((form) => ({ word: glossKey(word), gloss: form })),
  );
  return [...new Map(pairs.map((pair) => [`${pair.word}\t${pair.gloss}`, pair])).values()];
}

function decisionsIn(file: LexiconFile, path: string, options: LexiconOptions): Decision[] {
  if ("copy" in file) return file.copy;
  if ("edits" in file) return [...file.standing, ...file.edits];
  if (!("records" in file)) return [];
  const languages = chooseGlossLanguages(file, options.languages ?? [], path, options);
  return file.records.flatMap((record) =>
    [record.lexeme, record.citation ?? []].flat().flatMap((word) => verdictsOf(record, word, languages)),
  );
}
