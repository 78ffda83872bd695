/** eflomal's priors file: tab-separated lines that start with LEX, FERF, FERR, HMMF or HMMR and end with a weight. */
import { describeBounds, isWithin } from "../core/bounds.js";
import { ElakaError } from "../core/errors.js";
import { type DirectionPriors, PRIOR_WEIGHT, type Priors } from "./priors.js";

const FORMS = "LEX source target weight, FERF or FERR word fertility weight, or HMMF or HMMR jump weight";

export function parsePriors(lines: readonly string[], file: string): Priors {
  const words: Priors["words"] = [];
  const [forward, reverse] = [0, 1].map((): Required<DirectionPriors> => ({ jumps: [], fertilities: [] }));
  lines.forEach((line, index) => {
    const place = { file, line: index + 1 };
    const fields = line.trim().split(line.includes("\t") ? / *\t[\t ]*/ : / +/);
    if (!fields[0]) return;
    const kind = fields[0].toUpperCase();
    const direction = kind.endsWith("F") ? forward : reverse;
    const weight = Number(fields.at(-1));
    const step = Number(fields.at(-2));
    if (kind === "LEX" && fields.length === 4) {
      words.push({ source: fields[1], target: fields[2], weight });
    } else if (/^FER[FR]$/.test(kind) && fields.length === 4 && Number.isInteger(step) && step >= 0) {
      direction.fertilities.push({ word: fields[1], fertility: step, weight });
    } else if (/^HMM[FR]$/.test(kind) && fields.length === 3 && Number.isInteger(step)) {
      direction.jumps.push({ jump: step, weight });
    } else {
      throw new ElakaError(`this is not a prior. Write ${FORMS}, with tabs between.`, place);
    }
    if (!isWithin(weight, PRIOR_WEIGHT)) {
      throw new ElakaError(`the weight "${fields.at(-1)}" is not ${describeBounds(PRIOR_WEIGHT)}, such as 2.5.`, place);
    }
  });
  return { words, forward, reverse };
}

export function* formatPriors({ words = [], forward, reverse }: Priors): Generator<string> {
  const directions = Object.entries({ F: forward, R: reverse });
  for (const { source, target, weight } of words) yield `LEX\t${source}\t${target}\t${weight}\n`;
  for (const [letter, direction] of directions) {
    for (const { word, fertility, weight } of direction?.fertilities ?? []) {
      yield `FER${letter}\t${word}\t${fertility}\t${weight}\n`;
    }
  }
  for (const [letter, direction] of directions) {
    for (const { jump, weight } of direction?.jumps ?? []) yield `HMM${letter}\t${jump}\t${weight}\n`;
  }
}
