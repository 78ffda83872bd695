/** What a build takes from the project of a sister language. */
import { RowBuilder, type SparseRows, Tally } from "../compute/sparse.js";
import type { RunOptions } from "../core/run.js";
import { groupSegments } from "../corpus/groups.js";
import type { Segment, Text } from "../corpus/text.js";
import { alignSides } from "../lexicon/align-sides.js";
import type { Entry } from "../lexicon/entry.js";
import type { Hint } from "../lexicon/hints.js";
import type { ProjectSettings, TextRecord } from "../lexicon/settings.js";
import { type Side, sideOf } from "../lexicon/side.js";
import { glossesByForm, sisterHints } from "../lexicon/sister.js";
import { parseReference } from "../scripture/reference.js";
import { standardVersification, VERSIFICATION_NAMES } from "../scripture/versification.js";
import { openProject } from "../store/view.js";

export interface Sister {
  settings: ProjectSettings;
  /** With the decisions of its own users over them. */
  entries: Entry[];
  text: Text;
  references: Text[];
}

/** The project in `folder`, with its texts as they were stored. */
export function readSister(folder: string): Sister {
  const project = openProject(folder);
  try {
    const { settings } = project;
    const verses = project.results.verses();
    const name = VERSIFICATION_NAMES.find((standard) => standard === settings.text.versification) ?? "English";
    const textOf = (
      { name: textName, language, credit, licence }: TextRecord,
      passages: (string | undefined)[],
    ): Text => {
      const segments = verses.flatMap(({ label }, line): Segment[] => {
        const range = parseReference(label) ?? { first: Number(label), last: Number(label) };
        return passages[line] ? [{ label, first: range.first, last: range.last, text: passages[line] }] : [];
      });
      const { lineCount } = settings.text;
      const versification = lineCount === undefined ? standardVersification(name) : undefined;
      return { name: textName, path: folder, language, credit, licence, segments, lineCount, versification };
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
  } finally {
    project.close();
  }
}

/** Whether two texts have passages in common. */
export function areParallel(text: Text, other: Text): boolean {
  if (text.lineCount !== other.lineCount) return false;
  const [ours, theirs] = groupSegments([text, other]).of;
  const groups = new Set(ours);
  return theirs.some((group) => groups.has(group));
}

function counterparts(own: Side, sister: Side | undefined, vocabulary: string[], options: RunOptions): SparseRows {
  const ids = new Map(vocabulary.map((word, id) => [word, id]));
  const linked = own.text.words.map((): [number, number][] => []);
  if (sister) {
    const alignment = alignSides(own, sister, {}, options);
    for (let line = 0; line < own.lines.length; line++) {
      for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
        const id = ids.get(sister.text.words[sister.text.tokens[sister.text.starts[line] + alignment.target[link]]]);
        if (id !== undefined)
          linked[own.text.tokens[own.text.starts[line] + alignment.source[link]]].push([id, alignment.posterior[link]]);
      }
    }
  }
  const rows = new RowBuilder();
  const tally = new Tally(vocabulary.length);
  for (const [id, word] of own.text.words.entries()) {
    for (const [other, posterior] of linked[id]) tally.add(other, posterior);
    if (ids.has(word)) tally.add(ids.get(word) ?? 0, 1);
    rows.addLargest(tally, 5, 1 / (Math.max(tally.total, own.text.counts[id] / 2) + 0.3));
  }
  return rows.finish();
}

/** Glosses in `language` for the words of `own`. `passages` are the sister's, line for line, if the two are parallel. */
export function hintsFromSister(
  own: Side,
  sister: Sister,
  passages: string[] | undefined,
  language: string,
  options: RunOptions,
): Hint[] {
  const glosses = glossesByForm(sister.entries, language);
  const side = passages && sideOf(passages, sister.settings.text.rules);
  return sisterHints(own.text.words, counterparts(own, side, [...glosses.keys()], options), [...glosses.values()]);
}
