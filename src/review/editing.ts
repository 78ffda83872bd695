/** Turns what an editor does to an entry or its senses into decisions. Each list is to be recorded as one step. */
import { ElakaError } from "../core/errors.js";
import type { WordClass } from "../lexicon/categories.js";
import { freeGuid, senseName } from "../lexicon/ids.js";
import type { NamedGloss } from "../lexicon/lemmas.js";
import { citationOf, formIn, type Gloss, type Lexeme, type Sense } from "../lexicon/model.js";
import { senseNamed } from "../lexicon/senses.js";
import type { CitedPassage } from "../lexicon/verse.js";
import { glossKey, tidy } from "./decision-kind.js";
import type { Decision } from "./decisions.js";
import type { Dictionary } from "./dictionary.js";
import type { Entry } from "./entry.js";
import type { EntryName, SenseName } from "./entry-decisions.js";
import type { GlossDecision } from "./word-decisions.js";

function nameOf({ lexicon }: Dictionary, entry: Entry): EntryName {
  const isNew = lexicon.lexeme(entry.id)?.id !== entry.id;
  return { word: citationOf(entry), lexeme: entry.id, ...(isNew && { isNew }) };
}

function senseIn(entry: Entry, id: string): Sense {
  const sense = entry.senses.find((one) => one.id === id);
  if (!sense) throw new ElakaError(`"${citationOf(entry)}" does not have that sense any more.`);
  return sense;
}

const named = ({ text, language }: NamedGloss): NamedGloss => ({ text, language });
const senseNameOf = ({ id, glosses }: Sense): SenseName => ({ id, ...named(glosses[0]) });

/**
 * That `forms` are cited as `headword`, for the next build. A build goes by spelling, so it is told nothing of a word
 * that an entry besides `own` has too.
 */
function lesson(
  dictionary: Dictionary,
  forms: readonly string[],
  typed: string,
  own: readonly Entry[],
): [string, string][] {
  const headword = dictionary.decisions.naming.word(tidy(typed));
  const isOwn = (word: string): boolean =>
    dictionary.entriesOf(word).every(({ id }) => own.some((one) => one.id === id));
  return isOwn(headword) ? forms.filter(isOwn).map((form) => [form, headword]) : [];
}

/** The commonest form of an entry that is in the text, if possible another than `headword`. */
function sampleOf({ forms }: Pick<Entry, "forms">, headword: string): string[] {
  const words = forms.filter(({ uses }) => uses.length).map(({ word }) => word);
  return [...words.filter((word) => word !== glossKey(headword)), ...words].slice(0, 1);
}

/** `entries`, and those with which moves have made them share a stored lexeme or a spelling. */
function withNeighbours(dictionary: Dictionary, entries: readonly Entry[]): Entry[] {
  const { decisions, reshaped } = dictionary;
  const moved = new Set([...decisions.movedForms()].flat());
  const wordsOf = ({ headword, forms }: Lexeme): string[] => [headword, ...forms.map(({ word }) => word)];
  const found = new Map(entries.map((entry) => [entry.id, entry]));
  for (const entry of moved.size ? found.values() : []) {
    const stored = new Set([
      reshaped.lexeme(entry.id) ?? entry,
      ...wordsOf(entry).flatMap((word) => reshaped.lexemesOf(word)),
    ]);
    const words = [entry, ...stored].flatMap(wordsOf);
    for (const word of words.some((one) => moved.has(one)) ? words : []) {
      for (const other of dictionary.entriesOf(word)) found.set(other.id, other);
    }
  }
  return [...found.values()];
}

/**
 * A `headword` decision names entries by spelling, which an edit may change or give to a homograph.
 * These decisions say by id what such decisions, and imported words, have made of `entries`.
 */
