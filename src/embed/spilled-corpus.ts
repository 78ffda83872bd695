/** A corpus of any size. What does not fit in one batch waits in a temporary file, so the text is split only once. */
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explained } from "../core/errors.js";
import { type Corpus, CorpusEncoder } from "./corpus.js";

const BATCH_TOKENS = 1 << 22;

class SpillFile {
  private readonly folder = mkdtempSync(join(tmpdir(), "elaka-"));
  private readonly file = openSync(join(this.folder, "tokens"), "w+");
  private readonly lengths: number[] = [];

  add(batch: Int32Array): void {
    try {
      writeFileSync(this.file, batch);
    } catch (error) {
      throw explained(error, this.folder);
    }
    this.lengths.push(batch.length);
  }

  *batches(): Generator<Int32Array> {
    let position = 0;
    for (const length of this.lengths) {
      const batch = new Int32Array(length);
      position += readSync(this.file, batch, 0, batch.byteLength, position);
      yield batch;
    }
  }

  remove(): void {
    closeSync(this.file);
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Gives `use` the corpus of `lines`, which arrive some at a time, and removes any temporary file after it. */
export async function withCorpus<Result>(
  lines: AsyncIterable<Iterable<readonly string[]>>,
  use: (corpus: Corpus) => Result,
  batchTokens = BATCH_TOKENS,
): Promise<Result> {
  const encoder = new CorpusEncoder();
  let spilled: SpillFile | undefined;
  try {
    for await (const some of lines) {
      for (const line of some) {
        encoder.addLine(line);
        if (encoder.length < batchTokens) continue;
        spilled ??= new SpillFile();
        spilled.add(encoder.takeBatch());
      }
    }
    const last = encoder.takeBatch();
    function* batches(): Generator<Int32Array> {
      yield* spilled?.batches() ?? [];
      yield last;
    }
    return use({ words: encoder.words, counts: encoder.counts, batches });
  } finally {
    spilled?.remove();
  }
}
