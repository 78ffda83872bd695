/**
 * A saved aligner: a line that names the format and its version, then the packed `SavedAligner`. The file is gzipped,
 * whose checksum shows any damage. The sizes in shape.ts and the hashes of stems and spellings belong to the format.
 */
import { gzipSync } from "node:zlib";
import { ElakaError } from "../core/errors.js";
import { pack, unpack } from "../core/packing.js";
import { checkVersion } from "../core/version.js";
import type { AlignmentModel, Language } from "./model.js";
import type { LineRules } from "./sentences.js";
import { ENDINGS, STEPS } from "./shape.js";

export interface SavedAligner {
  model: AlignmentModel;
  source: LineRules;
  target: LineRules;
}

const FORMAT = "elaka-aligner";
/** Version 3 has endings and steps. Version 2 only added to the spelling rules of version 1. */
const VERSION = 3;
/** Earlier versions gave choosing no word this many times the odds that today's kernel gives at the same null prior. */
const EARLIER_NULL_ODDS = 4 / 3;
/** They had no setting for these. */
const EARLIER_SAMPLING = { sweeps: 16, nearAgreement: 1 };

/** Unpacked. A model takes up to 50 bytes for each source token, so a large one passes the limit on texts. */
export const MOST_MODEL_BYTES = 2_000_000_000;

export function formatAligner(aligner: SavedAligner): Uint8Array {
  return gzipSync(Buffer.concat([Buffer.from(`${FORMAT} ${VERSION}\n`), pack(aligner)]), { level: 1 });
}

function upgradedLanguage({ vocabulary, habits, transliteration }: Language): Language {
  const endings = new Int32Array(vocabulary.words.length);
  return {
    vocabulary: { ...vocabulary, lengthClasses: 1, endings, endingHashes: new Int32Array(0) },
    habits: { ...habits, steps: new Float32Array(vocabulary.classKinds.length * STEPS).fill(1) },
    transliteration,
  };
}

/** Fills in what a model of version 1 or 2 lacks, with values that leave its links as they were. */
function upgraded(model: AlignmentModel): AlignmentModel {
  const { nullPrior } = model.pass;
  const odds = (EARLIER_NULL_ODDS * nullPrior) / (1 - nullPrior);
  return {
    ...model,
    source: upgradedLanguage(model.source),
    target: upgradedLanguage(model.target),
    endingRatios: new Float32Array(ENDINGS * ENDINGS).fill(1),
    pass: { ...model.pass, ...EARLIER_SAMPLING, nullPrior: odds / (1 + odds) },
  };
}

/** `bytes` are the file's, unpacked. */
export function parseAligner(bytes: Buffer, file: string): SavedAligner {
  const header = new RegExp(`^${FORMAT} (\\d+)\n`).exec(bytes.toString("latin1", 0, 40));
  if (!header) throw new ElakaError("this is not an alignment model. Make one with align --save-model.", { file });
  const version = Number(header[1]);
  checkVersion(version, VERSION, file, "model");
  try {
    const saved = unpack<SavedAligner>(bytes.subarray(header[0].length));
    return version < 3 ? { ...saved, model: upgraded(saved.model) } : saved;
  } catch {
    throw new ElakaError("this model is damaged. Copy it again, or make it anew with align --save-model.", { file });
  }
}
