/** What a build takes from the project of a sister language. */

import { ElakaError } from "../../../core/errors.js";
import type { RunOptions } from "../../../core/run.js";
import type { Segment, Text } from "../../../corpus/text.js";
import type { Hint } from "../../../glossing/hints.js";
import { sisterGlosses, sisterHints } from "../../../glossing/sister.js";
import { matchingTag } from "../../../lexicon/language-tags.js";
import type { Lexeme } from "../../../lexicon/model.js";
import type { ProjectSettings, TextRecord } from "../../../lexicon/settings.js";
import { ownLabel } from "../../../lexicon/verse.js";
import { fitVersification } from "../../../scripture/fit.js";
import { parseReference } from "../../../scripture/reference.js";
import type { VerseRange } from "../../../scripture/verse.js";
import { VERSIFICATION_NAMES } from "../../../scripture/versification.js";
import { withProject } from "../../../store/view.js";
import { type Side, sideOf } from "../../../text/side.js";
import { findCognates } from "../../../vectors/transfer/cognates.js";
import { transferProfiles } from "../../../vectors/transfer/profiles.js";
import { alignSides } from "./align-sides.js";

export interface Sister {
  settings: ProjectSettings;
  /** With the decisions of its own users over them. */
  entries: Lexeme[];
  text: Text;
  references: Text[];
}

/** The name of a project's numbering starts with a standard's. Books that follow another are found again. */
function versificationOf({ versification: name, ownMoves }: TextRecord, verses: VerseRange[]): Text["versification"] {
  if (name === undefined) return undefined;
  const standard = VERSIFICATION_NAMES.find((start) => name.startsWith(start));
  const custom = ownMoves && { lengths: new Map(), moves: new Map(ownMoves) };
  return fitVersification(verses, { standard, isFixed: name === standard, custom }).versification;
}

/** The project in `folder`, with its scripture, or else its first text, as it was stored. */
export function readSister(folder: string): Sister {
  return withProject(folder, (project) => {
    const { settings } = project;
    const scripture = settings.texts.filter(({ hasVerses, isCited }) => hasVerses && !isCited);
    const verses = (scripture.length ? scripture : settings.texts.slice(0, 1)).flatMap((text) =>
      project.results.verses(text.first, text.count).map((verse) => ({ ...verse, label: ownLabel(text, verse.label) })),
    );
    const ranges = verses.map(({ label }, place) => {
      const line = /^\d+$/.test(label) ? Number(label) : place + 1;
      return (scripture.length && parseReference(label)) || { first: line, last: line };
    });
    const { lineCount } = settings.text;
    const versification = versificationOf(settings.text, ranges);
    const textOf = ({ name, language, credit, licence }: TextRecord, passages: (string | undefined)[]): Text => {
      const segments = ranges.flatMap(({ first, last }, line): Segment[] =>
        passages[line] ? [{ label: verses[line].label, first, last, text: passages[line] }] : [],
      );
      return { name, path: folder, language, credit, licence, segments, lineCount, versification };
    };
    return {
      settings,
      entries: project.entries(),
      text: textOf(
        settings.text,
        verses.map(({ text }) => text),
      ),
      references: settings.references.map((record, index) =>
        textOf(
          record,
          verses.map(({ translations }) => translations.find(({ reference }) => reference === index)?.text),
        ),
      ),
    };
  });
}

/** Glosses in `language` for the words of `own`. `passages` are the sister's, line for line, if the two are parallel. */
export function hintsFromSister(
  own: Side,
  sister: Sister,
  passages: string[] | undefined,
  language: string,
  options: RunOptions,
): Hint[] {
  const { glossLanguages } = sister.settings;
  const { words, glosses, profiles } = sisterGlosses(sister.entries, matchingTag(language, glossLanguages) ?? "");
  if (!glosses.length) {
    const cause = `this project, glossed in ${glossLanguages.join(" and ")}, has no glosses of its own in ${language}.`;
    throw new ElakaError(`${cause} Build it with a reference or a word list in ${language}.`, {
      file: sister.text.path,
    });
  }
  const side = passages && sideOf(passages, sister.settings.text.rules);
  const parallel = side && { text: own.text, translation: side.text, alignment: alignSides(own, side, {}, options) };
  const cognates = findCognates(own.text.words, words, parallel);
  const carried = transferProfiles(cognates, { words, profiles, labelCount: glosses.length }, options);
  return sisterHints(own.text.words, carried, glosses);
}
