/** The steps of a build between reading its files and writing its project. */

import { LONGEST_SENTENCE } from "../../align/alignment.js";
import { isAlignable } from "../../align/workspace.js";
import { DoubtError } from "../../core/doubt.js";
import { ElakaError } from "../../core/errors.js";
import { type RunOptions, report } from "../../core/run.js";
import { areParallel, type Pairing, pairTexts } from "../../corpus/pairing.js";
import { describePairing } from "../../corpus/pairing-report.js";
import type { Text } from "../../corpus/text.js";
import type { WordPair } from "../../corpus/word-list.js";
import { compileLexicon } from "../../lexicon/compile/compile.js";
import { alignSides, weighed } from "../../lexicon/evidence/align-sides.js";
import type { GlossSource } from "../../lexicon/evidence/glossary.js";
import { decisionHints, type Hint } from "../../lexicon/evidence/hints.js";
import type { AlignedReference } from "../../lexicon/evidence/links.js";
import { type Side, sideOf } from "../../lexicon/evidence/side.js";
import { translationsOf } from "../../lexicon/evidence/translations.js";
import type { LanguageOptions, Languages } from "../../lexicon/language-tags.js";
import { type Decision, Decisions } from "../../lexicon/review/decisions.js";
import { formerTagsOf } from "../../lexicon/review/former-tags.js";
import { formerWordsOf, type Heirs, heirsOf } from "../../lexicon/review/former-words.js";
import { namingOf } from "../../lexicon/review/naming.js";
import type { EarlierBuild, ProjectInputs, ProjectSettings, TextRecord } from "../../lexicon/settings.js";
import type { Build } from "../../store/write-results.js";
import { describeRules, learnRules } from "../../text/tokenizer.js";
import { anotherLanguage, fewShared, mostLost, type WordList, wrongList } from "./build-doubts.js";
import { hintsFromSister, type Sister } from "./build-sister.js";

export interface StepOptions extends RunOptions, LanguageOptions {
  /** Builds although it looks like a mistake. */
  force?: boolean;
}

export interface Materials {
  text: Text;
  references: Text[];
  bridges?: Text[];
  languages: Languages;
  lists?: WordList[];
  decisions?: Decision[];
  sister?: Sister;
  inputs: ProjectInputs;
  /** The build that this one replaces. */
  earlier?: EarlierBuild;
}

export interface AlignedBuild extends Build {
  own: Side;
  references: AlignedReference[];
}

/** What comes by way of a sister language counts this much where the text has a translation of its own. */
const SISTER_BESIDE_REFERENCE = 0.25;

function pair(text: Text, others: readonly Text[]): Pairing {
  if (others.length) return pairTexts(text, others);
  const rows = text.segments.map(({ label, text: passage }, index) => ({
    label,
    segments: [index],
    text: passage,
    others: [],
  }));
  return { rows, reports: [] };
}

function sideFor({ path }: Text, lines: string[], language?: string, spelling?: string): Side {
  const side = sideOf(lines, learnRules(lines, spelling, language));
  if (side.text.words.some((word) => /\p{L}/u.test(word))) return side;
  throw new ElakaError("there are no words in the paired passages of this text.", { file: path });
}

function recordOf(text: Text, side: Side, language: string): TextRecord {
  const { name, credit, licence, lineCount, versification } = text;
  const size = { verses: side.lines.filter(Boolean).length, tokens: side.text.tokens.length };
  return {
    name,
    language,
    rules: side.tokenizer.rules,
    credit,
    licence,
    lineCount,
    versification: versification?.name,
    ...size,
  };
}

/** What word lists and decisions say in each language. Pairs that name no language are in the first. */
function userHints(
  own: Side,
  pairs: readonly WordPair[],
  decisions: Decisions,
  languages: readonly string[],
): Hint[][] {
  const listed = pairs.map(
    ({ word, gloss }): Hint => ({ word: own.tokenizer.normalize(word), gloss, belief: 1, origin: "word list" }),
  );
  const decided = decisionHints(decisions);
  return languages.map((tag, index) => [
    ...(index ? [] : listed),
    ...decided.filter(({ language }) => language === tag),
  ]);
}

function reportDroppedLanguages(decisions: Decisions, dropped: readonly string[], { onNotice }: RunOptions): void {
  const used = new Set(decisions.all().map((decision) => decision.kind === "gloss" && decision.language));
  for (const tag of dropped.filter((language) => used.has(language))) {
    onNotice?.(
      `No reference has the tag ${tag} now. Your glosses in that language are kept, and come after the others.`,
    );
  }
}

function reportWordLists(pairs: readonly WordPair[], { text, tokenizer }: Side, { onNotice }: RunOptions): void {
  const known = new Set(text.words);
  const words = new Set(pairs.map(({ word }) => tokenizer.normalize(word)));
  const found = [...words].filter((word) => known.has(word)).length;
  onNotice?.(`Of the ${words.size} listed words, ${found} are in the text.`);
}

