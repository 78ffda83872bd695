/** Learns lexemes and their glosses from alignments and hints. */
import { placesByKey, RowBuilder } from "../compute/sparse.js";
import { type RunOptions, report, seedOf } from "../core/run.js";
import type { Learned, LearnedLexeme } from "../lexicon/learned.js";
import { citationOf } from "../lexicon/model.js";
import { LEAST_IN_ENTRY } from "../lexicon/regroup.js";
import { LETTER_COSTS, plainness } from "../morphology/base.js";
import type { Families } from "../morphology/families.js";
import { findParadigms, type Paradigms } from "../morphology/paradigms.js";
import { Segmenter } from "../morphology/segmenter.js";
import type { Side } from "../text/side.js";
import { Glossary, type GlossSource } from "./evidence/glossary.js";
import { type Study, studyOf } from "./evidence/study.js";
import { nameOf } from "./names.js";
import { parseOf } from "./parse.js";
import { GlossWriter, type RankedGloss } from "./ranking/glosses.js";
import type { GuessModel } from "./ranking/guess.js";
import type { RankedLemma } from "./ranking/ranking.js";

/** Shares are raised to this power for grouping, so that two words are not joined for their unlikely glosses. */
const SHARPNESS = 1.6;

function paradigmsOf(study: Study, ranked: readonly RankedLemma[][], lemmaCount: number, names: Uint8Array): Paradigms {
  const profiles = new RowBuilder();
  for (const lemmas of ranked) {
    const total = lemmas.reduce((sum, { share }) => sum + share ** SHARPNESS, 0);
    for (const { lemma, share } of lemmas) profiles.add(lemma, share ** SHARPNESS / total);
    profiles.endRow();
  }
  const usage = { counts: study.counts, profiles: profiles.finish(), labelCount: lemmaCount, kinds: names };
  return findParadigms(study.inventory, usage, false);
}

/** The forms of each entry with its headword first, for the commonest entry first. Numbers get no entry. */
function groupsOf(
  { inventory: { words }, counts }: Study,
  families: Families,
  listed: ReadonlySet<string>,
): number[][] {
  const { root } = families;
  const { starts, places } = placesByKey(root, root.length);
  const isWanted = (form: number): boolean =>
    listed.has(words[form]) || (counts[form] > 0 && /\p{L}/u.test(words[form]));
  const plain = plainness(words, counts, families, LETTER_COSTS.headword);
  const groups: { forms: number[]; count: number }[] = [];
  for (let family = 0; family < root.length; family++) {
    if (starts[family] === starts[family + 1]) continue;
    const forms = [...places.subarray(starts[family], starts[family + 1])].filter(isWanted);
    forms.sort((a, b) => Number(listed.has(words[b])) - Number(listed.has(words[a])) || plain[b] - plain[a]);
    if (forms.length) groups.push({ forms, count: forms.reduce((sum, form) => sum + counts[form], 0) });
  }
  return groups.sort((a, b) => b.count - a.count).map(({ forms }) => forms);
}

/** The first of `sources` is the working language, whose glosses decide which forms make one entry. */
export function learnLexemes(
  side: Side,
  sources: readonly GlossSource[],
  options: RunOptions,
): { learned: Learned; guessModel: GuessModel } {
  report(options, "Finding stems", 0);
  const hints = sources.flatMap((source) => source.hints);
  const study = studyOf(
    side,
    hints.map(({ word }) => word),
  );
  const { words } = study.inventory;
  const writers = sources.map((source, index) => {
    report(options, "Finding stems", (index + 0.2) / sources.length);
    return new GlossWriter(study, new Glossary(study, source, seedOf(options)), seedOf(options));
  });

  report(options, "Ranking glosses", 0);
  const { glossary } = writers[0];
  const ranked = writers.map((writer) => words.map((_, word) => writer.rank([word])));
  const names = words.map((word, id) => nameOf(word, study.capitals, ranked[0][id].at(0), glossary));
  const kinds = Uint8Array.from(names, (name) => Number(name !== undefined));
  const { root, ...paradigms } = paradigmsOf(study, ranked[0], glossary.lemmas.texts.length, kinds);
  const segmenter = new Segmenter(paradigms);
  const learned: Omit<Learned, "lexemes" | "analysisOf" | "lemmas"> = {
    analyses: [],
    glosses: new Map(),
    parses: new Map(),
    affixes: [],
  };
  const analysisOfWord = new Int32Array(words.length).fill(-1);

  function lexemeOf(group: number[], lexeme: number): LearnedLexeme {
    const ofForms = group.map((form) =>
      writers.map((writer, language) => writer.write([form], ranked[language][form])),
    );
    const ofEntry = (
      group.length === 1 ? ofForms[0] : writers.map((writer) => writer.write(group, writer.rank(group)))
    ).map((glosses): RankedGloss[] =>
      glosses.filter(({ confidence }, place) => !place || confidence >= LEAST_IN_ENTRY),
    );
    const senses = ofEntry.flat().map((gloss) => [gloss]);
    for (const [place, form] of group.entries()) {
      const word = words[form];
      const sense = ofEntry[0].findIndex(({ lemma }) => lemma === ofForms[place][0].at(0)?.lemma);
      analysisOfWord[form] =
        learned.analyses.push({ word, lexeme, sense: senses.length ? Math.max(0, sense) : -1 }) - 1;
      learned.parses.set(word, parseOf(segmenter.cut(word, paradigms.stemStart[form], paradigms.stemEnd[form])));
      learned.glosses.set(word, ofForms[place].flat());
    }
    // A form that only looks like the others, and is never linked to what they mean, must not stand for them.
    const isBorneOut = ({ lemma, links }: RankedGloss): boolean =>
      links > 0 && ofEntry[0].some((one) => one.lemma === lemma);
    const head = group.find((form, place) => listed.has(words[form]) || ofForms[place][0].some(isBorneOut)) ?? group[0];
    const isName = names[head] !== undefined;
    return { citation: citationOf({ headword: words[head], isName, written: names[head] }), isName, senses };
  }

  report(options, "Ranking glosses", 0.5);
  const listed = new Set(hints.filter(({ origin }) => origin === "word list").map(({ word }) => word));
  const lexemes = groupsOf(study, { root, ...paradigms }, listed).map(lexemeOf);
  const languages = writers.map(({ glossary: { source, relatives, lemmas, associations }, calibration }) => {
    const { lemmaOf: _, bases: __, ...facts } = lemmas;
    return { language: source.language, relatives, lemmas: facts, associations, calibration };
  });
  const lemmas = new Map(
    writers.map(({ glossary: { source, vocabulary, lemmas } }) => [
      source.language,
      new Map(
        Array.from(lemmas.lemmaOf, (lemma, label) => [vocabulary.words[label], vocabulary.words[lemmas.bases[lemma]]]),
      ),
    ]),
  );
  const analysisOf = side.text.tokens.map((word) => analysisOfWord[word]);
  return { learned: { ...learned, lexemes, analysisOf, lemmas }, guessModel: { ...paradigms, languages } };
}
