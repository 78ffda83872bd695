/** Reads results of version 1, in which a form had one entry and an entry a plain list of glosses. */
import type { Gloss } from "../lexicon/model.js";
import type { ProjectInputs, ProjectSettings, TextRecord } from "../lexicon/settings.js";
import type { StoredTranslation } from "../lexicon/verse.js";
import { decodeGlosses, decodeLinks } from "./cells.js";
import type { ResultsFile } from "./results-file.js";
import type { StoredVectors } from "./schema.js";

export interface Version1Form {
  word: string;
  count: number;
  glosses: Gloss[];
}

export interface Version1Entry {
  headword: string;
  /** How it is written if it is a name, and else empty. */
  name: string;
  glosses: Gloss[];
  /** Commonest first. */
  forms: Version1Form[];
  related: string[];
}

export interface Version1 {
  settings: ProjectSettings;
  entries: Version1Entry[];
  passages: { label: string; text: string }[];
  translations: StoredTranslation[];
  vectors?: StoredVectors;
}

/** A project had one text, and each reference was one file. */
function settingsOf(file: ResultsFile): ProjectSettings {
  const stored = file.record<ProjectSettings & { inputs: ProjectInputs & { text: string } }>("settings");
  const { text: path, ...inputs } = stored.inputs;
  const withFile = <One extends TextRecord>(record: One, at: string | undefined): One => {
    const { name, credit, licence } = record;
    return { ...record, files: [{ name, path: at ?? inputs.related ?? "", credit, licence }] };
  };
  const { name, verses, versification } = stored.text;
  return {
    ...stored,
    inputs: { ...inputs, texts: [path] },
    text: withFile(stored.text, path),
    texts: [{ name, first: 0, count: verses, hasVerses: versification !== undefined, isCited: false }],
    references: stored.references.map((reference, index) => withFile(reference, inputs.reference[index])),
  };
}

/** All but the model for unseen forms, which only that version's learners could use. */
export function readVersion1(file: ResultsFile): Version1 {
  const settings = settingsOf(file);
  const glossesIn = (cell: string): Gloss[] => decodeGlosses(JSON.parse(cell), settings.glossLanguages);
  const entries = file
    .rows<string[]>("SELECT headword, name, glosses, related FROM entries ORDER BY id")
    .map(([headword, name, glosses, related]): Version1Entry => {
      return { headword, name, glosses: glossesIn(glosses), forms: [], related: JSON.parse(related) };
    });
  const forms = file.rows<[number, string, number, string]>(
    "SELECT entry, word, count, glosses FROM forms ORDER BY rowid",
  );
  for (const [entry, word, count, glosses] of forms)
    entries[entry].forms.push({ word, count, glosses: glossesIn(glosses) });
  return {
    settings,
    entries,
    passages: file
      .rows<string[]>("SELECT label, text FROM verses ORDER BY line")
      .map(([label, text]) => ({ label, text })),
    translations: file
      .rows<[number, number, string, Buffer]>("SELECT line, reference, text, links FROM translations")
      .map(([line, reference, text, links]) => ({ line, reference, text, links: decodeLinks(links) })),
    vectors: file.record<StoredVectors | null>("vectors") ?? undefined,
  };
}
