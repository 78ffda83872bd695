/** A trained glosser as plain data: the analysed sentences in numbers, and the ranker's weights. */
import type { PlacedItem } from "./items.js";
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
  /** [sentences] The line of its passage, then the start and the end there of each of its readings. */
  places?: Rows;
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

/**
 * `sources` are the passages that the first examples came from. Any further examples are corrections, which count only
 * in the weights: they are added to the memory whenever it is read, so that one can be taken back at once.
 */
export function modelOf(
  { examples: all, weights }: Training,
  sources?: readonly { line: number; items: readonly PlacedItem[] }[],
): GlosserModel {
  const examples = all.slice(0, sources?.length);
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
    places: rowsOf(
      (sources ?? []).map(({ line, items }) => [
        line,
        ...items.flatMap(({ start, end, gloss }) => (gloss ? [start, end] : [])),
      ]),
    ),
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

/** By the line of each passage that the model learned from: its analysed items, without their text. */
export function analysedItems(model: GlosserModel, { examples }: Training): Map<number, Omit<PlacedItem, "text">[]> {
  const { places = new Int32Array() } = model;
  const items = new Map<number, Omit<PlacedItem, "text">[]>();
  for (let at = 0, sentence = 0; at < places.length; at += places[at] + 1, sentence++) {
    const spans = places.subarray(at + 2);
    const own = examples[sentence].readings.map((reading, place) => {
      return { start: spans[2 * place], end: spans[2 * place + 1], cut: reading?.cut, gloss: reading?.gloss };
    });
    items.set(places[at + 1], own);
  }
  return items;
}
