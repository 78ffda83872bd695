/** Aligns one source with one target. */
import { gzipSync } from "node:zlib";
import { align } from "../../align/aligner.js";
import { type Alignment, LINK_THRESHOLD, type Link, LONGEST_SENTENCE, linksOf } from "../../align/alignment.js";
import { formatLinks } from "../../align/pharaoh.js";
import type { RunFolder } from "./folder.js";
import { type PairJob, placeOf } from "./jobs.js";
import { type PairedSide, type PreparedText, pairPrepared } from "./prepared.js";

/** Posteriors that are rounded to this many steps pack into half the room. */
const POSTERIOR_STEPS = 256;

/** The final links of a line in Pharaoh's form, source first. `alignment` runs from the target to the source. */
function formatLine(alignment: Alignment, line: number): string {
  const links = linksOf(alignment, line).map(({ source, target }): Link => [target, source]);
  return formatLinks(links.sort((a, b) => a[0] - b[0] || a[1] - b[1]));
}

/** The share of the words on both sides that have a final link. */
function linkedShare({ starts, source, target, posterior }: Alignment, own: PairedSide, other: PairedSide): number {
  const [ownLinked, otherLinked] = [own, other].map(({ text }) => new Uint8Array(text.tokens.length));
  let linked = 0;
  for (let line = 0; line < own.segments.length; line++) {
    for (let link = starts[line]; link < starts[line + 1]; link++) {
      if (posterior[link] < LINK_THRESHOLD) continue;
      const [here, there] = [own.text.starts[line] + source[link], other.text.starts[line] + target[link]];
      linked += 2 - ownLinked[here] - otherLinked[there];
      ownLinked[here] = otherLinked[there] = 1;
    }
  }
  return linked / Math.max(1, ownLinked.length + otherLinked.length);
}

function labelOf({ labels }: PreparedText, segments: Int32Array): string {
  return segments.length === 1 ? labels[segments[0]] : Array.from(segments, (segment) => labels[segment]).join("+");
}

export function performPair(job: PairJob, folder: RunFolder): void {
  const [source, target] = [job.source, job.target].map(({ name, id }) =>
    folder.kept<PreparedText>(`texts/${name}`, id),
  );
  const sides = pairPrepared(source, target);
  const stems = { sourceStems: target.stems, targetStems: source.stems };
  // A pair on each core gives more pairs an hour than all cores on one pair.
  const alignment = align(sides.target.text, sides.source.text, { ...stems, threads: 1, seed: job.seed });
  const lines = sides.target.segments.map(
    (segments, line) =>
      `${labelOf(source, sides.source.segments[line])}\t${labelOf(target, segments)}\t${formatLine(alignment, line)}\n`,
  );
  const files = [folder.write(`${placeOf(job)}.tsv.gz`, gzipSync(lines.join(""), { level: 1 }))];
  if (job.projects) {
    const { starts } = alignment;
    const posterior = alignment.posterior.map((exact) => Math.round(exact * POSTERIOR_STEPS) / POSTERIOR_STEPS);
    files.push(folder.keep(job, { starts, source: alignment.source, target: alignment.target, posterior }));
  }
  const long = sides.target.segments.filter((_, line) =>
    [sides.source, sides.target].some(({ text }) => text.starts[line + 1] - text.starts[line] > LONGEST_SENTENCE),
  );
  const notices = long.map(
    (segments) =>
      `${source.name} with ${target.name}: ${labelOf(target, segments)} has over ${LONGEST_SENTENCE} words, so it has no links.`,
  );
  folder.finish(job, { files, score: linkedShare(alignment, sides.target, sides.source), notices });
}
