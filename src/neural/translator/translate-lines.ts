/** Lines of a source language to lines of the target language. */
import { checkValues } from "../../core/bounds.js";
import { report } from "../../core/run.js";
import type { DeviceOptions } from "../device.js";
import { DECODING_BOUNDS } from "../settings.js";
import { beamSearch, type Found } from "./beam.js";
import { Decoder } from "./decoder.js";
import { type LinkedLine, linkedLine } from "./linked-line.js";
import type { Piece, SourceLines } from "./source-lines.js";
import type { Translator } from "./translator.js";

export interface DecodingOptions extends DeviceOptions {
  /** The hypotheses kept at each step. Default: 5. */
  beam?: number;
}

const DEFAULT_BEAM = 5;
/** Hypotheses decoded together: enough to fill the matrix products. */
const BATCH_HYPOTHESES = 80;
const NOTHING_FOUND: Found = { words: [], probabilities: [], score: 0 };

async function search(
  translator: Translator,
  source: SourceLines,
  options: DecodingOptions,
): Promise<Map<Piece, Found[]>> {
  const waiting = source.pieces.flat().sort((a, b) => b.sentence.length - a.sentence.length);
  const width = options.beam ?? DEFAULT_BEAM;
  const batchSize = Math.ceil(BATCH_HYPOTHESES / width);
  const found = new Map<Piece, Found[]>();
  const decoder = await Decoder.open(translator, options);
  try {
    for (let first = 0; first < waiting.length; first += batchSize) {
      report(options, "Translating", first / waiting.length);
      const batch = waiting.slice(first, first + batchSize);
      const sentences = batch.map(({ sentence }) => sentence);
      const step = await decoder.start(sentences, source.language, width);
      const ranked = await beamSearch(step, sentences, width, source.lengthOf);
      for (const [row, piece] of batch.entries()) found.set(piece, ranked[row]);
    }
    return found;
  } finally {
    await decoder.close();
  }
}

/** For each line, its best translation and then the next best, up to `count` in all. */
export async function translateLines(
  translator: Translator,
  source: SourceLines,
  options: DecodingOptions,
  count = 1,
): Promise<LinkedLine[][]> {
  checkValues(options, DECODING_BOUNDS);
  const found = await search(translator, source, options);
  return source.pieces.map((pieces, line) => {
    const ranked = pieces.map((piece) => found.get(piece)?.slice(0, count) ?? []);
    return Array.from({ length: Math.max(1, ...ranked.map(({ length }) => length)) }, (_, rank) => {
      const chosen = ranked.map((own) => own[rank] ?? own[0] ?? NOTHING_FOUND);
      return linkedLine(translator, source, line, chosen);
    });
  });
}
