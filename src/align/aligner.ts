/** Word alignment of two texts with as many lines: what the rest of Elaka calls. */
import { offHeap, withHeap } from "../compute/heap.js";
import { type RunOptions, threadsOf } from "../core/run.js";
import type { IndexedText } from "../text/indexed.js";
import type { Alignment, Directions } from "./alignment.js";
import { type AttachingSide, attachFunctionWords } from "./attach.js";
import { type Bridge, withBridges } from "./bridge.js";
import { lettersOfWords } from "./letters.js";
import type { AlignmentModel } from "./model.js";
import { stemsOf } from "./stems.js";
import { type TrainingOptions, train } from "./train.js";
import { traitFinder, type WordTraits } from "./vocabulary.js";
import { Workspace } from "./workspace.js";

export interface AlignOptions extends TrainingOptions {
  /** Further translations of the same lines, which vote on each link. A line that one lacks is empty. */
  bridges?: IndexedText[];
  /** Also links words such as "of" and "will" to what their heads are linked to, as people do. See attach.ts. */
  attach?: boolean;
}

/** With bridges each side is aligned several times, so its stems are learned beforehand. */
function sharingStems(source: IndexedText, target: IndexedText, options: AlignOptions): AlignOptions {
  if (!options.bridges?.length) return options;
  const { sourceStems = stemsOf(source.words), targetStems = stemsOf(target.words) } = options;
  return { ...options, sourceStems, targetStems };
}

function alignBridges(source: IndexedText, target: IndexedText, options: AlignOptions): Bridge[] {
  const { bridges = [], threads, seed, signal, onProgress } = options;
  const stems = [options.sourceStems, options.targetStems];
  return bridges.map((bridge, index) => {
    const sourceStems = stemsOf(bridge.words);
    const [toSource, toTarget] = [source, target].map((side, half) =>
      align(bridge, side, {
        threads,
        seed,
        signal,
        sourceStems,
        targetStems: stems[half],
        onProgress: ({ fraction }) =>
          onProgress?.({ step: "Aligning bridges", fraction: (2 * index + half + fraction) / (2 * bridges.length) }),
      }),
    );
    return { toSource, toTarget };
  });
}

function attached(alignment: Alignment, model: AlignmentModel, texts: IndexedText[], traits: WordTraits[]): Alignment {
  const ratio = model.source.vocabulary.tokenCount / model.target.vocabulary.tokenCount;
  const [source, target] = [ratio, 1 / ratio].map(
    (wordiness, side): AttachingSide => ({ ...traits[side], text: texts[side], wordiness }),
  );
  return attachFunctionWords(alignment, source, target);
}

function refined(
  direct: Alignment & Directions,
  model: AlignmentModel,
  source: IndexedText,
  target: IndexedText,
  options: AlignOptions,
): Alignment & Directions {
  const voted = options.bridges?.length
    ? withBridges(direct, alignBridges(source, target, options), source, target)
    : direct;
  const traits = [model.source.vocabulary, model.target.vocabulary];
  return { ...direct, ...(options.attach ? attached(voted, model, [source, target], traits) : voted) };
}

export function align(source: IndexedText, target: IndexedText, given: AlignOptions = {}): Alignment & Directions {
  const options = sharingStems(source, target, given);
  const { model, alignment } = withHeap(() => train(source, target, options, false));
  // Only the model's vocabularies are read from here on, and they are not on the heap.
  return refined(alignment, model, source, target, options);
}

/** Like `align`, and keeps the model. */
export function trainModel(
  source: IndexedText,
  target: IndexedText,
  given: AlignOptions = {},
): { model: AlignmentModel; alignment: Alignment & Directions } {
  const options = sharingStems(source, target, given);
  const { model, alignment } = withHeap(() => offHeap(train(source, target, options, true)));
  return { model, alignment: refined(alignment, model, source, target, options) };
}

export type ApplyOptions = Pick<AlignOptions, "attach"> & Pick<RunOptions, "threads">;

/** A function that aligns new lines with a trained model. A line's links do not depend on the other lines. */
export function modelAligner(
  model: AlignmentModel,
): (source: IndexedText, target: IndexedText, options?: ApplyOptions) => Alignment & Directions {
  const finders = [traitFinder(model.source.vocabulary), traitFinder(model.target.vocabulary)];
  return (sourceText, targetText, options = {}) => {
    const [source, target] = [sourceText, targetText].map((text, side) => {
      const letters = lettersOfWords(text.words);
      return { text, letters, traits: finders[side](text.words, letters) };
    });
    const direct = withHeap(() => {
      const workspace = new Workspace(model, source, target, threadsOf(options));
      workspace.spell();
      workspace.alignLines(model.pass, true);
      return workspace.results();
    });
    if (!options.attach) return direct;
    return { ...direct, ...attached(direct, model, [sourceText, targetText], [source.traits, target.traits]) };
  };
}
