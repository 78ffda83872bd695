/** The one view of a project that every reader takes: the last build, with the user's decisions over it. */
import { Analyser } from "../review/analyser.js";
import { Dictionary } from "../review/dictionary.js";
import { namingOf } from "../review/naming.js";
import { withDecisionLog } from "./decision-log.js";
import { Results } from "./results.js";

export class Project extends Dictionary {
  /** The analyses of a spelling, and of the words of a sentence. */
  readonly analyser: Analyser;

  constructor(
    readonly folder: string,
    /** The machine's side: verses, links, and lexemes without decisions. */
    readonly results: Results,
  ) {
    super(
      results,
      withDecisionLog(folder, (log) => log.current(), namingOf(results.tokenizer, results.settings)),
    );
    this.analyser = new Analyser(this, results);
  }

  close(): void {
    this.results.close();
  }
}

/** The project in `folder`, with the decisions that are in force now. */
export function openProject(folder: string): Project {
  const results = Results.open(folder);
  try {
    return new Project(folder, results);
  } catch (error) {
    results.close();
    throw error;
  }
}

/** Opens the project in `folder` for one piece of work, which may be asynchronous. */
export function withProject<Result>(folder: string, work: (project: Project) => Result): Result {
  const project = openProject(folder);
  let result: Result | undefined;
  try {
    result = work(project);
    return result instanceof Promise ? (result.finally(() => project.close()) as Result) : result;
  } finally {
    if (!(result instanceof Promise)) project.close();
  }
}