function pinned(dictionary: Dictionary, entries: readonly Entry[]): Decision[] {
  const { decisions, reshaped } = dictionary;
  const moves = [...decisions.movedForms()];
  return withNeighbours(dictionary, entries).flatMap((entry): Decision[] => {
    const to = nameOf(dictionary, entry);
    const filed = moves.flatMap(([word, under]) => (under === entry.headword ? (decisions.moveOf(word) ?? []) : []));
    const own = reshaped.lexeme(entry.id);
    const brought = entry.forms.filter(
      ({ word, uses }) => uses.length && (decisions.moveOf(word) || !(own && formIn(own, word))),
    );
    if (!filed.length && !brought.length && (own ?? entry).headword === entry.headword) return [];
    const transfers = brought.map(({ word }): Decision => {
      const [holder] = reshaped.lexemesOf(word);
      return {
        kind: "transfer",
        word: holder.headword,
        lexeme: holder.id,
        to,
        forms: [word],
        teaches: lesson(dictionary, [word], entry.headword, [entry]),
      };
    });
    const withdrawn = filed.map((move) => ({ ...move, isWithdrawn: true }));
    return [...withdrawn, { kind: "citation", ...to, citation: to.word }, ...transfers];
  });
}

function spelledAs(dictionary: Dictionary, typed: string): Entry[] {
  return dictionary.entriesOf(dictionary.decisions.naming.word(tidy(typed)));
}

/** Gives the whole entry another citation form. It keeps its id, and becomes a homograph of any entry that is cited so. */
export function renameEntry(dictionary: Dictionary, entry: Entry, citation: string): Decision[] {
  if (!tidy(citation)) throw new ElakaError("A citation form cannot be empty.");
  const renaming: Decision = { kind: "citation", ...nameOf(dictionary, entry), citation };
  return [...pinned(dictionary, [entry, ...spelledAs(dictionary, citation)]), renaming];
}

export function setWordClass(dictionary: Dictionary, entry: Entry, wordClass: WordClass | undefined): Decision[] {
  return [{ kind: "class", ...nameOf(dictionary, entry), wordClass }];
}

/** `target` takes the forms, senses, verdicts, definitions and examples of `entry`, whose id becomes a former id. */
export function mergeEntries(dictionary: Dictionary, entry: Entry, target: Entry): Decision[] {
  if (entry.id === target.id) throw new ElakaError(`"${citationOf(entry)}" cannot be merged with itself.`);
  const samples = [entry, target].flatMap((one) => sampleOf(one, target.headword));
  const teaches = lesson(dictionary, samples, target.headword, [entry, target]);
  const transfer: Decision = {
    kind: "transfer",
    ...nameOf(dictionary, entry),
    to: nameOf(dictionary, target),
    teaches,
  };
  return [...pinned(dictionary, [entry, target]), transfer];
}

function newEntryName(dictionary: Dictionary, citation: string): EntryName {
  const isTaken = (id: string): boolean => dictionary.hasId(id);
  return {
    word: tidy(citation),
    lexeme: freeGuid(dictionary.decisions.naming.word(tidy(citation)), isTaken),
    isNew: true,
  };
}

