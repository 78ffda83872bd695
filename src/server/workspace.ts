/** The folder that is being served, kept in step with builds and decisions, whichever program made them. */
import { basename, resolve } from "node:path";
import { ElakaError } from "../core/errors.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { Dictionary } from "../review/dictionary.js";
import { namingOf } from "../review/naming.js";
import { DecisionLog } from "../store/decision-log.js";
import { isBuilt } from "../store/earlier.js";
import { Results } from "../store/results.js";
import { createAlphabet } from "../text/alphabet.js";
import type { BuildState } from "./builder.js";
import { Catalog } from "./catalog.js";
import { RowTable } from "./rows.js";

export interface Status {
  folder: string;
  name: string;
  /** Absent until the first build ends. */
  settings?: ProjectSettings;
  /** Changes with every decision and build. */
  revision: string;
  build?: BuildState;
  /** Why the latest step that could not be backed up was not. */
  warning?: string;
}

export interface ServedProject {
  results: Results;
  log: DecisionLog;
  dictionary: Dictionary;
  catalog: Catalog;
}

/** The commonest lexemes are in every chapter and have most of the forms, so no request should wait for them. */
const READ_AT_START = 600;
/** The others are read between requests, in batches that keep a request waiting for a few milliseconds at most. */
const READ_IN_TURN = 50;

/** One build, and the decisions over it. */
class OpenBuild {
  readonly results: Results;
  readonly log: DecisionLog;
  private rows: { lexicon: Lexicon; table: RowTable } | undefined;
  private reading: NodeJS.Timeout | undefined;
  private latest: { revision: string; snapshot: ServedProject } | undefined;

  constructor(folder: string, onNotice: (message: string) => void) {
    this.results = Results.open(folder);
    this.log = new DecisionLog(folder, namingOf(this.results.tokenizer, this.results.settings), onNotice);
  }

  /** A citation rule gives a lexicon with other headwords, which need another table. */
  private tableOf(lexicon: Lexicon): RowTable {
    if (this.rows?.lexicon !== lexicon) {
      const alphabets = { headword: createAlphabet(lexicon.settings.alphabet.join(" ")), gloss: createAlphabet() };
      const summaries = lexicon.summaries();
      this.rows = { lexicon, table: new RowTable(summaries, alphabets) };
      const headwords = summaries.map(({ headword }) => headword);
      lexicon.readAhead(headwords.slice(0, READ_AT_START));
      this.readLater(headwords.slice(READ_AT_START));
    }
    return this.rows.table;
  }

  private readLater(words: readonly string[]): void {
    clearTimeout(this.reading);
    if (!words.length) return;
    this.reading = setTimeout(() => {
      try {
        this.results.readAhead(words.slice(0, READ_IN_TURN));
        this.readLater(words.slice(READ_IN_TURN));
      } catch {
        // The results are damaged or replaced, which the request that needs them will find out and say.
      }
    }).unref();
  }

  close(): void {
    clearTimeout(this.reading);
    this.results.close();
  }

  snapshot(): ServedProject {
    const { results, log } = this;
    const decisions = log.current();
    if (this.latest?.revision !== log.revision) {
      const before = this.latest?.snapshot.dictionary;
      const dictionary =
        before?.decisions === decisions && before.catchUp() ? before : new Dictionary(results, decisions, before);
      const catalog = new Catalog(this.tableOf(dictionary.lexicon), dictionary, results);
      this.latest = { revision: log.revision, snapshot: { results, log, dictionary, catalog } };
    }
    return this.latest.snapshot;
  }
}

export class ServedFolder {
  readonly folder: string;
  private build: OpenBuild | undefined;
  private warning: string | undefined;

  constructor(folder: string) {
    this.folder = resolve(folder);
  }

  status(): Status {
    const { results, log } = this.open()?.snapshot() ?? {};
    const settings = results?.settings;
    const revision = `${settings?.built} ${log?.revision}`;
    return { folder: this.folder, name: basename(this.folder), settings, revision, warning: this.warning };
  }

  /** The project as it is now. */
  current(): ServedProject {
    const build = this.open();
    if (!build) throw new ElakaError("No dictionary has been built yet.");
    return build.snapshot();
  }

  close(): void {
    this.build?.close();
    this.build = undefined;
  }

  private open(): OpenBuild | undefined {
    if (this.build?.results.isReplaced) this.close();
    if (!this.build && isBuilt(this.folder)) {
      this.build = new OpenBuild(this.folder, (warning) => {
        this.warning = warning;
      });
    }
    return this.build;
  }
}
