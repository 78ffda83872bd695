/** Finds the noun phrases of a tagged English line, and joins each one's words to its head. */
import { isNominal } from "./tags.js";
import type { EnglishWord } from "./words.js";

/** The words from `start` up to `end`. A preposition before them and phrases after them are outside. */
export interface NounPhrase {
  start: number;
  end: number;
  head: number;
}

const RELATIONS: Record<string, string> = { DET: "det", NUM: "nummod", ADJ: "amod", VERB: "amod", ADV: "advmod" };
const PLURAL_WORDS = new Set(["all", "many", "some", "few", "others", "several"]);

export function attach(word: EnglishWord, head: number, relation: string): void {
  word.head = head;
  word.relation = relation;
}

function isModifier(words: readonly EnglishWord[], index: number, start: number): boolean {
  const { tag, features } = words[index];
  const next = words[index + 1];
  if (tag === "DET" || features.Poss) return index === start || words[index - 1].tag === "DET";
  if (tag === "NUM" || tag === "ADJ") return true;
  if (index === start) return false;
  if (tag === "ADV") return next?.tag === "ADJ";
  const isDetermined = words[index - 1].features.Definite || words[index - 1].features.Poss;
  return tag === "VERB" && isDetermined !== undefined && (isNominal(next) || next?.tag === "ADJ");
}

/** "'s", or the bare apostrophe of "the disciples’ feet". */
function marksPossessor(words: readonly EnglishWord[], index: number): boolean {
  const [owner, mark, next] = [words[index - 1], words[index], words[index + 1]];
  if (mark?.form === "'s") return true;
  const isApostrophe = (mark?.form === "’" || mark?.form === "'") && mark.start === owner.end;
  return isApostrophe && owner.form.endsWith("s") && (isNominal(next) || next?.tag === "ADJ");
}

/** The phrase that begins at `start`, up to any "'s". */
function simplePhrase(words: EnglishWord[], start: number): NounPhrase | undefined {
  let end = start;
  while (end < words.length && isModifier(words, end, start)) end++;
  const takesPronoun = end === start || (words[end]?.form === "one" && words[end - 1].tag === "DET");
  if (words[end]?.tag === "PRON" && takesPronoun) end++;
  else while (isNominal(words[end])) end++;
  if (end === start) return undefined;
  const head = end - 1;
  for (let index = start; index < head; index++) {
    const word = words[index];
    attach(word, head, word.features.Poss ? "nmod:poss" : (RELATIONS[word.tag] ?? "compound"));
  }
  const word = words[head];
  if (word.tag === "DET") word.tag = "PRON";
  const isCollective = word.tag === "ADJ" && words[start].form === "the";
  if (isCollective || PLURAL_WORDS.has(word.form) || word.tag === "NUM") {
    word.features = { Number: word.form === "one" ? "Sing" : "Plur" };
  }
  return { start, end, head };
}

/** Each phrase, under the index of its first word. */
export function findNounPhrases(words: EnglishWord[]): (NounPhrase | undefined)[] {
  const phrases: (NounPhrase | undefined)[] = [];
  for (let start = 0; start < words.length; ) {
    let phrase = simplePhrase(words, start);
    while (phrase && marksPossessor(words, phrase.end)) {
      attach(words[phrase.end], phrase.head, "case");
      words[phrase.end].features = { Case: "Gen" };
      const owned = simplePhrase(words, phrase.end + 1);
      if (!owned) break;
      attach(words[phrase.head], owned.head, "nmod:poss");
      phrase = { ...owned, start };
    }
    phrases[start] = phrase;
    start = phrase?.end ?? start + 1;
  }
  return phrases;
}