function warnOfLongPassages(own: Side, other: Side, { rows }: Pairing, { onNotice }: RunOptions): void {
  const isLong = (line: number): boolean =>
    other.lines[line] !== "" && !isAlignable(own.punctuated, other.punctuated, line);
  const long = rows.filter((_, line) => isLong(line));
  if (!long.length) return;
  onNotice?.(
    `Not aligned: ${long.length} passages of over ${LONGEST_SENTENCE} words, the first at ${long[0].label}. Split them.`,
  );
}

/** Stops a build that looks like a mistake, before its long steps. */
function checkSense(
  materials: Materials,
  [own, first]: readonly Side[],
  { reports }: Pairing,
  heirs: Heirs,
  options: RunOptions,
): void {
  const { text, references, languages, lists = [], inputs, earlier } = materials;
  const listed = new Set(lists.flatMap(({ pairs }) => pairs.map(({ word }) => own.tokenizer.normalize(word))));
  // A sister lends its references for whatever verses it has, so only those that the user chose can be mistakes.
  const chosen = references.slice(0, inputs.reference.length);
  const doubts = chosen.flatMap((reference, index) => fewShared(text, reference, reports[index]));
  if (earlier && languages.isAnother) doubts.push(...anotherLanguage(text, own, earlier));
  if (earlier) doubts.push(...mostLost(earlier, (form) => heirs.has(form) || listed.has(form)));
  for (const list of lists) doubts.push(...wrongList(list, own, references.length ? first : undefined, options));
  if (doubts.length) throw new DoubtError(doubts, "build");
}

export function buildFromTexts(materials: Materials, options: StepOptions): AlignedBuild {
  const { text, references, bridges = [], languages, lists = [], sister, inputs, earlier } = materials;
  const { decisions: history = [] } = materials;
  const pairs = lists.flatMap((list) => list.pairs);
  // An alphabet and a spelling belong to their language.
  const kept = languages.isAnother ? undefined : earlier?.settings;
  report(options, "Pairing", 0);
  const parallelSister = sister && areParallel(text, sister.text) ? [sister.text] : [];
  const translations = [...references, ...bridges];
  const pairing = pair(text, [...translations, ...parallelSister]);
  const passagesOf = (other: number): string[] => pairing.rows.map((row) => row.others[other]);
  for (const one of pairing.reports) options.onNotice?.(describePairing(one));

  const spelling = options.spelling ?? kept?.spelling;
  const own = sideFor(
    text,
    pairing.rows.map((row) => row.text),
    languages.text,
    spelling || undefined,
  );
  const unusual = describeRules(own.tokenizer.rules);
  if (unusual) options.onNotice?.(`Spelling of ${text.name}: ${unusual}. To change this, give --spelling.`);
  const sides = translations.map((translation, index) =>
    sideFor(translation, passagesOf(index), languages.references[index]),
  );
  const heirs: Heirs = earlier ? heirsOf(earlier, own) : new Map();
  if (!options.force) checkSense(materials, [own, ...sides], pairing, heirs, options);

  const names = {
    glossLanguages: languages.glosses,
    formerTags: formerTagsOf(earlier?.settings, languages, sides.slice(0, references.length), history),
    formerWords: earlier && kept && formerWordsOf(earlier, own, heirs, history, options),
  };
  const decisions = new Decisions(history, namingOf(own.tokenizer, names));
  const hints = userHints(own, pairs, decisions, languages.glosses);
  reportDroppedLanguages(
    decisions,
    earlier?.settings.glossLanguages.filter((tag) => !languages.glosses.includes(tag)) ?? [],
    options,
  );
  if (pairs.length) reportWordLists(pairs, own, options);
  if (sister) {
    const passages = parallelSister.length ? passagesOf(translations.length) : undefined;
    const carried = hintsFromSister(own, sister, passages, languages.glosses[0], options);
    const trust = references.length ? SISTER_BESIDE_REFERENCE : 1;
    hints[0] = hints[0].concat(carried.map((hint) => ({ ...hint, belief: trust * hint.belief })));
  }
  const aligned: AlignedReference[] = [];
  const sources = languages.glosses.map((language, place): GlossSource => {
    const indices = [...references.keys()].filter((index) => languages.references[index] === language);
    const help = { hints: hints[place], bridges: sides.slice(references.length) };
    const unweighed = indices.map((index) => ({
      ...sides[index],
      alignment: alignSides(own, sides[index], help, options),
    }));
    for (const [at, reference] of weighed(own, unweighed).entries()) aligned[indices[at]] = reference;
    return { language, hints: hints[place], references: indices.map((index) => aligned[index]) };
  });
  for (const reference of aligned) warnOfLongPassages(own, reference, pairing, options);

  const lexicon = compileLexicon(own, sources, options);
  const ownMoves = text.versification?.ownMoves;
  const settings: ProjectSettings = {
    built: new Date().toISOString(),
    inputs,
    text: { ...recordOf(text, own, languages.text), ownMoves: ownMoves && [...ownMoves] },
    references: aligned.map((reference, index) => ({
      ...recordOf(references[index], reference, languages.references[index]),
      weight: reference.weight,
      pairing: pairing.reports[index],
    })),
    ...names,
    alphabet: [...(options.alphabet ?? kept?.alphabet ?? [])],
    spelling,
  };
  const stored = { verses: pairing.rows, translations: translationsOf(aligned) };
  return { ...lexicon, ...stored, settings, own, references: aligned };
}
