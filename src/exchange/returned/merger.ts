/**
 * A three-way merge of what an entry was when it was exported, what a file says of it now, and what the project has.
 * An edit in the file is taken unless the project has decided the same matter since. That stays, and is reported.
 */
import { groupedBy } from "../../core/counting.js";
import type { WordClass } from "../../lexicon/categories.js";
import { citationOf, formIn } from "../../lexicon/model.js";
import { judgeEntry } from "../../review/corrections.js";
import { glossKey, tidy } from "../../review/decision-kind.js";
import { type Decision, type DecisionOf, Decisions } from "../../review/decisions.js";
import { Dictionary } from "../../review/dictionary.js";
import { defineSense, mergeEntries, renameEntry, setWordClass } from "../../review/editing.js";
import type { Entry } from "../../review/entry.js";
import type { Meaning } from "../../review/record.js";
import type { GlossDecision } from "../../review/word-decisions.js";
import { matchingForms } from "../../text/as-typed.js";
import type { Article } from "../articles.js";

export type Standing = "accepted" | "rejected" | "open";

/** What a file says of one gloss. */
export interface GlossClaim extends Meaning {
  /** `open` also where the export lacked the gloss. */
  was: Standing;
  /** A gloss that is `replaced` is rejected if the machine would offer it again, and else forgotten. */
  now: Standing | "replaced" | "withdrawn";
  /** The id of the sense that it is to be in. */
  sense?: string;
  /** The file's name, unless this is a reviewer's own judgement. */
  source?: string;
}

/** What a file has in one field. */
export interface Edit {
  now: string;
  /** As it was exported or last imported, if that is known. */
  was?: string;
  /** Whether the file itself says what it `was`. Otherwise the file may come from a later export. */
  isExact?: boolean;
}

export interface Merged {
  /** What to record. */
  decisions: Decision[];
  /** What the file says and the project has decided otherwise. */
  conflicts: Decision[];
}

/** A sense, by its id or else by one of its glosses. */
type SenseKey = { id?: string; gloss?: string };

export class Merger {
  private readonly conflicts: Decision[] = [];
  private readonly verdicts: Decision[] = [];
  /** Each is what `renameEntry` or `mergeEntries` gave: the decisions that pin its neighbours, and last its own. */
  private readonly reshapings: Decision[][] = [];
  /** Edits of what the verdicts may have yet to bring into being. */
  private readonly later: ((judged: Dictionary) => Decision[])[] = [];
  private readonly history: Map<string, GlossDecision[]>;
  private readonly editHistory: Map<string, DecisionOf<"citation" | "class" | "definition">[]>;

  constructor(private readonly project: Dictionary) {
    const { applied } = project.decisions;
    this.history = groupedBy(
      applied.filter((one) => one.kind === "gloss"),
      ({ gloss }) => glossKey(gloss),
    );
    const edits = applied.filter((one) => one.kind === "citation" || one.kind === "class" || one.kind === "definition");
    this.editHistory = groupedBy(edits, ({ lexeme }) => lexeme);
  }

  /** The latest verdict on a gloss of an entry, even one that only withdrew another. */
  lastVerdict(entry: Entry, { text, language }: Meaning): GlossDecision | undefined {
    const { naming } = this.project.decisions;
    const isOfEntry = ({ word, lexeme }: GlossDecision): boolean => {
      if (lexeme) return lexeme === entry.id || entry.formerIds.includes(lexeme);
      const spelling = naming.word(word);
      return [entry.headword, ...entry.formerHeadwords].includes(spelling) || !!formIn(entry, spelling);
    };
    const isOnGloss = (one: GlossDecision): boolean => one.verdict !== "accepted" || tidy(one.gloss) === text;
    return this.history
      .get(glossKey(text))
      ?.findLast((one) => !one.scope && naming.language(one.language) === language && isOnGloss(one) && isOfEntry(one));
  }

  judge(article: Article, claims: readonly GlossClaim[]): void {
    const { entry, affix } = article;
    const isSketched =
      this.project.morphs.inventory.named.some(({ id }) => id === (affix?.id ?? entry.id)) &&
      !this.project.entryById(entry.id)?.senses.length;
    const taken = claims.filter((claim) => this.takesVerdict(entry, claim, isSketched));
    if (isSketched) this.judgeAffix(article, taken);
    // A rejection covers a gloss in any case, so it has to precede the acceptance of another spelling.
    for (const claim of (isSketched ? [] : taken).sort(
      (a, b) => Number(a.now === "accepted") - Number(b.now === "accepted"),
    )) {
      this.verdicts.push(...this.verdictsOn(entry, claim, claims));
    }
  }

