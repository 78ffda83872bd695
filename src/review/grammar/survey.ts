/** What takes a pass over all the forms of a build. It is found once, so that the answer to each decision is quick. */
import { setImmediate } from "node:timers/promises";
import {
  type AffixEvidence,
  type AffixUse,
  addUses,
  evidenceOf,
  type ModelLexeme,
  modelLexemes,
} from "../../grammar/sketch.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Lexeme } from "../../lexicon/model.js";
import { type NearLexemes, nearLexemes } from "./near-lexemes.js";

export interface Survey {
  /** Commonest first. */
  lexemes: Lexeme[];
  /** One for each of the lexicon's affixes. */
  affixes: AffixEvidence[];
  models: ModelLexeme[];
  nearLexemes: NearLexemes[];
}

/** Other requests get their turn after lexemes with this many tokens, or this many lexemes. */
const SLICE = { tokens: 20_000, lexemes: 200 };

export async function surveyOf(lexicon: Lexicon): Promise<Survey> {
  const machine = lexicon.affixes();
  const [lexemes, uses] = [[] as Lexeme[], machine.map((): AffixUse[] => [])];
  const summaries = lexicon.summaries();
  for (let next = 0; next < summaries.length; await setImmediate()) {
    const ids: string[] = [];
    for (let tokens = 0; next < summaries.length && tokens < SLICE.tokens && ids.length < SLICE.lexemes; next++) {
      ids.push(summaries[next].id);
      tokens += summaries[next].count;
    }
    lexicon.readAhead(ids);
    for (const lexeme of ids.flatMap((id) => lexicon.lexeme(id) ?? [])) {
      lexemes.push(lexeme);
      addUses(uses, machine, lexeme);
    }
  }
  const affixes = uses.map(evidenceOf);
  await setImmediate();
  const models = modelLexemes(lexemes);
  await setImmediate();
  return { lexemes, affixes, models, nearLexemes: nearLexemes(lexemes) };
}
