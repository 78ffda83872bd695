/** Vectors for a project's language in a translator's space, projected from the model's own through the project's links. */
import type { Alignment } from "../../align/alignment.js";
import { addScaled, rowOf } from "../../compute/matrix.js";
import { ElakaError } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import { classOfLine } from "../../neural/translator/corpus.js";
import { languageOf, type SourceLanguage } from "../../neural/translator/source-lines.js";
import type { Translator } from "../../neural/translator/translator.js";
import type { Project } from "../../store/view.js";
import { type IndexedText, indexLines, lineCount, lineOf } from "../../text/indexed.js";
import type { ProjectionSource } from "../../vectors/projection/evidence.js";
import { projectVectors } from "../../vectors/projection/project.js";
import { WordVectors } from "../../vectors/word-vectors.js";

/** A project's text and its reference in the model's target language. */
export interface Bitext extends ProjectionSource {
  project: Project;
  reference: number;
}

/** A reference is in the model's target language if the model knows this share of its running words. */
const LEAST_KNOWN = 0.7;

function targetVectors({ vocabulary, orthography }: Translator): WordVectors {
  const table = { words: vocabulary.forms.map(({ word }) => word), matrix: vocabulary.vectors };
  return new WordVectors(table, { tokenizer: orthography.rules, subwords: false });
}

export function bitextFor(project: Project, translator: Translator): Bitext {
  const vectors = targetVectors(translator);
  for (const reference of project.settings.references.keys()) {
    const { source: text, target: translation, alignment } = project.results.parallel(reference);
    const isKnown = translation.words.map((word) => vectors.rowOf(word) !== undefined);
    const known = translation.tokens.filter((id) => isKnown[id]).length;
    if (known >= LEAST_KNOWN * translation.tokens.length) {
      return { project, reference, text, translation, alignment, vectors };
    }
  }
  throw new ElakaError(
    "none of this project's references is in the language that the model writes. Build it again with one that is. " +
      "A draft word by word, with `translate --no-model`, needs no model.",
    { file: project.folder },
  );
}

/** The same bitext with only some of its lines. */
export function keepingLines(bitext: Bitext, keeps: (line: number) => boolean): Bitext {
  const lines = [...Array(lineCount(bitext.text)).keys()].filter(keeps);
  const part = (text: IndexedText): IndexedText =>
    indexLines(lines.map((line) => Array.from(lineOf(text, line), (id) => text.words[id])));
  const { starts, source, target, posterior } = bitext.alignment;
  const links: number[] = [];
  const ends = lines.map((line) => {
    for (let link = starts[line]; link < starts[line + 1]; link++) links.push(link);
    return links.length;
  });
  const alignment: Alignment = {
    starts: Int32Array.from([0, ...ends]),
    source: Uint16Array.from(links, (link) => source[link]),
    target: Uint16Array.from(links, (link) => target[link]),
    posterior: Float32Array.from(links, (link) => posterior[link]),
  };
  return { ...bitext, text: part(bitext.text), translation: part(bitext.translation), alignment };
}

/** The meaning of the gloss that a person accepted for a word, if there is one. */
function acceptedVector(project: Project, vectors: WordVectors, word: string): Float32Array | undefined {
  const glosses = project.entry(word)?.forms.find((form) => form.word === word)?.glosses;
  const accepted = glosses?.find(({ status }) => status === "accepted")?.text ?? "";
  const rows = vectors.tokenizer.words(accepted).flatMap((part) => vectors.rowOf(part) ?? []);
  if (!rows.length) return undefined;
  const vector = new Float32Array(vectors.dimension);
  // Rows are in order of frequency, and the rarer words of a phrase carry its meaning.
  for (const row of rows) addScaled(vector, rowOf(vectors.matrix, row), Math.sqrt(row));
  return vector;
}

/** The project's words as the bitext shows them. */
export function projectedVectors(bitext: Bitext, options: RunOptions): WordVectors {
  return projectVectors(bitext.text, [bitext], { ...options, tokenizer: bitext.project.tokenizer.rules });
}

/** The language of these projected `vectors`, with the user's accepted glosses over them. */
export function projectLanguage(project: Project, translator: Translator, vectors: WordVectors): SourceLanguage {
  const [language, target] = [languageOf(vectors), targetVectors(translator)];
  const lookup: SourceLanguage["lookup"] = (word) => {
    const vector = acceptedVector(project, target, word);
    return vector ? { vector, guessed: false } : language.lookup(word);
  };
  return { ...language, lookup };
}

/** Each verse's translation in the bitext's reference. It is empty where that lacks the verse. */
export function pairsOf({ project, reference }: Bitext): [text: string, translation: string][] {
  return project.results
    .verses()
    .map(({ text, translations }) => [text, translations.find((one) => one.reference === reference)?.text ?? ""]);
}

/** The `classOfLine` of the verses to hold out: the model's own if the project has any such, and else the first verse's. */
export function heldOutClassOf(pairs: readonly [string, string][], { heldOutClass }: Translator): number {
  const classes = pairs.flatMap(([, translation]) => (translation ? classOfLine(translation) : []));
  return classes.find((one) => one === heldOutClass) ?? classes[0];
}
