/** Scores a project, or the answers of `lookup` or `induce`, against a word test or a word list. */
import { checkValues, whole } from "../../core/bounds.js";
import { type Chart, lineChart } from "../../core/chart.js";
import { ElakaError } from "../../core/errors.js";
import { isFolder } from "../../core/files.js";
import { type ReadOptions, readLines } from "../../core/read.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import type { Row } from "../../corpus/rows.js";
import { readListRows, wordPairsOf } from "../../corpus/word-list.js";
import {
  type AnsweredGloss,
  type DictionaryScores,
  type Scoring,
  scoreGlosses,
  type TestWord,
} from "../../score/dictionary.js";

export interface ScoreDictionaryOptions extends Scoring, ReadOptions, WriteOptions {
  /** A word list, or a word test: rows of a word, its count in the text, and its glosses with spaces between them. */
  gold: string;
  /** An SVG file to draw precision against k in. */
  plot?: string;
}

const keyOf = (word: string): string => word.normalize("NFC").toLowerCase();

function testWordIn({ cells }: Row): TestWord | undefined {
  const [word, written = "", glosses] = cells.filter(Boolean);
  const count = Number(written.normalize("NFKC"));
  return glosses && Number.isSafeInteger(count) && count >= 0
    ? { word: keyOf(word), count, glosses: glosses.split(" ") }
    : undefined;
}

/** The rows of a word test, from below any title and header; none if the table is a word list. */
function countedWords(rows: readonly Row[], file: string): TestWord[] | undefined {
  const words = rows.map(testWordIn);
  if (words.filter(Boolean).length <= rows.length / 2) return undefined;
  const fault = words.indexOf(undefined, words.findIndex(Boolean));
  if (fault < 0) return words.flatMap((word) => word ?? []);
  throw new ElakaError("this row needs a word, its count in the text and its glosses, as the others have.", {
    file,
    line: rows[fault].line,
  });
}

/** A word test or a word list, with each word once. */
export async function readWordTest(path: string, options: ReadOptions = {}): Promise<TestWord[]> {
  const rows = await readListRows(path, options);
  const listed =
    countedWords(rows, path) ?? wordPairsOf(rows, path, options).map(({ word, gloss }) => ({ word, glosses: [gloss] }));
  const words = new Map<string, TestWord>();
  for (const one of listed) {
    words.set(one.word, { ...one, glosses: [...(words.get(one.word)?.glosses ?? []), ...one.glosses] });
  }
  return [...words.values()];
}

function parseAnswer(line: string): { word: string; glosses: AnsweredGloss[] } | undefined {
  try {
    const answer = JSON.parse(line);
    const isWhole =
      typeof answer.word === "string" && answer.glosses.every(({ text }: AnsweredGloss) => typeof text === "string");
    return isWhole ? answer : undefined;
  } catch {
    return undefined;
  }
}

function readAnswers(file: string, options: ReadOptions): Map<string, AnsweredGloss[]> {
  const answers = new Map<string, AnsweredGloss[]>();
  for (const [index, line] of readLines(file, options).entries()) {
    if (!line.trim()) continue;
    const answer = parseAnswer(line);
    if (!answer) {
      throw new ElakaError(
        'this is not an answer. Give what "lookup --json" or "induce --json" prints, or a project.',
        { file, line: index + 1 },
      );
    }
    answers.set(keyOf(answer.word), answer.glosses);
  }
  return answers;
}

async function answersOf(
  source: string,
  test: readonly TestWord[],
  options: ReadOptions,
): Promise<Map<string, AnsweredGloss[]>> {
  if (!isFolder(source)) return readAnswers(source, options);
  const { lookup } = await import("../dictionary/lookup.js");
  const answers = lookup(
    source,
    test.map(({ word }) => word),
    { top: Number.MAX_SAFE_INTEGER, examples: 0 },
  );
  return new Map(answers.map(({ word, glosses }) => [word, glosses]));
}

function precisionPlot({ curve }: DictionaryScores): string {
  const curves = (["precision", "chance"] as const).map((title): Chart["curves"][number] => ({
    title,
    points: [[0, 0], ...curve.map((point) => [point.k, point[title]] as const)],
  }));
  return lineChart({ xTitle: "k", yTitle: "Words with a right gloss among the first k (%)", curves });
}

/** `source` is a project's folder or a file of JSON lines. */
export async function scoreDictionary(source: string, options: ScoreDictionaryOptions): Promise<DictionaryScores> {
  const { gold, plot } = options;
  checkValues(options, { candidates: whole(1, 1e7) });
  if (plot) checkOutput(plot, [source, gold], options);
  const test = await readWordTest(gold, options);
  const answers = await answersOf(source, test, options);
  if (!test.some(({ word }) => answers.has(word))) {
    throw new ElakaError(`none of the words of ${gold} is answered here. Look up the words of its first column.`, {
      file: source,
    });
  }
  const scores = scoreGlosses(test, answers, options);
  if (plot) writeAtomically(plot, precisionPlot(scores));
  return scores;
}
