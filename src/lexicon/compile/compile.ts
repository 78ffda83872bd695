/** Turns what was learned into the lexicon that is stored. It learns nothing itself. */
import type { Tokenizer } from "../../text/tokenizer.js";
import type { Learned, LemmaTables } from "../learned.js";
import { Lemmas } from "../lemmas.js";
import type { Affix, Form, Lexeme } from "../model.js";
import { numberHomographs } from "../regroup.js";
import { AnalysisTokens, type SpannedText } from "./analysis-tokens.js";
import { assembleLexemes } from "./assemble.js";
import { identify, identifyAffixes, type Legacy } from "./identify.js";
import { LinkedLemmas, type LinkedReference } from "./linked-lemmas.js";
import { reversalsOf } from "./reversals.js";

export interface LinkedTexts {
  own: SpannedText & { tokenizer: Tokenizer };
  references: readonly (LinkedReference & { tokenizer: Tokenizer })[];
  /** The gloss languages. */
  languages: readonly string[];
}

export interface CompiledLexicon {
  /** Commonest first. */
  lexemes: Lexeme[];
  affixes: Affix[];
  /** [tokens] The analysis of each, or -1. */
  analysisOf: Int32Array;
  /** [analyses] The lines of the passages that have each. */
  analysisLines: number[][];
  /** Under the key of each gloss, the indices of the lexemes that have it, the likeliest translation first. */
  reversals: Map<string, number[]>;
  lemmas: LemmaTables;
}

export function compileLexicon(
  { own, references, languages }: LinkedTexts,
  learned: Learned,
  legacy: Legacy = { lexemes: [], affixes: [], taught: [] },
): CompiledLexicon {
  const lemmas = new Lemmas(
    (language) => learned.lemmas.get(language),
    (language) => (references.find((reference) => reference.language === language) ?? own).tokenizer,
  );
  const occurrences = new AnalysisTokens(own, learned);
  const links = new LinkedLemmas(own.text, references, lemmas);
  const analysisLines = learned.analyses.map((_, analysis) => occurrences.linesOf(analysis));
  const linesOf = (forms: readonly Form[]): number[] =>
    [...new Set(forms.flatMap(({ uses }) => uses.flatMap(({ analysis }) => analysisLines[analysis])))].sort(
      (a, b) => a - b,
    );

  const source = { side: own, tokenizer: own.tokenizer, occurrences, links, lemmas, languages };
  const assembled = assembleLexemes(learned, source);
  const lexemes = numberHomographs(identify(assembled, legacy, { lemmas, languages, linesOf }));
  return {
    lexemes,
    affixes: identifyAffixes(learned.affixes, legacy.affixes),
    analysisOf: learned.analysisOf,
    analysisLines,
    reversals: reversalsOf(lexemes, lemmas),
    lemmas: learned.lemmas,
  };
}
