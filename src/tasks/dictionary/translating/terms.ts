/** The verdicts on a project's glosses, as the terms that a draft obeys. */
import { groupedBy } from "../../../core/counting.js";
import type { NamedGloss } from "../../../lexicon/lemmas.js";
import { citationOf, type Form, type Gloss, partsOf } from "../../../lexicon/model.js";
import type { Entry } from "../../../review/entry.js";
import type { Project } from "../../../store/view.js";
import { matchingForms, splitItems, withoutBrackets } from "../../../text/as-typed.js";
import { lowerCase } from "../../../text/letter-case.js";
import { inflectionsOf } from "../../../translate/english-forms.js";
import type { Advice, Term, Wording } from "../../../translate/phrases/source/sentence.js";
import { workingLanguage, workingTokenizer, worksInEnglish } from "../languages.js";

/** In words. A longer gloss is a definition. */
const LONGEST_TERM = 6;
/** In letters. A new word may only seem to have a shorter stem. */
const SHORTEST_STEM = 3;

type TermFinder = Advice["termAt"];

/** The entries that have a verdict in the working language. */
function judgedEntries(project: Project): Entry[] {
  const isWorking = ({ language }: NamedGloss): boolean => language === workingLanguage(project);
  const isAccepted = (gloss: Gloss): boolean => gloss.status === "accepted" && isWorking(gloss);
  return project
    .changes()
    .entries.filter(
      (entry) =>
        entry.glosses.some(isAccepted) || entry.rejected.some(isWorking) || project.rulingsOn(entry).some(isWorking),
    );
}

/** What a typed gloss says in running text: `to come (sg.)` is "come", and `go/walk` is "go" or "walk". */
function saidAs(gloss: string): string[] {
  const typed = splitItems(withoutBrackets(gloss), /[;,/]/g);
  const forms = [...new Set(typed.flatMap((item) => matchingForms(item).slice(0, 1)))];
  const withCapitals = (form: string): string => gloss.slice(lowerCase(gloss).indexOf(form)).slice(0, form.length);
  return forms.map((form) => (lowerCase(gloss).includes(form) ? withCapitals(form) : form));
}

function inflected(project: Project, text: string, { wordClass, isName }: Entry): string[] {
  const isLemma = project.lemmas.keyOf({ text, language: workingLanguage(project) }).endsWith(` ${text}`);
  const inflects = worksInEnglish(project) && isLemma && !isName && ["VERB", "NOUN", undefined].includes(wordClass);
  return inflects ? inflectionsOf(text, wordClass) : [text];
}

/** The verdicts that bear on one form of an entry, whether they were given on it or on the entry. */
function rejectedFor(project: Project, entry: Entry, word: string): string[] {
  const own = project
    .rulingsOn(entry)
    .filter((ruling) => ruling.isOfForm && ruling.word === word && ruling.verdict === "rejected");
  return [...entry.rejected, ...own].flatMap(({ text, language }) =>
    language === workingLanguage(project) ? text : [],
  );
}

/** The longest term at `place`. `termOf` is asked about each run of words that starts there. */
function longestTerm(termOf: (words: readonly string[]) => Term | undefined): TermFinder {
  return (words, place) => {
    for (let length = Math.min(LONGEST_TERM, words.length - place); length > 0; length--) {
      const term = termOf(words.slice(place, place + length));
      if (term && (length === 1 || term.accepted.length)) return term;
    }
    return undefined;
  };
}

