/** CoNLL-U, the format of Universal Dependencies: a word on each line, with its lemma, tag, features and head. */
import { ElakaError } from "../../core/errors.js";
import { checkBookIn, parseReference } from "../../scripture/reference.js";
import type { VerseRange } from "../../scripture/verse.js";
import { addTranslation } from "../interlinear/assemble.js";
import { commentsOf, glossedWords, translationsIn } from "../interlinear/conllu-details.js";
import type { PassageDetails } from "../interlinear/passage.js";
import { Omissions } from "../omissions.js";
import { parseFeatures, type Sentence } from "../sentence.js";
import { tidy } from "../text.js";
import { VerseCollector } from "./collector.js";
import { plainLines, type Source, type TextContent } from "./reading.js";

const COLUMNS = 10;
/** A word, a contraction of several words, or an empty node. */
const ID = /^(\d+)(?:([-.])(\d+))?$/;
const REFERENCE_COMMENT = /^#\s*(ref|reference|verse|sent_id|newpar id)\s*=\s*(.+)/i;
/** A file has verses if this share of its sentences name one. The others continue the verse before them. */
const VERSE_SHARE = 0.25;

interface Row {
  /** The ten columns. */
  cells: string[];
  line: number;
  /** The verse that begins or goes on at this row. */
  verse?: VerseRange;
  /** It names a place that is no verse, as where a treebank holds other works beside the New Testament. */
  isElsewhere: boolean;
  /** The lines of comment since the row before. */
  comments: string[];
}

function cellsOf(text: string, line: number, { file }: Source): string[] {
  const tabbed = text.trim().split("\t");
  const cells = tabbed.length === COLUMNS ? tabbed : text.trim().split(/\s+/);
  if (cells.length !== COLUMNS || !ID.test(cells[0])) {
    const way =
      "A word's line in CoNLL-U has its number and nine more columns, with tabs between them and _ where one is empty.";
    throw new ElakaError(
      `this line has ${tabbed.length === COLUMNS ? "no word number" : `${cells.length} columns`}. ${way}`,
      { file, line },
    );
  }
  return cells.map((cell) => tidy(cell) || "_");
}

/** The rows of each sentence. One begins after a blank line, or where the numbers start again. */
function rowsBySentence(lines: readonly string[], source: Source): Row[][] {
  const sentences: Row[][] = [];
  let open: Row[] | undefined;
  let named: VerseRange | undefined;
  const comments: string[] = [];
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (!text.trim()) open = undefined;
    else if (text.trimStart().startsWith("#")) {
      comments.push(text);
      const [, key, value] = REFERENCE_COMMENT.exec(text.trim()) ?? [];
      if (value && !/id$/i.test(key)) checkBookIn(value, { file: source.file, line });
      if (value) named = parseReference(value) ?? named;
    } else {
      const cells = cellsOf(text, line, source);
      if (/^\d+\./.test(cells[0])) continue;
      if (!open || (/^1(?:-|$)/.test(cells[0]) && !open[open.length - 1].cells[0].startsWith("1-"))) {
        open = [];
        sentences.push(open);
      }
      const { Ref, ref: place = Ref } = parseFeatures(cells[9]);
      const verse = parseReference(place ?? "") ?? named;
      open.push({ cells, line, verse, isElsewhere: place !== undefined && !verse, comments: comments.splice(0) });
      named = undefined;
    }
  }
  return sentences;
}

function checkNumbers(rows: readonly Row[], { file }: Source): void {
  const words = rows.filter(({ cells }) => !cells[0].includes("-"));
  for (const [index, { cells, line }] of words.entries()) {
    if (Number(cells[0]) !== index + 1) {
      throw new ElakaError(
        `this is word ${index + 1} of its sentence, but has the number ${cells[0]}. Mend the numbers.`,
        { file, line },
      );
    }
    if (cells[6] !== "_" && !(/^\d+$/.test(cells[6]) && Number(cells[6]) <= words.length)) {
      throw new ElakaError(`the head "${cells[6]}" is no word of this sentence. Give a word's number, 0 or _.`, {
        file,
        line,
      });
    }
  }
}

/** The rows of each sentence, with their numbers checked. */
export function conlluRows(lines: readonly string[], source: Source): Row[][] {
  const sentences = rowsBySentence(lines, source);
  for (const rows of sentences) checkNumbers(rows, source);
  return sentences;
}

