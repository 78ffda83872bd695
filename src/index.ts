/**
 * The library: one function for each command, and the pieces that they are made of. docs/library.md shows them in use.
 * Functions that need large packages load them at their first call, so that importing Elaka stays quick.
 */
import { lazily } from "./core/lazy.js";

// Errors, and the options that many functions share
export { DoubtError } from "./core/doubt.js";
export { ElakaError, type Place } from "./core/errors.js";
export type { ReadOptions } from "./core/read.js";
export type { Progress, RunOptions } from "./core/run.js";
export type { WriteOptions } from "./core/write.js";

// Texts
export { type PairedRow, type Pairing, pairTexts } from "./corpus/pairing.js";
export { listTiers } from "./tasks/texts/tiers.js";
export type { GlossedMorph, TranscribedWord, Role, Tier } from "./corpus/interlinear/passage.js";
export { describePairing, type PairingReport } from "./corpus/pairing-report.js";
export { readText } from "./corpus/read-text.js";
export { linesOf, onlyBooks, type Segment, type Text, withoutBooks } from "./corpus/text.js";
export { type ListOptions, readWordList, type WordPair } from "./corpus/word-list.js";
export { type ExtractOptions, extractText } from "./tasks/texts/extract.js";
export { type Edition, type Fetched, fetchResource, listFetched, searchTexts } from "./tasks/texts/fetch.js";
export { type Alphabet, createAlphabet } from "./text/alphabet.js";
export {
  createTokenizer,
  describeRules,
  learnRules,
  type Token,
  type Tokenizer,
  type TokenizerRules,
} from "./text/tokenizer.js";

// The dictionary
export type { ExportFormat } from "./exchange/formats.js";
export type { Finding, FindingKind, FindingState, MarkedVerse } from "./check/finding.js";
export type { KeyTerm } from "./check/key-terms.js";
export type { Changes } from "./review/changes.js";
export type { Change } from "./review/decision-kind.js";
export type { Decision } from "./review/decisions.js";
export { judgeEntry, judgeForm } from "./review/corrections.js";
export {
  chooseExamples,
  defineSense,
  deleteEntry,
  mergeEntries,
  mergeSenses,
  moveGlosses,
  orderSenses,
  renameEntry,
  restoreEntry,
  setWordClass,
  splitEntry,
  transferForms,
} from "./review/editing.js";
export type { Features, WordClass } from "./lexicon/categories.js";
export type { Affix, EntrySummary, Form, Gloss, Guess, Lexeme, Morph, Sense } from "./lexicon/model.js";
export type { AnalysedToken, Analysis } from "./review/analyser.js";
export type { GlossedLine, GlossedWord } from "./review/interlinear.js";
export type { Draft, DraftDoubt, DraftPhrase } from "./text/draft.js";
export type { Entry, Entry as ReviewedEntry } from "./review/entry.js";
export type { ProjectSettings } from "./lexicon/settings.js";
export type { Example, Verse } from "./lexicon/verse.js";
export type { ServeOptions, Serving } from "./server/serve.js";
export { type DecisionLog, withDecisionLog } from "./store/decision-log.js";
export { openProject, type Project } from "./store/view.js";
export { type BuildOptions, type BuildSummary, buildProject } from "./tasks/dictionary/build.js";
export {
  type CheckOptions,
  checkProject,
  type KeyTermOptions,
  listKeyTerms,
  type MarkOptions,
  markFindings,
} from "./tasks/dictionary/check.js";
export { exportFindings, type FindingsSheetOptions } from "./tasks/dictionary/findings-sheet.js";
export type { Demo, DemoOptions } from "./tasks/dictionary/demo.js";
export { type ExportedFile, type ExportOptions, exportedFile, exportProject } from "./tasks/exchange/export.js";
export { type GrammarSketch, grammar, type SketchedOrder } from "./tasks/dictionary/grammar.js";
export type { Paradigm, SketchedAffix, SketchedForm } from "./grammar/sketch.js";
export { gloss } from "./tasks/dictionary/gloss.js";
export { listSteps, type Reversal, redoStep, type StepSummary, undoStep } from "./tasks/exchange/history.js";
export type { ImportOptions, ImportSummary } from "./tasks/exchange/import.js";
export { type Answer, type LookupOptions, lookup } from "./tasks/dictionary/lookup.js";
export {
  type DraftOptions,
  type Drafts,
  draft,
  type TranslateOptions,
  translate,
} from "./tasks/dictionary/translate.js";
export type { PassageChoice } from "./corpus/passage-choice.js";
export type { TextInput } from "./tasks/dictionary/chosen-text.js";
export type { DraftedLine, TextDraft, TextDraftOptions } from "./tasks/dictionary/translate-text.js";
/** Translates a text in any format, or passages of the project's own, into the working language. USFM stays USFM. */
export const translateText = lazily(async () => (await import("./tasks/dictionary/translate-text.js")).translateText);
/** Likewise from the working language into the project's. */
export const draftText = lazily(async () => (await import("./tasks/dictionary/translate-text.js")).draftText);
/** As `gloss`, for a text in any format or passages of the project's own. */
export const glossText = lazily(async () => (await import("./tasks/dictionary/gloss-file.js")).glossText);
export type { InterlinearFormat } from "./exchange/interlinear/text.js";
export type { GlossFileOptions } from "./tasks/dictionary/gloss-file.js";
/** Glosses a file of sentences, and gives it in an interlinear format. */
export const glossFile = lazily(async () => (await import("./tasks/dictionary/gloss-file.js")).glossFile);
/** Builds a dictionary from the built-in Universal Declaration of Human Rights. */
export const demo = lazily(async () => (await import("./tasks/dictionary/demo.js")).demo);
/** Records a lexicon's glosses as accepted in a project. */
export const importLexicon = lazily(async () => (await import("./tasks/exchange/import.js")).importLexicon);
/** The accepted pairs of any file that `importLexicon` takes. */
export const readLexiconPairs = lazily(async () => (await import("./tasks/exchange/read-lexicon.js")).readLexiconPairs);
/** Serves a project's review page on the loopback address. */
export const serveProject = lazily(async () => (await import("./server/serve.js")).serveProject);