  /** Renames the entry, or merges it into `target`. Says whether it did. */
  rename({ entry, headword }: Article, edit: Edit, target?: Entry): boolean {
    const typed = this.editsOn(entry, "citation").flatMap(({ word, citation }) => [word, citation]);
    // Making a word a name gives it a capital.
    if (this.editsOn(entry, "class").length) typed.push(entry.headword, citationOf({ ...entry, isName: true }));
    const isFormer = (value: string): boolean =>
      typed.includes(value) || entry.formerHeadwords.includes(this.project.decisions.naming.word(value));
    const made = (): Decision[] =>
      target ? mergeEntries(this.project, entry, target) : renameEntry(this.project, entry, edit.now);
    const present = edit.was === citationOf(entry) && edit.isExact ? edit.was : headword;
    const isTaken = this.takes(edit, present, isFormer, () => made().slice(-1));
    if (isTaken) this.reshapings.push(made());
    return isTaken;
  }

  /** Makes `headword` the entry's own, where it has only been shown under it. */
  cite({ entry, headword }: Article): void {
    this.reshapings.push(renameEntry(this.project, entry, headword));
  }

  /** The values are tags, or a linguist's own labels. `wordClass` is the tag for `edit.now`, if there is one. */
  classify({ entry }: Article, edit: Edit, present: string, wordClass: WordClass | undefined): void {
    const edits = this.editsOn(entry, "class");
    const former: string[] = [this.project.lexicon.lexeme(entry.id), ...edits].map((one) => one?.wordClass ?? "");
    const made = (): Decision[] => setWordClass(this.project, entry, wordClass);
    const isTaken = this.takes(edit, present, (value) => edits.length > 0 && former.includes(value), made);
    // A label that Elaka has no tag for stays in its record.
    if (isTaken && (wordClass || !edit.now || edits.length)) this.later.push(made);
  }

  define({ entry, senses }: Article, key: SenseKey, language: string, edit: Edit): void {
    const sense = senseIn({ senses }, key);
    const present = sense?.definitions.find((one) => one.language === language)?.text ?? "";
    // A file without the definition may only be older than it.
    if (!edit.now && edit.was !== present) return;
    const former = this.editsOn(entry, "definition").map(({ definition }) => definition.text);
    const isFormer = (value: string): boolean => former.length > 0 && (!value || former.includes(value));
    const made = (dictionary: Dictionary): Decision[] =>
      definitionOf(dictionary, dictionary.entryById(entry.id), key, { text: edit.now, language });
    if (this.takes(edit, present, isFormer, () => made(this.project))) this.later.push(made);
  }

  /** Gives a class and definitions to a word that the file itself adds. */
  describeNew(word: string, wordClass: WordClass | undefined, definitions: readonly (Meaning & SenseKey)[]): void {
    if (!wordClass && !definitions.length) return;
    this.later.push((judged) => {
      const entry = judged.entry(judged.decisions.naming.word(word));
      if (!entry) return [];
      const classes = wordClass && wordClass !== entry.wordClass ? setWordClass(judged, entry, wordClass) : [];
      return [...classes, ...definitions.flatMap((one) => definitionOf(judged, entry, one, one))];
    });
  }

  /** `others` are the rest of the file's decisions, such as its records, and are recorded with these. */
  merged(others: readonly Decision[], stored: Dictionary["lexicon"]): Merged {
    const own = this.reshapings.flatMap((decisions) => decisions.slice(-1));
    const decisions = [
      ...this.verdicts,
      ...this.reshapings.flatMap((some) => some.slice(0, -1)),
      ...own.filter(({ kind }) => kind === "citation"),
      ...own.filter(({ kind }) => kind !== "citation"),
      ...others,
    ];
    if (!this.later.length) return { decisions, conflicts: this.conflicts };
    const { applied, naming } = this.project.decisions;
    const judged = new Dictionary(stored, new Decisions([...applied, ...decisions], naming));
    return { decisions: [...decisions, ...this.later.flatMap((make) => make(judged))], conflicts: this.conflicts };
  }

  private editsOn<Kind extends "citation" | "class" | "definition">(entry: Entry, kind: Kind): DecisionOf<Kind>[] {
    const all = [entry.id, ...entry.formerIds].flatMap((id) => this.editHistory.get(id) ?? []);
    return all.filter((one): one is DecisionOf<Kind> & typeof one => one.kind === kind);
  }