/** The text and tree of rows that follow one another. A head outside them counts as none. */
function sentenceOf(rows: readonly Row[]): Sentence {
  const sentence: Sentence = { text: "", words: [] };
  const first = Number.parseInt(rows[0].cells[0], 10);
  const last = Number.parseInt(rows[rows.length - 1].cells[0], 10);
  let [start, contractedUpTo, gap] = [0, 0, ""];
  for (const { cells } of rows) {
    const [id, form, lemma, tag, , features, head, relation, , misc] = cells;
    const [number, upTo] = id.split("-").map(Number);
    if (number > contractedUpTo) {
      start = sentence.text.length + gap.length;
      sentence.text += gap + form;
      gap = parseFeatures(misc).SpaceAfter === "No" ? "" : " ";
    }
    if (upTo !== undefined) contractedUpTo = upTo;
    else {
      sentence.words.push({
        start,
        end: sentence.text.length,
        // Some treebanks mark the joints of a compound with #.
        lemma: lemma === "_" ? "" : lemma.replace(/(?<=.)#(?=.)/g, ""),
        tag: tag.toUpperCase(),
        features: parseFeatures(features),
        head: Number(head) >= first && Number(head) <= last ? Number(head) - first : -1,
        relation: relation === "_" ? "dep" : relation.toLowerCase(),
      });
    }
  }
  return sentence;
}

/** A sentence that runs over several verses is cut at each. */
function readVerses(all: readonly Row[][], source: Source): TextContent {
  const verses = new VerseCollector(source);
  verses.enterChapter();
  const sentences: Sentence[] = [];
  let current: VerseRange | undefined;
  const details = new Map<number, Row[][]>();
  const add = (rows: Row[]): void => {
    if (!rows.length) return;
    if (current) details.set(current.first, [...(details.get(current.first) ?? []), rows]);
    const sentence = sentenceOf(rows);
    sentences.push(sentence);
    verses.add(` ${sentence.text}`, rows[0].line);
  };
  for (const rows of all) {
    let from = 0;
    if (rows.every(({ verse }) => !verse) && rows.some(({ isElsewhere }) => isElsewhere)) {
      verses.closeVerse();
      current = undefined;
    }
    for (const [index, { verse, line }] of rows.entries()) {
      if (!verse || (verse.first === current?.first && verse.last === current.last)) continue;
      const cut = rows[index - 1]?.cells[0].includes("-") ? index - 1 : index;
      add(rows.slice(from, cut));
      [from, current] = [cut, verse];
      verses.openRange(verse, "", line);
    }
    add(rows.slice(from));
  }
  const whole = new Set(all.map((rows) => `${rows[0].line} ${rows.length}`));
  const omitted = new Omissions();
  const segments = verses.finish().map((segment) => {
    const passage: PassageDetails = { words: [] };
    for (let verse = segment.first; verse <= segment.last; verse++) {
      for (const rows of details.get(verse) ?? []) {
        const { translations = {}, speaker } = commentsOf(rows[0].comments);
        passage.words?.push(...glossedWords(rows));
        passage.speaker ??= speaker;
        for (const [name, text] of Object.entries(translations)) {
          if (whole.has(`${rows[0].line} ${rows.length}`)) addTranslation(passage, name, text);
          else omitted.add("these translate parts of several verses, and are left out", text, rows[0].line);
        }
      }
    }
    return { ...segment, ...passage };
  });
  omitted.report(source.file, source);
  return { segments, sentences, translations: translationsIn(segments) };
}

/** Verses come from `Ref=` in the last column, or from a comment such as `# ref = MAT 1:1`. Else each sentence is a line. */
export function readConllu(lines: readonly string[], source: Source): TextContent {
  const all = conlluRows(lines, source);
  const withVerses = all.filter((rows) => rows.some(({ verse }) => verse));
  if (withVerses.length && withVerses.length >= VERSE_SHARE * all.length) return readVerses(all, source);
  const sentences = all.map(sentenceOf);
  const { segments: plain, lineCount } = plainLines(sentences.map(({ text }) => text));
  const segments = plain.map((segment) => {
    const rows = all[segment.first - 1];
    const { label = segment.label, ...details } = commentsOf(rows[0].comments);
    return { ...segment, ...details, label, words: glossedWords(rows) };
  });
  return { segments, lineCount, sentences, translations: translationsIn(segments) };
}
