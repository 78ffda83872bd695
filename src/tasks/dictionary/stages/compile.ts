/** Puts together all that is stored: the lexicon with its lasting ids, the passages, and the record of the build. */
import { linksOf } from "../../../align/alignment.js";
import { sumReports } from "../../../corpus/pairing-report.js";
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
import { absolute, type Materials } from "./read.js";
import type { Knowledge } from "./recall.js";
import type { Tokenised } from "./tokenise.js";

function recordOf(text: Text, files: readonly Text[], side: Side, language: string): TextRecord {
  const { name, credit, licence, lineCount, versification } = text;
  const size = { verses: side.lines.filter(Boolean).length, tokens: side.text.tokens.length };
  return {
    name,
    files: files.map((file) => ({
      name: file.name,
      path: absolute(file.path),
      credit: file.credit,
      licence: file.licence,
    })),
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
  { text, texts: files, references, languages, inputs }: Materials,
  { texts, pairings }: Paired,
  { alphabet, spelling }: Tokenised,
  { names }: Knowledge,
  aligned: Aligned,
): ProjectSettings {
  const ownMoves = text.versification?.ownMoves;
  return {
    built: new Date().toISOString(),
    inputs,
    text: { ...recordOf(text, files, aligned.own, languages.text), ownMoves: ownMoves && [...ownMoves] },
    texts,
    references: aligned.references.map((reference, index) => ({
      ...recordOf(
        references[index],
        references[index].matches.map(({ translation }) => translation),
        reference,
        reference.language,
      ),
      weight: reference.weight,
      pairing: sumReports(pairings[index].map(({ report }) => report)),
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