// Alignment
export type { AlignedLines, AlignedPair, PlacedLink } from "./align/aligned-lines.js";
export type { Link, WeightedLink } from "./align/alignment.js";
export type { Priors } from "./align/priors.js";
export { type Heuristic, symmetrize } from "./align/symmetrize.js";
export { type AlignFilesOptions, alignFiles } from "./tasks/alignment/align.js";
export type { AlignManyOptions, AlignManySummary } from "./tasks/batch/align-many.js";
export {
  Aligner,
  type AlignerTrainingOptions,
  type AligningOptions,
  alignSentences,
} from "./tasks/alignment/aligner.js";
export type { Sentence } from "./tasks/alignment/given-lines.js";
export type { AnnotationFormat, LabelledSpan } from "./corpus/annotated.js";
export type { ProjectedSentence, ProjectedToken } from "./grammar/annotation-projection.js";
export {
  type ProjectAnnotationsOptions,
  type ProjectedAnnotations,
  projectAnnotations,
} from "./tasks/alignment/project-annotations.js";
export { makePriors, type PriorsOptions } from "./tasks/alignment/priors.js";
export { type SymmetrizeOptions, symmetrizeFiles } from "./tasks/alignment/symmetrize.js";
export type { WorkerOptions } from "./tasks/batch/worker.js";
/** Aligns every source with every target and projects vectors, as one resumable run. */
export const alignMany = lazily(async () => (await import("./tasks/batch/align-many.js")).alignMany);
/** Does the jobs that `alignMany` puts on a queue. */
export const runWorker = lazily(async () => (await import("./tasks/batch/worker.js")).runWorker);