/** Gives some forms of `entry` to another entry, or to a new one with the citation form `target`. */
export function transferForms(
  dictionary: Dictionary,
  entry: Entry,
  forms: readonly string[],
  target: Entry | string,
): Decision[] {
  const missing = forms.find((word) => !formIn(entry, word));
  if (missing) throw new ElakaError(`"${missing}" is not a form of "${citationOf(entry)}" any more.`);
  const isNew = typeof target === "string";
  if (entry.forms.every(({ word }) => forms.includes(word))) {
    return isNew ? renameEntry(dictionary, entry, target) : mergeEntries(dictionary, entry, target);
  }
  const [from, to] = [nameOf(dictionary, entry), isNew ? newEntryName(dictionary, target) : nameOf(dictionary, target)];
  if (to.lexeme === entry.id) throw new ElakaError(`"${forms[0]}" is in the entry "${from.word}" already.`);
  const others = isNew ? spelledAs(dictionary, target) : [target];
  const rest = entry.forms.filter(({ word }) => !forms.includes(word));
  const restCited = forms.includes(entry.headword) ? rest[0].word : entry.headword;
  const isHomograph = isNew && glossKey(target) === restCited;
  const teaches = isHomograph
    ? []
    : [
        ...lesson(dictionary, [rest[0].word], restCited, [entry]),
        ...lesson(dictionary, forms, to.word, isNew ? [entry] : [entry, target]),
      ];
  // What was said of one form alone goes with it.
  const verdicts = dictionary
    .rulingsOn(entry)
    .filter(({ word, decision }) => decision.scope && forms.includes(word))
    .flatMap(({ decision }): Decision[] => [
      { ...decision, verdict: "open" },
      { ...decision, lexeme: to.lexeme, scope: isNew && forms.length === 1 ? undefined : "spelling" },
    ]);
  return [
    ...pinned(dictionary, [entry, ...others]),
    { kind: "transfer", ...from, to, forms: [...forms], teaches },
    ...verdicts,
  ];
}

/** The verdicts on some glosses of an entry, withdrawn and then given again with `changes`. */
function reissued(
  dictionary: Dictionary,
  entry: Entry,
  glosses: readonly NamedGloss[],
  changes: Partial<GlossDecision>,
): Decision[] {
  const rulings = dictionary
    .rulingsOn(entry)
    .filter(
      (ruling) =>
        !ruling.isOfForm && glosses.some(({ text, language }) => text === ruling.text && language === ruling.language),
    );
  return rulings.flatMap(({ decision, text }): Decision[] => {
    const again = { ...decision, gloss: text, lexeme: entry.id, ...changes };
    return again.lexeme === entry.id ? [again] : [{ ...decision, verdict: "open" }, again];
  });
}

/** Makes a new entry of some senses, with their tokens, verdicts and definitions. By default it is a homograph. */
export function splitEntry(
  dictionary: Dictionary,
  entry: Entry,
  senseIds: readonly string[],
  citation = citationOf(entry),
): Decision[] {
  const senses = senseIds.map((id) => senseIn(entry, id));
  if (entry.senses.every((sense) => senses.includes(sense)))
    throw new ElakaError(`"${citationOf(entry)}" must keep at least one sense.`);
  const rejected = entry.rejected.filter(({ sense }) => sense && senseIds.includes(sense));
  const glosses = [...senses.flatMap((sense) => sense.glosses), ...rejected].map(named);
  const [from, to] = [nameOf(dictionary, entry), newEntryName(dictionary, citation)];
  const edits = dictionary.editsOf(entry).flatMap((edit): Decision[] => {
    if (edit.kind === "sense") return senseIds.includes(edit.to.id) ? [{ ...edit, ...to }] : [];
    if (edit.kind !== "definition" && edit.kind !== "examples") return [];
    if (!edit.sense || !senseIds.includes(edit.sense.id)) return [];
    const withdrawn =
      edit.kind === "examples" ? { ...edit, passages: [] } : { ...edit, definition: { ...edit.definition, text: "" } };
    return [withdrawn, { ...edit, ...to }];
  });
  const verdicts = reissued(dictionary, entry, glosses, { word: to.word, lexeme: to.lexeme });
  return [
    ...pinned(dictionary, [entry, ...spelledAs(dictionary, citation)]),
    { kind: "transfer", ...from, to, glosses },
    ...verdicts,
    ...edits,
  ];
}

function regrouping(
  dictionary: Dictionary,
  entry: Entry,
  glosses: readonly Gloss[],
  to: SenseName,
  isMerger?: boolean,
): Decision[] {
  return [
    { kind: "sense", ...nameOf(dictionary, entry), glosses: glosses.map(named), to, isMerger },
    ...reissued(dictionary, entry, glosses, { sense: to.id }),
  ];
}

