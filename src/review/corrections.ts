/** Turns what a reviewer does to an entry into decisions. */
import { citationOf, formIn } from "../lexicon/model.js";
import type { Decision } from "./decisions.js";
import type { Dictionary } from "./dictionary.js";
import type { Entry } from "./entry.js";
import { type GlossDecision, isSameMatter } from "./word-decisions.js";

/** `sense` is where an accepted gloss goes, such as the sense of one that it replaces. Default: the sense that has it. */
export type Verdict = Pick<GlossDecision, "gloss" | "verdict" | "language" | "sense">;

/**
 * Verdicts that stay with the senses of `entry`. They replace those on the same glosses that came by other words.
 * A gloss that only a person gave stays when it is reopened, unchecked.
 */
export function judgeEntry(dictionary: Dictionary, entry: Entry, verdicts: readonly Verdict[]): Decision[] {
  const { lemmas, decisions, settings } = dictionary;
  // A word that the text lacks has its spelling from its verdicts, so each of them repeats it.
  const word = entry.count ? entry.headword : citationOf(entry);
  const isStored = dictionary.entryById(entry.id) !== undefined;
  const inForce = isStored ? dictionary.rulingsOn(entry).filter(({ isOfForm }) => !isOfForm) : [];
  return verdicts.flatMap((given): Decision[] => {
    const language = decisions.naming.language(given.language) ?? settings.glossLanguages[0];
    const key = lemmas.keyOf({ text: given.gloss, language });
    const holder = entry.senses.find(({ glosses }) => glosses.some((gloss) => lemmas.keyOf(gloss) === key));
    const sense = given.sense ?? holder?.id ?? entry.rejected.find((gloss) => lemmas.keyOf(gloss) === key)?.sense;
    const verdict: GlossDecision = { kind: "gloss", word, ...given, language, lexeme: entry.id, sense };
    if (given.verdict === "open" && !dictionary.isOffered(entry, { text: given.gloss, language }))
      verdict.verdict = "unchecked";
    const replaced = inForce
      .filter((ruling) => isSameMatter({ ...ruling.decision, gloss: ruling.text, lexeme: undefined }, verdict))
      .filter((ruling) => ruling.word !== entry.headword || !isSameMatter(ruling.decision, verdict));
    return [...replaced.map(({ decision }): Decision => ({ ...decision, verdict: "open" })), verdict];
  });
}

/** Verdicts on one form of `entry`, which change none of its others. */
export function judgeForm(
  dictionary: Dictionary,
  entry: Entry,
  word: string,
  verdicts: readonly Verdict[],
): Decision[] {
  return verdicts.map(({ gloss, verdict, language: tag }) => {
    const language = dictionary.decisions.naming.language(tag) ?? dictionary.settings.glossLanguages[0];
    const isKept = verdict === "open" && !dictionary.isOffered(entry, { text: gloss, language }, word);
    return {
      kind: "gloss",
      word,
      gloss,
      verdict: isKept ? "unchecked" : verdict,
      language,
      lexeme: entry.id,
      scope: "spelling",
    };
  });
}

/**
 * Moves `forms`, and no others, to the entry that has `target`. If `target` is among them, it heads a new entry.
 * `typed` is how the reviewer spelled `target`, which is kept if the word is new to the project.
 */
export function moveForms(
  dictionary: Dictionary,
  forms: readonly string[],
  target: string,
  typed = target,
): Decision[] {
  const known = dictionary.entry(target);
  const headword = forms.includes(target) ? target : (known?.headword ?? target);
  const spelled = (word: string): string => (word === target && !known ? typed : word);
  // A new headword would take the rest of its lexeme along, unless that rest has a headword of its own.
  const rest = dictionary.reshaped.lexemesOf(headword).find((lexeme) => formIn(lexeme, headword))?.forms ?? [];
  const holders = rest
    .filter(({ word }) => !forms.includes(word))
    .flatMap(({ word }) => dictionary.entry(word) ?? [])
    .flatMap((entry) => {
      const others = entry.forms.map(({ word }) => word).filter((word) => !forms.includes(word));
      return forms.includes(entry.headword)
        ? others.map((word) => [word, others[0]])
        : [[entry.headword, entry.headword]];
    });
  const filings = new Map([...holders, [headword, headword], ...forms.map((word) => [word, headword])] as [
    string,
    string,
  ][]);
  return Array.from(filings, ([word, under]) => ({
    kind: "headword",
    word,
    headword: word === under ? spelled(under) : under,
  }));
}

/** How many running words a check of this entry can be expected to put right. */
export function reviewGain({ count, confidence }: { count: number; confidence: number }): number {
  return count * (1 - confidence);
}