// Word vectors
export type { Matrix } from "./compute/matrix.js";
export { type EmbedOptions, embed } from "./tasks/vectors/embed.js";
export { type InduceOptions, induce } from "./tasks/vectors/induce.js";
export type { MapOptions } from "./tasks/vectors/map.js";
export { overlap, type TextOverlap } from "./tasks/vectors/overlap.js";
export { type ProjectOptions, project, type TextWithVectors } from "./tasks/vectors/project.js";
export type { TransferOptions } from "./tasks/vectors/transfer.js";
export { type ReadVectorsOptions, readVectors, writeVectors } from "./vectors/files.js";
export type { InducedEntry, InducedGloss } from "./vectors/induction.js";
export type { VectorTable } from "./vectors/table.js";
export type { MappingMethod, ProjectionMethod, Retrieval, TransferMethod } from "./vectors/methods.js";
export { WordVectors } from "./vectors/word-vectors.js";
/** Maps one language's vectors into the space of another's, guided by a word list. */
export const map = lazily(async () => (await import("./tasks/vectors/map.js")).map);
/** Makes vectors for a language with no word list, from a sister language that has one. */
export const transfer = lazily(async () => (await import("./tasks/vectors/transfer.js")).transfer);

// Neural models
export type { Relative } from "./neural/languages/space.js";
export type { TrainingReport } from "./neural/training-folder.js";
export type { LanguageTreeOptions, SampleLanguageOptions } from "./tasks/neural/compare-languages.js";
export type { Trial } from "./tasks/neural/trial.js";
export type { TuneOptions, TuningReport } from "./tasks/neural/tune-translator.js";
export type { NeuralTranslateOptions } from "./tasks/neural/translate.js";
export type { AddLanguagesOptions, LanguageScores, TrainLanguagesOptions } from "./tasks/neural/train-languages.js";
export type { TrainTranslatorOptions } from "./tasks/neural/train-translator.js";
/** Trains a many-to-one translator over frozen multilingual vectors. */
export const trainTranslator = lazily(async () => (await import("./tasks/neural/train-translator.js")).trainTranslator);
/** Fine-tunes a translator on a project's own verses, and keeps it in the project. */
export const tuneTranslator = lazily(async () => (await import("./tasks/neural/tune-translator.js")).tuneTranslator);
/** Translates lines with a trained model and the vectors of their language. */
export const neuralTranslate = lazily(async () => (await import("./tasks/neural/translate.js")).neuralTranslate);
/** Trains a character model that learns a vector for each language. */
export const trainLanguages = lazily(async () => (await import("./tasks/neural/train-languages.js")).trainLanguages);
/** Fits new languages' vectors with the model frozen. */
export const addLanguages = lazily(async () => (await import("./tasks/neural/train-languages.js")).addLanguages);
/** A model's language vectors. */
export const languageVectors = lazily(
  async () => (await import("./tasks/neural/compare-languages.js")).languageVectors,
);
/** A language's closest relatives. */
export const nearLanguages = lazily(async () => (await import("./tasks/neural/compare-languages.js")).nearLanguages);
/** Clusters a model's languages into a tree. */
export const languageTree = lazily(async () => (await import("./tasks/neural/compare-languages.js")).languageTree);
/** Generates text in a language, or in a blend of two. */
export const sampleLanguage = lazily(async () => (await import("./tasks/neural/compare-languages.js")).sampleLanguage);

// Scores
export type { AlignmentScore } from "./score/alignment.js";
export type { Estimate } from "./score/bootstrap.js";
export type { DictionaryScores } from "./score/dictionary.js";
export type { ComparedScores, EstimatedScores, TranslationScores } from "./score/translation.js";
export { type ScoreAlignmentOptions, scoreAlignment } from "./tasks/score/score-alignment.js";
export { type ScoreDictionaryOptions, scoreDictionary } from "./tasks/score/score-dictionary.js";
export { type ScoreTranslationOptions, scoreTranslation } from "./tasks/score/score-translation.js";