/** The sense `targetId` takes the glosses, tokens and examples of the sense `id`, and its definition after any of its own. */
export function mergeSenses(dictionary: Dictionary, entry: Entry, id: string, targetId: string): Decision[] {
  const [sense, target] = [senseIn(entry, id), senseIn(entry, targetId)];
  if (sense === target) throw new ElakaError("A sense cannot be merged with itself.");
  const definitions = (sense.definitions ?? []).flatMap(({ text, language }) => {
    const own = target.definitions?.find((one) => one.language === language)?.text;
    const joined = [own, text].filter(Boolean).join("; ");
    return defineSense(dictionary, entry, targetId, joined, language);
  });
  return [...regrouping(dictionary, entry, sense.glosses, senseNameOf(target), true), ...definitions];
}

/** Puts some glosses of an entry in the sense `targetId`. Default: in a new sense, which splits the one that had them. */
export function moveGlosses(
  dictionary: Dictionary,
  entry: Entry,
  glosses: readonly NamedGloss[],
  targetId?: string,
): Decision[] {
  const moved = glosses.map(({ text, language }) => {
    const gloss = entry.glosses.find((one) => one.text === text && one.language === language);
    if (!gloss) throw new ElakaError(`"${citationOf(entry)}" does not have the gloss "${text}" any more.`);
    return gloss;
  });
  const isTaken = (id: string): boolean => entry.senses.some((sense) => sense.id === id);
  const to = targetId
    ? senseNameOf(senseIn(entry, targetId))
    : { id: freeGuid(`${senseName(entry.id, moved[0].text)} apart`, isTaken), ...named(moved[0]) };
  return regrouping(dictionary, entry, moved, to);
}

/** Puts the senses with these ids first, in this order. The first gives the entry its gloss in lists. */
export function orderSenses(dictionary: Dictionary, entry: Entry, ids: readonly string[]): Decision[] {
  return [{ kind: "order", ...nameOf(dictionary, entry), senses: ids.map((id) => senseNameOf(senseIn(entry, id))) }];
}

/** An empty text removes the definition. The language is by default the working language. */
export function defineSense(
  dictionary: Dictionary,
  entry: Entry,
  id: string,
  text: string,
  language = dictionary.settings.glossLanguages[0],
): Decision[] {
  const sense = senseNameOf(senseIn(entry, id));
  return [{ kind: "definition", ...nameOf(dictionary, entry), sense, definition: { text, language } }];
}

/** Sets the examples of the sense `id`, or else of the entry. With no passages, the machine chooses again. */
export function chooseExamples(
  dictionary: Dictionary,
  entry: Entry,
  passages: readonly CitedPassage[],
  id?: string,
): Decision[] {
  const sense = id === undefined ? undefined : senseNameOf(senseIn(entry, id));
  const cited = passages.map(({ line, label, text }) => ({ line, label, text }));
  // Those of an entry or a sense that was merged into this one would otherwise be added to these.
  const replaced = dictionary
    .editsOf(entry)
    .flatMap((edit) =>
      edit.kind === "examples" && isAbout(dictionary, entry, edit.sense, id) ? { ...edit, passages: [] } : [],
    );
  return [...replaced, { kind: "examples", ...nameOf(dictionary, entry), sense, passages: cited }];
}

function isAbout({ lemmas }: Dictionary, entry: Entry, name: SenseName | undefined, id: string | undefined): boolean {
  return name ? id !== undefined && senseNamed(entry, name, { lemmas })?.id === id : id === undefined;
}

/** Takes an entry out of every list, look-up and export, and leaves its tokens without a gloss. Nothing of it is lost. */
export function deleteEntry(dictionary: Dictionary, entry: Entry): Decision[] {
  return [{ kind: "deletion", ...nameOf(dictionary, entry), isDeleted: true }];
}

/** `entry` is one of `Dictionary.deleted`. */
export function restoreEntry(dictionary: Dictionary, entry: Entry): Decision[] {
  return [{ kind: "deletion", ...nameOf(dictionary, entry), isDeleted: false }];
}
