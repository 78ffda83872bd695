/** A project as the checks take it. */
import type { CheckedText } from "../../check/evidence.js";
import { ElakaError } from "../../core/errors.js";
import type { Lexeme } from "../../lexicon/model.js";
import type { Verse } from "../../lexicon/verse.js";
import type { Project } from "../../store/view.js";

/** The indices of the reference with this name or, with no name, of all of them. */
export function referencesNamed({ settings, folder }: Project, name: string | undefined): number[] {
  const names = settings.references.map((reference) => reference.name);
  if (!names.length) {
    throw new ElakaError("this project has no reference to check the text against. Build it again with --reference.", {
      file: folder,
    });
  }
  if (name === undefined) return [...names.keys()];
  if (names.includes(name)) return [names.indexOf(name)];
  throw new ElakaError(`this project has no reference "${name}". Choose from ${names.join(", ")}.`, { file: folder });
}

/** Of homographs, the commonest stands for the spelling. */
function entriesByForm(project: Project): Map<string, Lexeme> {
  const [entries, counts] = [new Map<string, Lexeme>(), new Map<string, number>()];
  for (const entry of project.entries()) {
    for (const { word, count } of entry.forms) {
      if (count < (counts.get(word) ?? 0)) continue;
      entries.set(word, entry);
      counts.set(word, count);
    }
  }
  return entries;
}

/** Gives the verse of a line, which it reads once. */
export function verseReader({ results }: Project): (line: number) => Verse {
  const verses = new Map<number, Verse>();
  return (line) => {
    const verse = verses.get(line) ?? results.verses(line, 1)[0];
    verses.set(line, verse);
    return verse;
  };
}

/** The text beside each of `references`. */
export function checkedTexts(
  project: Project,
  references: readonly number[],
  verseAt = verseReader(project),
): CheckedText[] {
  const { results, lemmas } = project;
  const entries = entriesByForm(project);
  return references.map((reference) => {
    const { language } = project.settings.references[reference];
    return {
      ...results.parallel(reference),
      entries,
      lemmaOf: (word) => lemmas.lemmaOf(word, language),
      acceptedLemmasOf: (word) =>
        (entries.get(word)?.glosses ?? [])
          .filter((gloss) => gloss.status === "accepted" && gloss.language === language)
          .flatMap((gloss) => lemmas.keysOf(gloss).map((key) => key.slice(language.length + 1))),
      labelOf: (line) => verseAt(line).label,
      written: (side, line) =>
        side ? verseAt(line).translations.find((one) => one.reference === reference) : verseAt(line),
    };
  });
}
