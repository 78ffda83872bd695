/** Queries on the file of a project's results, each of one build even while another is being stored. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ElakaError } from "../core/errors.js";
import { unpack } from "../core/packing.js";
import { RESULTS_FILE, RESULTS_VERSION } from "./schema.js";
import { type Connection, explainingSqlite, FILE, openDatabase } from "./sqlite.js";

/** The condition that a value is in a list, which is given as JSON. */
export const IN_LIST = "IN (SELECT value FROM json_each(?))";

/** Another build has replaced the one that was being read. */
export class RebuiltError extends ElakaError {}

export class ResultsFile {
  readonly version: number;
  private readonly path: string;
  private readonly connection: Connection;
  private readonly statements = new Map<string, ReturnType<Connection["prepare"]>>();
  private readonly dataVersion: number;

  constructor(private readonly folder: string) {
    this.path = join(folder, RESULTS_FILE);
    const opened = existsSync(this.path) ? openDatabase(this.path, RESULTS_VERSION) : undefined;
    if (!opened?.version) {
      opened?.connection.close();
      throw new ElakaError("no dictionary has been built here. Make one with `elaka build`.", { file: folder });
    }
    this.connection = opened.connection;
    this.version = opened.version;
    this.dataVersion = this.presentVersion();
  }

  /** Whether another build has ended since the file was opened. */
  get isReplaced(): boolean {
    return this.presentVersion() !== this.dataVersion;
  }

  /**
   * Fails if another build has ended, rather than mix the two. A lock would do it without failing, but would make the
   * build wait on its readers, and a build costs more to repeat.
   */
  rows<Row>(sql: string, ...parameters: (string | number)[]): Row[] {
    const rows = this.query<Row>(sql, parameters);
    if (!this.isReplaced) return rows;
    throw new RebuiltError("this project was rebuilt while it was being read. Try again.", { file: this.folder });
  }

  /** The values of `cell` in the rows that `from` gives. As one JSON list, they come several times quicker. */
  column<Cell>(cell: string, from: string, ...parameters: (string | number)[]): Cell[] {
    return JSON.parse(this.rows<[string]>(`SELECT json_group_array(${cell}) FROM ${from}`, ...parameters)[0][0]);
  }

  record<Data>(name: string): Data {
    return unpack(this.rows<[Buffer]>("SELECT data FROM records WHERE name = ?", name)[0][0]);
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private query<Row>(sql: string, parameters: (string | number)[]): Row[] {
    return explainingSqlite(this.path, () => {
      const statement = this.statements.get(sql) ?? this.connection.prepare(sql).raw();
      this.statements.set(sql, statement);
      return statement.all(parameters) as Row[];
    });
  }

  private presentVersion(): number {
    return this.query<[number]>(`PRAGMA ${FILE}.data_version`, [])[0][0];
  }
}

/** Opens the results in `folder`, of whatever version, for one piece of work. */
export function withResultsFile<Result>(folder: string, work: (file: ResultsFile) => Result): Result {
  const file = new ResultsFile(folder);
  try {
    return work(file);
  } finally {
    file.close();
  }
}
