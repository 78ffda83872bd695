/** Joins a build's texts into one, and likewise their translations in each language, so that all are aligned together. */
import { identifyLanguage, isRuledOut } from "../../../corpus/identify-language.js";
import { languageNamedBy } from "../../../corpus/language-names.js";
import { linesOf, type Text } from "../../../corpus/text.js";
import { isSameLanguage, isUnnamed } from "../../../text/language-tag.js";
import { sampleWords, type WordSample } from "../../../text/word-sample.js";
import type { Match } from "./match.js";

/** A translation of all the texts or of some: one reference or bridge of the project. */
export interface JoinedTranslation extends Text {
  /** No two translate the same text. */
  matches: Match[];
}

/** Gives each name once: a second `story` is `story (2)`. */
export function namer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let free = name;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} (${number})`;
    taken.add(free.toLowerCase());
    return free;
  };
}

/** It has the name of the first, and the numbering of the first with verses. Its segments do not pair as they stand. */
export function joinTexts(texts: readonly Text[]): Text {
  if (texts.length === 1) return texts[0];
  const { lineCount, versification } = texts.find((text) => text.versification) ?? texts[0];
  const sentences = texts.flatMap((text) => text.sentences ?? []);
  return {
    ...texts[0],
    language: texts.find(({ language }) => language && !isUnnamed(language))?.language,
    segments: texts.flatMap(({ segments }) => segments),
    lineCount,
    versification,
    sentences: sentences.length ? sentences : undefined,
  };
}

interface Member {
  match: Match;
  sample: WordSample;
  /** Unless the translation is too short to tell, and nothing names its language. */
  language?: string;
}

function memberOf(match: Match): Member {
  const { translation } = match;
  const sample = sampleWords(linesOf(translation));
  const named = [translation.language, languageNamedBy(translation)].find(
    (tag) => tag && !isUnnamed(tag) && !isRuledOut(tag, () => sample),
  );
  return { match, sample, language: match.language || identifyLanguage(sample) || named };
}

/** 2 if both are known to be in one language, 1 if they may be, and 0 if not. */
function likeness(one: Member, other: Member): number {
  if (one.language && other.language) return isSameLanguage(one.language, other.language) ? 2 : 0;
  const [known, unknown] = one.language ? [one, other] : [other, one];
  if (known.language && isRuledOut(known.language, () => unknown.sample)) return 0;
  return one.match.translation.name === other.match.translation.name ? 2 : 1;
}

/** Each translation joins the first of those before it that are in its language, and that lack its text. */
export function joinTranslations(matches: readonly Match[]): JoinedTranslation[] {
  const joined = (own: Match[]): JoinedTranslation => ({
    ...joinTexts(own.map(({ translation }) => translation)),
    matches: own,
  });
  if (new Set(matches.flatMap(({ texts }) => texts)).size < 2) return matches.map((match) => joined([match]));
  const groups: Member[][] = [];
  for (const member of matches.map(memberOf)) {
    const fits = groups.map((group) => {
      const isFree = group.every(({ match }) => !match.texts.some((text) => member.match.texts.includes(text)));
      return isFree ? likeness(member, group.find(({ language }) => language) ?? group[0]) : 0;
    });
    const best = Math.max(0, ...fits);
    if (best) groups[fits.indexOf(best)].push(member);
    else groups.push([member]);
  }
  return groups.map((group) => joined(group.map(({ match }) => match)));
}
