/** The steps of a build between reading its files and writing its project. */
import { randomUUID } from "node:crypto";
import { align } from "../align/aligner.js";
import type { RunOptions } from "../core/run.js";
import { pairTexts } from "../corpus/pairing.js";
import { describePairing } from "../corpus/pairing-report.js";
import type { Text } from "../corpus/text.js";
import { compileLexicon } from "../lexicon/compile.js";
import { checkedTag, declaredTag, privateTag, referenceTags } from "../lexicon/language-tags.js";
import type { AlignedReference } from "../lexicon/links.js";
import type { ProjectInputs, ProjectSettings, TextRecord } from "../lexicon/settings.js";
import { type Side, sideOf } from "../lexicon/side.js";
import { translationsOf } from "../lexicon/translations.js";
import type { Build } from "../store/write-results.js";
import { learnRules } from "../text/tokenizer.js";

/** What the user may say about the languages. A rebuild keeps what was said before. */
export interface LanguageOptions {
  /** The text's language tag. Default: what its file declares, else `qaa`. */
  language?: string;
  /** A tag for each reference, in order. */
  referenceLanguage?: readonly string[];
  /** The language's letters in their order. */
  alphabet?: readonly string[];
}

export interface Materials {
  text: Text;
  references: Text[];
  bridges: Text[];
  inputs: ProjectInputs;
  /** The settings of the build that this one replaces. */
  earlier?: ProjectSettings;
}

function recordOf({ name, credit, licence }: Text, { lines, tokenizer, text }: Side, language: string): TextRecord {
  const verses = lines.filter(Boolean).length;
  return { name, language, rules: tokenizer.rules, credit, licence, verses, tokens: text.tokens.length };
}

export function buildFromTexts(materials: Materials, options: RunOptions & LanguageOptions): Build {
  const { text, references, bridges, inputs, earlier } = materials;
  const { rows, reports } = pairTexts(text, [...references, ...bridges]);
  for (const pairing of reports) options.onNotice?.(describePairing(pairing));
  const sideWith = (lines: string[]): Side => sideOf(lines, learnRules(lines));
  const own = sideWith(rows.map((row) => row.text));
  const others = reports.map((_, index) => sideWith(rows.map((row) => row.others[index])));

  const language =
    (options.language && checkedTag(options.language)) || earlier?.text.language || declaredTag(text) || privateTag([]);
  const known = references.map((reference, index) => {
    const given = options.referenceLanguage?.[index];
    if (given) return checkedTag(given);
    return earlier?.references.find(({ name }) => name === reference.name)?.language ?? declaredTag(reference);
  });
  const tags = referenceTags(
    others.slice(0, references.length).map((side) => side.text),
    known,
    language,
  );
  const aligned = tags.map(
    (tag, index): AlignedReference => ({
      ...others[index],
      alignment: align(own.text, others[index].text, options),
      weight: 1 / tags.filter((other) => other === tag).length,
    }),
  );
  const glossLanguages = [...new Set(tags)];
  const sources = glossLanguages.map((tag) => ({
    language: tag,
    hints: [],
    references: aligned.filter((_, index) => tags[index] === tag),
  }));
  const lexicon = compileLexicon(own, sources, options);
  const settings: ProjectSettings = {
    id: earlier?.id ?? randomUUID(),
    built: new Date().toISOString(),
    inputs,
    text: recordOf(text, own, language),
    references: aligned.map((reference, index) => ({
      ...recordOf(references[index], reference, tags[index]),
      weight: reference.weight,
      pairing: reports[index],
    })),
    glossLanguages,
    alphabet: [...(options.alphabet ?? earlier?.alphabet ?? [])],
  };
  return { ...lexicon, settings, verses: rows, translations: translationsOf(own.text, aligned) };
}