  /** `isFormer` says whether the project had a value until a person changed it. `made` gives what the edit would record. */
  private takes(
    { now, was, isExact }: Edit,
    present: string,
    isFormer: (value: string) => boolean,
    made: () => Decision[],
  ): boolean {
    if (now === present || (isExact && now === was)) return false;
    if (was === present) return true;
    const isOvertaken = isExact ? isFormer(was ?? "") : now === was || isFormer(now);
    if (isOvertaken) this.conflicts.push(...made());
    return !isOvertaken;
  }

  private takesVerdict(entry: Entry, claim: GlossClaim, isSketched: boolean): boolean {
    const { text, language, was, now } = claim;
    const present = standingIn(entry, claim);
    const isRemoval = now === "replaced" || now === "withdrawn";
    if (now === present || (was === "open" && now === "open") || (isRemoval && present !== "accepted")) return false;
    if (was === present) return true;
    const isDecided =
      present !== "open" ||
      (isSketched ? entry.glosses.some(({ status }) => status === "accepted") : !!this.lastVerdict(entry, claim));
    if (!isDecided) return true;
    this.conflicts.push({
      kind: "gloss",
      word: citationOf(entry),
      gloss: text,
      language,
      verdict: isRemoval ? "rejected" : now,
    });
    return false;
  }

  private verdictsOn(entry: Entry, claim: GlossClaim, all: readonly GlossClaim[]): Decision[] {
    const { project } = this;
    const { text: gloss, language, now, sense, source } = claim;
    if (now === "withdrawn" || (now === "replaced" && !this.wouldReturn(entry, claim, all))) {
      const rulings = project.rulingsOn(entry).filter((one) => one.text === gloss && one.language === language);
      return rulings.flatMap(({ decision }) => (decision.scope ? [] : { ...decision, verdict: "open" }));
    }
    const verdict = now === "replaced" ? "rejected" : now;
    const decisions = judgeEntry(project, entry, [{ gloss, language, verdict, ...(sense && { sense }) }]);
    return decisions.map((one) =>
      source && one.kind === "gloss" && one.verdict !== "open" ? { ...one, source } : one,
    );
  }

  /** Whether the machine would offer a gloss again: it has it, and no gloss of the file stands for it. */
  private wouldReturn(entry: Entry, gloss: Meaning, all: readonly GlossClaim[]): boolean {
    const { lemmas, reshaped } = this.project;
    const key = lemmas.keyOf(gloss);
    const isSettled = all.some((one) => one.now === "accepted" && lemmas.keysOf(one).includes(key));
    const isOwn = reshaped.lexeme(entry.id)?.glosses.some((one) => lemmas.keyOf(one) === key);
    return !isSettled && (!!isOwn || this.project.isOffered(entry, gloss));
  }

  /** An affix of the sketch has one gloss. Any further one is another affix of that spelling. */
  private judgeAffix({ affix, entry }: Article, claims: readonly GlossClaim[]): void {
    const { inventory } = this.project.morphs;
    const named = inventory.named.find(({ id }) => id === (affix?.id ?? entry.id));
    if (!named || !claims.length) return;
    const name = inventory.nameOf(named);
    const [first, ...others] = claims.filter(({ now }) => now === "accepted");
    const isRejected = claims.some(({ was, now }) => now === "rejected" && was !== "rejected");
    const verdict = first ? "accepted" : isRejected ? "rejected" : "open";
    this.verdicts.push(
      { kind: "affix-verdict", ...name, verdict, gloss: first?.text },
      ...others.map(({ text, source }): Decision => ({ kind: "affix", word: name.word, gloss: text, source })),
    );
  }
}

function senseIn<One extends Entry["senses"][number]>(
  { senses }: { senses: One[] },
  { id, gloss }: SenseKey,
): One | undefined {
  return (
    senses.find((one) => one.id === id) ?? senses.find(({ glosses }) => glosses.some(({ text }) => text === gloss))
  );
}

function definitionOf(
  dictionary: Dictionary,
  entry: Entry | undefined,
  key: SenseKey,
  { text, language }: Meaning,
): Decision[] {
  const sense = entry && senseIn(entry, key);
  return entry && sense ? defineSense(dictionary, entry, sense.id, text, language) : [];
}

/** A rejection also holds against another wording of its gloss: "to come", where "come" was rejected. */
function standingIn({ glosses, rejected }: Entry, { text, language }: Meaning): Standing {
  const own = glosses.find((gloss) => gloss.text === text && gloss.language === language);
  if (own) return own.status === "accepted" ? "accepted" : "open";
  const keys = [glossKey(text), ...matchingForms(text)];
  return rejected.some((gloss) => gloss.language === language && keys.includes(glossKey(gloss.text)))
    ? "rejected"
    : "open";
}