/** Where the form also has a sense that nobody has judged, the context may still choose that one, as it does in `gloss`. */
export function termsOfLanguage(project: Project, cut: Advice["cut"]): TermFinder {
  const [entries, language] = [judgedEntries(project), workingLanguage(project)];
  const wordsOf = (word: string): string => project.tokenizer.words(word).join(" ");
  const spellings = new Map(entries.flatMap(({ forms }) => forms.map(({ word }) => [wordsOf(word), word])));
  const inflecting = entries.flatMap(({ forms, isName }) =>
    isName ? [] : forms.filter(({ stem }) => stem.length >= SHORTEST_STEM),
  );
  const stems = new Map(inflecting.toReversed().map(({ stem, word }) => [stem, word]));
  const terms = new Map<string, Term>();

  function termOf(word: string): Term {
    const analyses = project.analyser.analysesOf(word);
    const glosses = analyses.flatMap(({ form, entry }) =>
      entry ? form.glosses.map((gloss) => ({ gloss, entry })) : [],
    );
    const accepted = glosses.filter(({ gloss }) => gloss.status === "accepted" && gloss.language === language);
    const others = analyses.flatMap(({ gloss, entry }) =>
      accepted.length && entry && gloss?.status === "machine" && gloss.language === language ? { gloss, entry } : [],
    );
    return {
      length: wordsOf(word).split(" ").length,
      accepted: [...accepted, ...others].flatMap(({ gloss, entry }) =>
        saidAs(gloss.text).map((text) => ({ forms: inflected(project, text, entry), name: text })),
      ),
      rejected: analyses.flatMap(({ entry }) => (entry ? rejectedFor(project, entry, word) : [])),
      isGuessed: false,
    };
  }

  return longestTerm((words) => {
    const own = spellings.get(words.join(" "));
    const isNew = !own && words.length === 1 && stems.size > 0 && !project.results.lexemesOf(words[0]).length;
    const word = isNew ? stems.get(partsOf(cut(words[0])).stem) : own;
    if (!word) return undefined;
    const term = terms.get(word) ?? termOf(word);
    terms.set(word, term);
    return isNew ? { ...term, isGuessed: true } : term;
  });
}

function wordingOf(project: Project, entry: Entry, forms: readonly Form[], cut: Advice["cut"]): Wording {
  const written = (word: string): string => (word === entry.headword ? citationOf(entry) : word);
  const [{ word, count, stem }] = forms;
  const isVerb = entry.wordClass === "VERB" && forms.length === entry.forms.length && !word.includes(" ");
  const citation = citationOf(entry);
  return {
    forms: forms.map((form) => written(form.word)),
    name: project.results.lexemesOf(word).length ? citation.slice(Math.max(0, citation.search(/\p{Lu}/u))) : citation,
    stem: isVerb ? (count ? stem : partsOf(cut(word)).stem) : undefined,
  };
}

/** A gloss in any inflection calls for a form of an entry that it was accepted for. `cut` cuts the language's words. */
export function termsOfReference(project: Project, cut: Advice["cut"]): TermFinder {
  const { lemmas } = project;
  const [language, tokenizer] = [workingLanguage(project), workingTokenizer(project)];
  const keyOf = (words: readonly string[]): string => words.map((word) => lemmas.lemmaOf(word, language)).join(" ");
  const verdicts = judgedEntries(project).flatMap((entry) => {
    const ofEntry = [...entry.glosses.filter(({ status }) => status === "accepted"), ...entry.rejected];
    return [...ofEntry, ...project.rulingsOn(entry).filter(({ isOfForm }) => isOfForm)]
      .filter((gloss) => gloss.language === language)
      .flatMap((gloss) => {
        const isAccepted = "verdict" in gloss ? gloss.verdict === "accepted" : "status" in gloss;
        const forms = entry.forms.filter(({ word }) => !("word" in gloss) || word === gloss.word);
        const keys = saidAs(gloss.text).flatMap((text) =>
          inflected(project, text, entry).map((one) => keyOf(tokenizer.words(one))),
        );
        return forms.length ? [...new Set(keys)].map((key) => ({ key, entry, forms, isAccepted })) : [];
      });
  });
  const byKey = groupedBy(verdicts, ({ key }) => key);
  if (!byKey.size) return () => undefined;
  return longestTerm((words) => {
    const own = byKey.get(keyOf(words));
    return (
      own && {
        length: words.length,
        accepted: own.flatMap(({ entry, forms, isAccepted }) =>
          isAccepted ? wordingOf(project, entry, forms, cut) : [],
        ),
        rejected: own.flatMap(({ forms, isAccepted }) => (isAccepted ? [] : forms.map(({ word }) => word))),
        isGuessed: false,
      }
    );
  });
}
