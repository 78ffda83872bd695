/** The first jobs of a run, whose ids come from what the user's files hold. */
import { createHash } from "node:crypto";
import { createReadStream, readdirSync, statSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { ElakaError } from "../../core/errors.js";
import { locateText, textName } from "../../corpus/read-text.js";
import { formsPath } from "../../vectors/forms-file.js";
import { idOf, type TextJob, type VectorsJob } from "./jobs.js";

/** Without hidden folders, where Paratext keeps its history. */
function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

/** A hash of a file's bytes, or of a folder's names and bytes. What cannot be read is left for its job to report. */
async function fingerprint(path: string): Promise<string> {
  const hash = createHash("sha256");
  try {
    for (const file of filesUnder(path)) {
      hash.update(`${relative(path, file)}\0`);
      for await (const piece of createReadStream(file)) hash.update(piece);
    }
    return hash.digest("hex");
  } catch {
    return "unreadable";
  }
}

export function checkOutside(folder: string, inputs: readonly string[]): void {
  const inside = inputs.find((input) => {
    const path = relative(folder, locateText(input).file);
    return path.split(/[\\/]/)[0] !== ".." && !isAbsolute(path);
  });
  if (inside) {
    throw new ElakaError("this input is inside the run's folder. Choose another for --out.", { file: inside });
  }
}

/** One job for each text, by the path under which it was given. Results are filed by name, so names must differ. */
export async function textJobsOf(paths: readonly string[], encoding?: string): Promise<Map<string, TextJob>> {
  const jobs = new Map<string, TextJob>();
  const named = new Map<string, TextJob>();
  for (const path of new Set(paths)) {
    const { file, part } = locateText(path);
    const name = textName(path).replace(/[\\/]/g, "-");
    const job: TextJob = {
      kind: "text",
      name,
      id: idOf(name, part, encoding, await fingerprint(file)),
      path,
      encoding,
    };
    // Windows and macOS do not tell file names apart by case.
    const namesake = named.get(name.toLowerCase()) ?? job;
    if (namesake.id !== job.id) {
      throw new ElakaError(`${namesake.path} is also named "${name}". Rename one of the two.`, { file: path });
    }
    named.set(name.toLowerCase(), namesake);
    jobs.set(path, namesake);
  }
  return jobs;
}

/** `sources` has each source's job and its file of vectors. */
export async function vectorsJobsOf(sources: ReadonlyMap<TextJob, string>, limit?: number): Promise<VectorsJob[]> {
  const fingerprints = new Map<string, string[]>();
  for (const path of new Set(sources.values())) {
    fingerprints.set(path, await Promise.all([path, formsPath(path)].map(fingerprint)));
  }
  return Array.from(sources, ([{ name, id }, path]) => ({
    kind: "vectors",
    name,
    id: idOf(id, limit, fingerprints.get(path)),
    text: { name, id },
    path,
    limit,
  }));
}
