/** A corpus of any size. What does not fit in one batch waits in a temporary file, so the text is split only once. */
import { ScratchFile } from "../../core/scratch-file.js";
import { type Corpus, CorpusEncoder } from "./corpus.js";

const BATCH_TOKENS = 1 << 22;

/** Gives `use` the corpus of `lines`, which arrive some at a time, and removes any temporary file after it. */
export async function withCorpus<Result>(
  lines: AsyncIterable<Iterable<readonly string[]>>,
  use: (corpus: Corpus) => Result,
  batchTokens = BATCH_TOKENS,
): Promise<Result> {
  const encoder = new CorpusEncoder();
  let spilled: ScratchFile | undefined;
  try {
    for await (const some of lines) {
      for (const line of some) {
        encoder.addLine(line);
        if (encoder.length < batchTokens) continue;
        spilled ??= new ScratchFile();
        spilled.add(encoder.takeBatch());
      }
    }
    const last = encoder.takeBatch();
    function* batches(): Generator<Int32Array> {
      for (let block = 0; spilled && block < spilled.blocks; block++) yield spilled.read(block);
      yield last;
    }
    return use({ words: encoder.words, counts: encoder.counts, batches });
  } finally {
    spilled?.close();
  }
}
