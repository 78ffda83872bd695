/** The index from glosses back to entries. */
import { lowerCase } from "../../text/letter-case.js";
import { KNOWN_CONFIDENCE } from "../entry.js";
import type { Glossary } from "../evidence/glossary.js";
import type { RankedGloss } from "../ranking/glosses.js";

/** An entry is filed under its best gloss, and under others that are this likely. */
const LEAST_FILED = KNOWN_CONFIDENCE / 2;

export class Reversals {
  private readonly filed = new Map<string, { entry: number; weight: number }[]>();
  private readonly inflections = new Map<Glossary, string[][]>();

  /** Files an entry under every inflection of each of its likely glosses in one language. */
  add(entry: number, glosses: readonly RankedGloss[], glossary: Glossary): void {
    for (const [place, { text, lemma, confidence, links }] of glosses.entries()) {
      if (place && confidence < LEAST_FILED) break;
      const own = lowerCase(text);
      for (const key of this.inflectionsIn(glossary)[lemma] ?? [own]) {
        const weight = confidence * Math.sqrt(links + 1) * (key === own ? 2 : 1);
        const entries = this.filed.get(key) ?? [];
        this.filed.set(key, entries);
        if (entries.at(-1)?.entry !== entry) entries.push({ entry, weight });
      }
    }
  }

  /** The entries under each gloss, the likeliest first. */
  finish(): Map<string, number[]> {
    return new Map(
      Array.from(this.filed, ([key, entries]) => [
        key,
        entries.sort((a, b) => b.weight - a.weight).map(({ entry }) => entry),
      ]),
    );
  }

  /** The words of each lemma. */
  private inflectionsIn(glossary: Glossary): string[][] {
    let words = this.inflections.get(glossary);
    if (words) return words;
    words = glossary.lemmas.texts.map(() => []);
    for (const [label, word] of glossary.vocabulary.words.entries()) words[glossary.lemmas.lemmaOf[label]].push(word);
    this.inflections.set(glossary, words);
    return words;
  }
}
