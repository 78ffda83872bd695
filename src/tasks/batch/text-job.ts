/** Reads, tokenises and stems a text, once for all its pairs. */
import { readText } from "../../corpus/read-text.js";
import { tokenize } from "../vectors/tokenized.js";
import type { RunFolder } from "./folder.js";
import { placeOf, type TextJob } from "./jobs.js";
import { prepare } from "./prepared.js";

export async function performText(job: TextJob, folder: RunFolder): Promise<void> {
  const notices: string[] = [];
  const text = await readText(job.path, { encoding: job.encoding, onNotice: (notice) => notices.push(notice) });
  const tokenized = tokenize(text);
  const lines = tokenized.lines.map((words, index) => `${text.segments[index].label}\t${words.join(" ")}\n`);
  const files = [folder.write(`${placeOf(job)}.txt`, lines), folder.keep(job, prepare(tokenized))];
  folder.finish(job, { files, notices });
}
