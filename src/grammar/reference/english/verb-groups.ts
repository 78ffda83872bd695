/** Finds a verb with its auxiliaries, such as "will not be given", and settles the form of each. */
import { BASE_PARTICIPLES, UNCHANGING_VERBS } from "./closed-classes.js";
import { attach, type NounPhrase } from "./noun-phrases.js";
import { isVerbal, PAST_PARTICIPLE } from "./tags.js";
import type { EnglishWord } from "./words.js";

export interface VerbGroup {
  /** The word that shows the tense. */
  first: number;
  /** The main verb, which is the last word. */
  head: number;
  /** The subject, where it stands inside: "did he go", "let us go". */
  subject?: NounPhrase;
}

const FLOATING = new Set(["not", "all", "both", "each", "no", "longer"]);

export const isAdverbial = (word?: EnglishWord): boolean => word?.tag === "ADV" || word?.form === "not";

function mayBeParticiple({ features, modern }: EnglishWord): boolean {
  return features.Tense === "Past" || UNCHANGING_VERBS.has(modern) || BASE_PARTICIPLES.has(modern);
}

/** Whether `verb` has the form that `auxiliary` asks for. */
function governs(auxiliary: EnglishWord, verb: EnglishWord): boolean {
  if (!isVerbal(verb) || (verb.tag === "AUX" && verb.features.VerbForm === "Fin" && verb.form !== "had")) return false;
  if (auxiliary.lemma === "have") return mayBeParticiple(verb);
  if (auxiliary.lemma === "be") return mayBeParticiple(verb) || verb.features.VerbForm === "Part";
  return verb.features.VerbForm === "Inf" || (auxiliary.lemma !== "let" && auxiliary.lemma !== "do");
}

/** The form that a verb takes after an auxiliary. */
function formAfter(auxiliary: EnglishWord, verb: EnglishWord): void {
  if (auxiliary.lemma === "have") verb.features = { ...PAST_PARTICIPLE, Aspect: "Perf" };
  else if (auxiliary.lemma !== "be") verb.features = { VerbForm: "Inf" };
  else if (verb.features.Tense === "Pres") verb.features = { ...verb.features, Aspect: "Prog" };
  else verb.features = { ...PAST_PARTICIPLE, Voice: "Pass" };
}

/** The group that begins at `first`. Its subject may stand inside it only if `mayInvert`. */
export function readVerbGroup(
  words: EnglishWord[],
  phrases: readonly (NounPhrase | undefined)[],
  first: number,
  mayInvert: boolean,
): VerbGroup {
  const group: VerbGroup = { first, head: first };
  const members: number[] = [];
  const skipAdverbs = (from: number): number => {
    let index = from;
    while (isAdverbial(words[index]) || FLOATING.has(words[index]?.form)) index++;
    return index;
  };
  while (words[group.head].tag === "AUX" || (words[group.head].form === "let" && mayInvert)) {
    const auxiliary = words[group.head];
    let inside = group.head + 1;
    while (isAdverbial(words[inside])) inside++;
    const subject = mayInvert && group.head === first ? phrases[inside] : undefined;
    const next = skipAdverbs(subject?.end ?? inside);
    if (!words[next] || !governs(auxiliary, words[next])) break;
    if (auxiliary.form === "let") Object.assign(auxiliary, { tag: "AUX", features: { Mood: "Sub", VerbForm: "Fin" } });
    formAfter(auxiliary, words[next]);
    for (let index = group.head; index < next; index++) {
      if (!subject || index < subject.start || index >= subject.end) members.push(index);
    }
    group.subject ??= subject;
    group.head = next;
  }
  const head = words[group.head];
  for (const index of members) {
    const isPassive = words[index].lemma === "be" && head.features.Voice === "Pass";
    attach(words[index], group.head, words[index].tag === "AUX" ? (isPassive ? "aux:pass" : "aux") : "advmod");
  }
  if (head.lemma === "have" || head.lemma === "do") head.tag = "VERB";
  return group;
}
