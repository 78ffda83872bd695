/** The entries of version 1 as lexemes, under the headwords and the GUIDs that its exports gave them. */
import type { EarlierLexeme } from "../../../lexicon/compile/identify.js";
import { Guids, senseName } from "../../../lexicon/ids.js";
import type { Glossing } from "../../../lexicon/learned.js";
import type { NamedGloss } from "../../../lexicon/lemmas.js";
import { type Anchor, citationOf } from "../../../lexicon/model.js";
import { glossKey } from "../../../review/decision-kind.js";
import type { Decisions } from "../../../review/decisions.js";
import { keptRecord, meaningOf } from "../../../review/record.js";
import { type ImportedEntry, matterOf } from "../../../review/word-decisions.js";
import type { Version1Entry } from "../../../store/version-1.js";
import type { IndexedText } from "../../../text/indexed.js";

/**
 * Version 1 made a headword of every word that someone had decided on, and so do these entries. The other forms of an
 * entry followed its first such word. Forms that were filed elsewhere stay, since their decisions still move them.
 */
export function shownEntries(entries: readonly Version1Entry[], decisions: Decisions): Version1Entry[] {
  const moves = decisions.movedForms();
  const decided = new Set([...[...decisions.words()].filter((word) => !moves.has(word)), ...moves.values()]);
  const known = new Set(entries.flatMap(({ forms }) => forms.map(({ word }) => word)));
  const absent = new Set([...decided].filter((word) => !known.has(word)));
  const shown = entries.flatMap((entry) => {
    const words = [entry.headword, ...entry.forms.map(({ word }) => word)];
    const [target, ...others] = new Set(words.map((word) => moves.get(word)));
    const headword =
      words.find((word) => decided.has(word)) ??
      words.find((word) => !moves.has(word)) ??
      (target && !others.length && absent.delete(target) ? target : entry.headword);
    const apart = entry.forms.filter(({ word }) => word !== headword && decided.has(word));
    return [
      { ...entry, headword, forms: entry.forms.filter((form) => !apart.includes(form)) },
      ...apart.map((form) => ({ ...entry, headword: form.word, glosses: form.glosses, forms: [form] })),
    ];
  });
  return [...shown, ...Array.from(absent, (headword) => ({ headword, name: "", glosses: [], forms: [], related: [] }))];
}

/** The record whose GUID an entry went out under. Of homographs, the first had the machine's glosses. */
function exportedRecord(records: readonly ImportedEntry[]): ImportedEntry | undefined {
  const best = ["lift", "mdf", "paratext"].find((name) => records.some(({ format }) => format === name));
  const homographs = records.filter(({ format }) => format === best);
  return homographs.sort((a, b) => (keptRecord(a).homograph ?? 0) - (keptRecord(b).homograph ?? 0)).at(0);
}

/** The ids that the entries, and each of their glosses as a sense, had in a LIFT export. */
export function exportedIds(entries: readonly Version1Entry[], decisions: Decisions): EarlierLexeme[] {
  const guids = new Guids(decisions.all().flatMap((decision) => (decision.kind === "entry" ? decision.id : [])));
  const senseGuids = new Guids();
  const moves = decisions.movedForms();
  const targets = new Set(moves.values());
  return entries.map((entry) => {
    const { headword, forms } = entry;
    const id = exportedRecord(decisions.importedAs(headword))?.id ?? guids.derive(headword);
    const records = decisions.importedAs(headword).map(keptRecord);
    const senseIds = new Map<string, string>();
    const senseOf = ({ text, language }: NamedGloss): string => {
      const own = records.flatMap(({ senses }) => senses).find((sense) => sense.id && meaningOf(sense, text))?.id;
      const matter = matterOf({ gloss: text, language });
      senseIds.set(matter, senseIds.get(matter) ?? own ?? senseGuids.derive(senseName(id, text)));
      return senseIds.get(matter) ?? "";
    };
    const accepted = decisions
      .verdictsOn(headword)
      .flatMap(({ verdict, gloss, language = "" }) => (verdict === "accepted" ? { text: gloss, language } : []));
    const anchors = accepted.map((gloss): Anchor => [headword, glossKey(gloss.text), gloss.language, senseOf(gloss)]);
    const senses = new Map([...accepted, ...entry.glosses].map((gloss) => [senseOf(gloss), [gloss]]));
    const isTouched = targets.has(headword) || (decisions.has(headword) && !moves.has(headword));
    return {
      id,
      headword,
      forms,
      senses: Array.from(senses, ([id, glosses]) => ({ id, glosses })),
      formerIds: [],
      formerHeadwords: [],
      anchors,
      isTouched,
    };
  });
}

/** The entries as if they had just been learned from `text`. `learned` lends them its lemmas and word classes. */
export function asGlossing(entries: readonly Version1Entry[], text: IndexedText, learned: Glossing): Glossing {
  const { lemmas } = learned;
  const lemmaOf = ({ text, language }: { text: string; language: string }): string =>
    `${language} ${lemmas.get(language)?.get(glossKey(text)) ?? glossKey(text)}`;
  const classes = new Map(
    learned.analyses.toReversed().map(({ word, lexeme }) => [word, learned.lexemes[lexeme].wordClass]),
  );
  const analyses = entries.flatMap(({ forms, glosses }, lexeme) =>
    forms.map(({ word, glosses: own }) => {
      const sense = glosses.findIndex((gloss) => own.length > 0 && lemmaOf(gloss) === lemmaOf(own[0]));
      return { word, lexeme, sense: glosses.length ? Math.max(0, sense) : -1 };
    }),
  );
  const numbers = new Map(analyses.map(({ word }, number) => [word, number]));
  const numberOfWord = text.words.map((word) => numbers.get(word) ?? -1);
  return {
    lexemes: entries.map(({ headword, name, glosses, forms }) => ({
      citation: citationOf({ headword, isName: name !== "", written: name || undefined }),
      wordClass: classes.get(forms.at(0)?.word ?? headword),
      isName: name !== "",
      senses: glosses.map((gloss) => [gloss]),
    })),
    analyses,
    analysisOf: text.tokens.map((word) => numberOfWord[word]),
    glosses: new Map(entries.flatMap(({ forms }) => forms.map(({ word, glosses }) => [word, glosses]))),
    lemmas,
  };
}
