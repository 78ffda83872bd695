/** The SQLite file of a decision log or of its backup: one table, with a row for each step. */
import { isUtf8 } from "node:buffer";
import type { Decision } from "../review/decisions.js";
import { type Connection, DamageError, explainingSqlite, FILE, openDatabase } from "./sqlite.js";
import type { Origin, Step } from "./steps.js";

/** Each takes the file from the version that is its index to the next. */
const MIGRATIONS = [
  `CREATE TABLE ${FILE}.steps (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    decisions TEXT NOT NULL,
    undoes INTEGER REFERENCES steps
  )`,
  "ALTER TABLE steps ADD COLUMN origin TEXT",
];
const VERSION = MIGRATIONS.length;

/** Text is read as bytes, because libsql aborts on text that damage has left invalid. */
type Row = [id: number, time: Buffer, decisions: Buffer, undoes: number | null, origin: Buffer | null];

/** What a step is made from. A copy keeps its number. */
export type NewStep = Omit<Step, "id"> & { id?: number };

function parsed<Value>(json: Buffer, path: string): Value {
  try {
    return JSON.parse(json.toString());
  } catch {
    throw new DamageError(path);
  }
}

/** Decisions are parsed at their first use, since those of replaced imports are large and seldom needed. */
function stepOf([id, time, json, undoes, origin]: Row, path: string): Step {
  if (![time, json].every((cell) => cell?.length && isUtf8(cell) && !cell.includes(0))) throw new DamageError(path);
  let content: Buffer | Decision[] = json;
  return {
    id,
    time: time.toString(),
    undoes: undoes ?? undefined,
    origin: origin ? parsed<Origin>(origin, path) : undefined,
    get decisions(): Decision[] {
      if (!Array.isArray(content)) content = parsed<Decision[]>(content, path);
      return content;
    },
  };
}

export class StepTable {
  /** 0 for a file that is new, or has been emptied. */
  private version: number;

  constructor(
    private readonly path: string,
    private readonly connection: Connection,
  ) {
    [this.version] = this.rows<[number]>(`PRAGMA ${FILE}.user_version`)[0];
  }

  get exists(): boolean {
    return this.version > 0;
  }

  /** The number and time of the last step, or of the step `id`. Together they tell it from a step of another log. */
  stamp(id?: number): Pick<Step, "id" | "time"> | undefined {
    const sql = "SELECT id, CAST(time AS BLOB) FROM steps WHERE id = coalesce(?, (SELECT max(id) FROM steps))";
    const row = this.exists ? this.rows<[number, Buffer]>(sql, id ?? null).at(0) : undefined;
    return row && { id: row[0], time: String(row[1]) };
  }

  after(id: number): Step[] {
    if (!this.exists) return [];
    const origin = this.version < 2 ? "NULL" : "CAST(origin AS BLOB)";
    const sql = `SELECT id, CAST(time AS BLOB), CAST(decisions AS BLOB), undoes, ${origin} FROM steps WHERE id > ? ORDER BY id`;
    const steps = this.rows<Row>(sql, id).map((row) => stepOf(row, this.path));
    if (steps.some((step, index) => step.id !== id + index + 1)) throw new DamageError(this.path);
    return steps;
  }

  /** Brings the file to the present version. Reading never does, so an older Elaka opens it until it is written to. */
  migrate(): void {
    if (this.version === VERSION) return;
    this.connection.exec(`${MIGRATIONS.slice(this.version).join(";")}; PRAGMA ${FILE}.user_version = ${VERSION}`);
    this.version = VERSION;
  }

  /** Returns the step's number. */
  append({ id, time, decisions, undoes, origin }: NewStep): number {
    this.migrate();
    const row = [id ?? null, time, JSON.stringify(decisions), undoes ?? null, origin ? JSON.stringify(origin) : null];
    const insert = "INSERT INTO steps (id, time, decisions, undoes, origin) VALUES (?, ?, ?, ?, ?)";
    return Number(this.connection.prepare(insert).run(row).lastInsertRowid);
  }

  private rows<Cells>(sql: string, ...parameters: (number | null)[]): Cells[] {
    return this.connection.prepare(sql).raw().all(parameters) as Cells[];
  }
}

/** Does `work` in one transaction. The file is open only meanwhile, so a user can put a backup in its place at any time. */
export function withStepTable<Result>(
  path: string,
  mode: "read" | "write",
  work: (table: StepTable) => Result,
): Result {
  const { connection } = openDatabase(path, VERSION);
  return explainingSqlite(path, () => {
    try {
      // EXTRA also syncs the folder after a commit, so that a power cut cannot roll back an acknowledged step.
      connection.exec(mode === "write" ? `PRAGMA ${FILE}.synchronous = EXTRA; BEGIN IMMEDIATE` : "BEGIN");
      const result = work(new StepTable(path, connection));
      connection.exec("COMMIT");
      return result;
    } catch (error) {
      // The statements are sound, so this plain error says that the table is not what the file's version promises.
      throw (error as NodeJS.ErrnoException).code === "SQLITE_ERROR" ? new DamageError(path) : error;
    } finally {
      connection.close();
    }
  });
}
