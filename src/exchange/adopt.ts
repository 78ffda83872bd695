/** Turns another program's entries into a project's decisions. */

import { Guids } from "../lexicon/ids.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { glossKey } from "../review/decision-kind.js";
import type { Decision } from "../review/decisions.js";
import { glossesOf, type LexicalRecord, type Meaning, RECORD_VERSION, type RecordSense } from "../review/record.js";
import type { GlossDecision, ImportedEntry } from "../review/word-decisions.js";
import { matchingForms } from "../text/as-typed.js";
import type { ForeignLexicon, ForeignRecord } from "./record.js";

/** The machine's synonyms in a sense that someone has typed over. */
function replacedIn({ replaced }: RecordSense): Meaning[] {
  return replaced ? replaced.text.split("; ").map((text) => ({ ...replaced, text })) : [];
}

/** The verdicts that a record holds. Where two senses disagree on a gloss, the acceptance comes last. */
export function verdictsOf(record: LexicalRecord, word: string, languages: Map<string, string>): GlossDecision[] {
  const { senses } = record;
  const glosses = {
    rejected: senses.flatMap((sense) => (sense.status === "rejected" ? glossesOf(sense) : replacedIn(sense))),
    accepted: senses.filter(({ status }) => status === "accepted").flatMap(glossesOf),
  };
  return (["rejected", "accepted"] as const).flatMap((verdict) =>
    glosses[verdict]
      .filter(({ language }) => languages.has(language))
      .map(({ text, language }) => ({ kind: "gloss", word, gloss: text, verdict, language: languages.get(language) })),
  );
}

/** Whether `word` is spelled as a pattern says, in which `*` stands for any letters. */
function fits(word: string, pattern: string): boolean {
  const pieces = glossKey(pattern).split("*");
  let end = 0;
  for (const piece of pieces) {
    const start = word.indexOf(piece, end);
    if (start < 0) return false;
    end = start + piece.length;
  }
  return word.startsWith(pieces[0]) && word.endsWith(pieces[pieces.length - 1]);
}

/** The word that a record is filed under: a spelling of it that the text has, or else its headword. */
function wordOf(record: LexicalRecord, lexicon: Lexicon): string {
  const { lexeme, citation = lexeme, pattern, senses } = record;
  if (citation === lexeme && !pattern) return lexeme;
  const known = [citation, lexeme].find((spelling) => lexicon.lexemesOf(lexicon.tokenizer.normalize(spelling)).length);
  if (known || !pattern) return known ?? citation;
  // A pattern also fits unrelated words, so the machine has to agree on the meaning.
  const candidates = senses
    .flatMap(glossesOf)
    .flatMap(({ text }) => matchingForms(text))
    .flatMap((form) => lexicon.withGloss(form));
  return candidates.find(({ headword }) => fits(headword, pattern))?.headword ?? lexeme;
}

/** A record with the id that it is kept under. */
export type IdentifiedRecord = ForeignRecord & { id: string };

/** Of records that share a GUID, the first keeps it. A record without one gets the id that its spelling gives. */
export function identified({ format, records }: ForeignLexicon, lexicon: Lexicon): IdentifiedRecord[] {
  const owners = new Map(records.toReversed().map((record) => [record.guid?.toLowerCase(), record]));
  const guids = new Guids(format === "lift" ? records.flatMap(({ guid }) => guid ?? []) : []);
  return records.map((record) => {
    const { guid, lexeme, citation = lexeme, homograph = 1 } = record;
    if (guid && owners.get(guid.toLowerCase()) === record) return { ...record, id: guid };
    const id = guids.derive(lexicon.tokenizer.normalize(citation) + (homograph > 1 ? ` ${homograph}` : ""));
    return { ...record, guid: undefined, id };
  });
}

/** The decision that keeps a record whole, under `word`. */
export function keeping(record: IdentifiedRecord, format: string, word: string): ImportedEntry {
  const { id, guid, morphType: _, ...kept } = record;
  const hasOwnGuid = (format === "mdf" && guid === id) || undefined;
  return { kind: "entry", word, id, format, fields: { version: RECORD_VERSION, ...kept, hasOwnGuid } };
}

/** Each record, to be kept whole, and its verdicts. */
export function adopt(
  records: readonly IdentifiedRecord[],
  format: string,
  lexicon: Lexicon,
  languages: Map<string, string>,
): Decision[] {
  return records.flatMap((record) => {
    const word = wordOf(record, lexicon);
    return [keeping(record, format, word), ...verdictsOf(record, word, languages)];
  });
}
