/** Word alignment of two texts with as many lines: what the rest of Elaka calls. */
import { offHeap, withHeap } from "../compute/heap.js";
import { type RunOptions, threadsOf } from "../core/run.js";
import type { IndexedText } from "../text/indexed.js";
import type { Bridge, FinalAlignment } from "./alignment.js";
import { lettersOfWords } from "./letters.js";
import type { AlignmentModel } from "./model.js";
import { stemsOf } from "./stems.js";
import { type TrainingOptions, train } from "./train.js";
import { traitFinder } from "./vocabulary.js";
import { Workspace } from "./workspace.js";

export interface AlignOptions extends TrainingOptions {
  /** Further translations of the same lines, which vote on each link. A line that one lacks is empty. */
  bridges?: IndexedText[];
  /** Also links words such as "of" and "will" to what their heads are linked to, as people do. */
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

/** The links of a workspace whose passes are done, with the votes of any bridges, and attached if that is asked for. */
function finalLinks(workspace: Workspace, bridges: Bridge[], attach = false): FinalAlignment {
  if (bridges.length) workspace.bridge(bridges);
  const unattached = workspace.results();
  if (!attach) return unattached;
  workspace.attach();
  return { ...workspace.results(), unattached };
}

export function align(source: IndexedText, target: IndexedText, given: AlignOptions = {}): FinalAlignment {
  const options = sharingStems(source, target, given);
  const bridges = alignBridges(source, target, options);
  return withHeap(() => finalLinks(train(source, target, options, false).workspace, bridges, options.attach));
}

/** Like `align`, and keeps the model. */
export function trainModel(
  source: IndexedText,
  target: IndexedText,
  given: AlignOptions = {},
): { model: AlignmentModel; alignment: FinalAlignment } {
  const options = sharingStems(source, target, given);
  const bridges = alignBridges(source, target, options);
  return withHeap(() => {
    const { model, workspace } = train(source, target, options, true);
    return { model: offHeap(model), alignment: finalLinks(workspace, bridges, options.attach) };
  });
}

export type ApplyOptions = Pick<AlignOptions, "attach"> & Pick<RunOptions, "threads">;

/** A function that aligns new lines with a trained model. A line's links do not depend on the other lines. */
export function modelAligner(
  model: AlignmentModel,
): (source: IndexedText, target: IndexedText, options?: ApplyOptions) => FinalAlignment {
  const finders = [traitFinder(model.source.vocabulary), traitFinder(model.target.vocabulary)];
  return (sourceText, targetText, options = {}) => {
    const [source, target] = [sourceText, targetText].map((text, side) => {
      const letters = lettersOfWords(text.words);
      return { text, letters, traits: finders[side](text.words, letters) };
    });
    return withHeap(() => {
      const workspace = new Workspace(model, source, target, threadsOf(options));
      workspace.spell();
      workspace.alignLines(model.pass, true);
      return finalLinks(workspace, [], options.attach);
    });
  };
}
