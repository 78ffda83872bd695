/** The passages that an exported sense is shown with. They are read as each entry is written, and not kept. */
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Gloss } from "../lexicon/model.js";
import { type Example, exampleOf, placeFinder, type Verse } from "../lexicon/verse.js";
import type { Article, ArticleSense } from "./articles.js";

export class Examples {
  constructor(private readonly lexicon: Lexicon & { verse(line: number): Verse | undefined }) {}

  /** The lines that a person chose for a sense. Those chosen for the whole entry go with its first. */
  chosen({ entry, senses }: Article, sense: ArticleSense): number[] {
    const owners = sense.id === senses.at(0)?.id ? [sense, entry] : [sense];
    return [...new Set(owners.flatMap(({ examples, hasChosenExamples }) => (hasChosenExamples ? examples : [])))];
  }

  /** The chosen passages, or else one in which the word is linked to one of the sense's glosses, if possible an accepted one. */
  of(article: Article, sense: ArticleSense): Example[] {
    const chosen = this.chosen(article, sense);
    if (chosen.length) return chosen.flatMap((line) => this.at(line, article) ?? []);
    const accepted = sense.glosses.filter(({ status }) => status === "accepted");
    let second: Example | undefined;
    for (const line of new Set([...sense.examples, ...article.entry.examples])) {
      const example = this.at(line, article);
      if (!example || !this.shows(example, sense.glosses)) continue;
      if (!accepted.length || this.shows(example, accepted)) return [example];
      second ??= example;
    }
    return second ? [second] : [];
  }

  /** The best passage for the word, whatever it means there. */
  ofWord(article: Article): Example | undefined {
    const line = article.entry.examples.at(0);
    return line === undefined ? undefined : this.at(line, article);
  }

  /** Whether an example in an imported record is a passage of the project, and not a person's own sentence. */
  isPassage(label: string, text: string): boolean {
    return this.lexicon.lineOf({ line: 0, label, text }) !== undefined;
  }

  private at(line: number, { entry }: Article): Example | undefined {
    const verse = this.lexicon.verse(line);
    return verse && exampleOf(verse, placeFinder(entry.forms)(verse));
  }

  private shows({ translation }: Example, glosses: readonly Gloss[]): boolean {
    const linked = translation?.marks.map((span) => translation.text.slice(...span)).join(" ");
    const { lemmas } = this.lexicon;
    return linked !== undefined && glosses.some(({ text, language }) => lemmas.mentions(linked, text, language));
  }
}
