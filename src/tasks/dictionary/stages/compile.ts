/** Puts together all that is stored: the lexicon with its lasting ids, the passages, and the record of the build. */
import { linksOf } from "../../../align/alignment.js";
import type { Text } from "../../../corpus/text.js";
import { compileLexicon } from "../../../lexicon/compile/compile.js";
import type { Legacy } from "../../../lexicon/compile/identify.js";
import type { Learned } from "../../../lexicon/learned.js";
import type { Anchor } from "../../../lexicon/model.js";
import type { ProjectSettings, TextRecord } from "../../../lexicon/settings.js";
import type { StoredTranslation } from "../../../lexicon/verse.js";
import { namingOf } from "../../../review/naming.js";
import type { Build } from "../../../store/write-results.js";
import type { Side } from "../../../text/side.js";
import type { Aligned } from "./align.js";
import type { Paired } from "./pair.js";
import type { Materials } from "./read.js";
import type { Knowledge } from "./recall.js";
import type { Tokenised } from "./tokenise.js";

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

export function settingsOf(
  { text, references, languages, inputs }: Materials,
  { reports }: Paired,
  { alphabet, spelling }: Tokenised,
  { names }: Knowledge,
  aligned: Aligned,
): ProjectSettings {
  const ownMoves = text.versification?.ownMoves;
  return {
    built: new Date().toISOString(),
    inputs,
    text: { ...recordOf(text, aligned.own, languages.text), ownMoves: ownMoves && [...ownMoves] },
    references: aligned.references.map((reference, index) => ({
      ...recordOf(references[index], reference, reference.language),
      weight: reference.weight,
      pairing: reports[index],
    })),
    ...names,
    alphabet,
    spelling,
  };
}

function* translationsOf({ references }: Aligned): Generator<StoredTranslation> {
  for (const [index, reference] of references.entries()) {
    for (const [line, text] of reference.lines.entries()) {
      if (text) yield { line, reference: index, text, links: linksOf(reference.alignment, line) };
    }
  }
}

/** The earlier lexemes as this build spells their words. */
function respelled({ lexemes, affixes, taught }: Legacy, nameOf: (word: string) => string): Legacy {
  return {
    lexemes: lexemes.map((lexeme) => ({
      ...lexeme,
      headword: nameOf(lexeme.headword),
      anchors: lexeme.anchors.map(([word, ...rest]): Anchor => [nameOf(word), ...rest]),
      forms: lexeme.forms.map(({ word, count }) => ({ word: nameOf(word), count })),
    })),
    affixes,
    taught: taught.map(nameOf),
  };
}

export function compile(
  aligned: Aligned,
  learned: Learned,
  settings: ProjectSettings,
  legacy: Legacy | undefined,
): Pick<Build, "settings" | "own" | "translations" | "lexicon"> {
  const { own } = aligned;
  const lexicon = compileLexicon(aligned, learned, legacy && respelled(legacy, namingOf(own.tokenizer, settings).word));
  return { settings, own, translations: translationsOf(aligned), lexicon };
}
