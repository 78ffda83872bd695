/** Picks each source's vectors once, and projects them onto each target. */
import { join } from "node:path";
import type { Alignment } from "../../align/alignment.js";
import { addScaled, matrixOf, normalizeRows, rowOf } from "../../compute/matrix.js";
import { checkCoverage } from "../../vectors/coverage.js";
import { readVectors, writeVectors } from "../../vectors/files.js";
import { formsPath } from "../../vectors/forms-file.js";
import { projectVectors } from "../../vectors/projection/project.js";
import { commonestFirst, type VectorTable } from "../../vectors/table.js";
import { WordVectors } from "../../vectors/word-vectors.js";
import type { RunFolder } from "./folder.js";
import { type ProjectionJob, placeOf, type VectorsJob } from "./jobs.js";
import { type PreparedText, pairPrepared } from "./prepared.js";

/** A source takes some 40 MB while it is projected, so more than these are taken in groups, whose results are averaged. */
const SOURCES_AT_ONCE = 12;

export async function performVectors(job: VectorsJob, folder: RunFolder): Promise<void> {
  const { indexed } = folder.kept<PreparedText>(`texts/${job.text.name}`, job.text.id);
  const notices: string[] = [];
  const options = { limit: job.limit, threads: 1, onNotice: (notice: string) => notices.push(notice) };
  const all = await readVectors(job.path, options);
  checkCoverage(all, indexed, { text: job.name, vectors: job.path }, options);
  const found = indexed.words.flatMap((word) => {
    const vector = all.vectorOf(word);
    return vector ? { word, vector } : [];
  });
  const table = { words: found.map(({ word }) => word), matrix: matrixOf(found.map(({ vector }) => vector)) };
  folder.finish(job, { files: [folder.keep(job, table)], dimension: all.dimension, notices });
}

function projectGroup(target: PreparedText, group: ProjectionJob["sources"], folder: RunFolder): WordVectors {
  const sources = group.map(({ text, vectors, pair }) => {
    const sides = pairPrepared(folder.kept<PreparedText>(`texts/${text.name}`, text.id), target);
    return {
      text: sides.target.text,
      translation: sides.source.text,
      alignment: folder.kept<Alignment>(`links/${target.name}/${text.name}`, pair),
      vectors: new WordVectors(folder.kept<VectorTable>(`sources/${vectors.name}`, vectors.id)),
    };
  });
  return projectVectors(target.indexed, sources, { tokenizer: target.rules, threads: 1 });
}

function projectInGroups(target: PreparedText, { sources }: ProjectionJob, folder: RunFolder): WordVectors {
  if (sources.length <= SOURCES_AT_ONCE) return projectGroup(target, sources, folder);
  const groups = Math.ceil(sources.length / SOURCES_AT_ONCE);
  const sums = new Map<string, Float32Array>();
  for (let group = 0; group < groups; group++) {
    const members = sources.filter((_, place) => place % groups === group);
    const { words, matrix } = projectGroup(target, members, folder);
    for (const [row, word] of words.entries()) {
      const sum = sums.get(word) ?? new Float32Array(matrix.columns);
      addScaled(sum, rowOf(matrix, row), members.length);
      sums.set(word, sum);
    }
  }
  const words = commonestFirst(target.indexed).filter((word) => sums.has(word));
  const matrix = normalizeRows(matrixOf(words.flatMap((word) => sums.get(word) ?? [])));
  return new WordVectors({ words, matrix }, { tokenizer: target.rules, subwords: true });
}

export function performProjection(job: ProjectionJob, folder: RunFolder): void {
  const target = folder.kept<PreparedText>(`texts/${job.target.name}`, job.target.id);
  const file = `${placeOf(job)}.vec`;
  writeVectors(join(folder.path, file), projectInGroups(target, job, folder), { threads: 1 });
  folder.finish(job, { files: [file, formsPath(file)] });
}
