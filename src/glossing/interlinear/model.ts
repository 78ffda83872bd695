/** A trained glosser as plain data: the analysed sentences in numbers, and the ranker's weights. */
import type { TaughtSentence } from "./memory.js";
import { startingWeights } from "./ranker.js";
import type { Piece, WordReading } from "./sentence.js";
import { Table } from "./tally.js";
import type { Training } from "./train.js";
import { type TranslationWord, translationWord } from "./translation.js";

/** Rows of numbers: each row's length, and then its numbers. */
type Rows = Int32Array;

export interface GlosserModel {
  /** Each is its fields with tabs between them. */
  pieces: string[];
  readings: string[];
  /** [readings] Indices into `pieces`. */
  piecesOfReadings: Rows;
  translationWords: string[];
  /** [sentences] Indices into `readings`, and into `translationWords`. */
  sentences: Rows;
  translations: Rows;
  slots: Int32Array;
  weights: Float32Array;
}

/** A weight under this is not stored. */
const LEAST_WEIGHT = 0.004;

const rowsOf = (rows: readonly number[][]): Rows => Int32Array.from(rows.flatMap((row) => [row.length, ...row]));

function fromRows<Value>(rows: Rows, values: readonly Value[]): Value[][] {
  const read: Value[][] = [];
  for (let at = 0; at < rows.length; ) {
    const row: Value[] = [];
    for (const end = ++at + rows[at - 1]; at < end; at++) row.push(values[rows[at]]);
    read.push(row);
  }
  return read;
}

function numbering<Key>(): Table<Key, number> {
  const numbers: Table<Key, number> = new Table(() => numbers.size);
  return numbers;
}

const tabbed = (...fields: string[]): string => fields.map((field) => field.replaceAll("\t", " ")).join("\t");

export function modelOf({ examples, weights }: Training): GlosserModel {
  const [readings, pieces, words] = [numbering<WordReading>(), numbering<string>(), numbering<string>()];
  const sentences = examples.map((example) =>
    example.readings.flatMap((reading) => (reading ? readings.at(reading) : [])),
  );
  const translations = examples.map(({ translation }) => translation.map(({ lower }) => words.at(lower)));
  const piecesOfReadings = Array.from(readings.keys(), (reading) =>
    reading.pieces.map(({ letters, form, gloss, role, joint }) => pieces.at(tabbed(letters, form, gloss, role, joint))),
  );
  const starting = startingWeights();
  const slots: number[] = [];
  for (let slot = 0; slot < weights.length; slot++)
    if (Math.abs(weights[slot] - starting[slot]) >= LEAST_WEIGHT) slots.push(slot);
  return {
    pieces: [...pieces.keys()],
    readings: Array.from(readings.keys(), ({ word, cut, gloss }) => tabbed(word, cut, gloss)),
    piecesOfReadings: rowsOf(piecesOfReadings),
    translationWords: [...words.keys()],
    sentences: rowsOf(sentences),
    translations: rowsOf(translations),
    slots: Int32Array.from(slots),
    weights: Float32Array.from(slots, (slot) => weights[slot]),
  };
}

export function trainingOf(model: GlosserModel): Training {
  const pieces = model.pieces.map((line): Piece => {
    const [letters, form, gloss, role, joint] = line.split("\t");
    return { letters, form, gloss, role: role as Piece["role"], joint };
  });
  const readings = fromRows(model.piecesOfReadings, pieces).map((own, index): WordReading => {
    const [word, cut, gloss] = model.readings[index].split("\t");
    return { word, cut, gloss, pieces: own };
  });
  const translations: TranslationWord[][] = fromRows(
    model.translations,
    model.translationWords.map((word) => translationWord(word)),
  );
  const examples = fromRows(model.sentences, readings).map(
    (own, index): TaughtSentence => ({ readings: own, translation: translations[index] }),
  );
  const weights = startingWeights();
  for (let at = 0; at < model.slots.length; at++) weights[model.slots[at]] = model.weights[at];
  return { examples, weights };
}
