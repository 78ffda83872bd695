/** What a project's SQLite files share: opening, version checks, and faults in the user's words. */
import Database from "libsql";
import { ElakaError } from "../core/errors.js";
import { checkVersion } from "../core/version.js";

export type Connection = Database.Database;

/** The name that SQL gives the file. A `CREATE`, a `PRAGMA` about the file and `sqlite_schema` need it in front. */
export const FILE = "main";

/** How long to wait for another program's write. Ours take milliseconds. */
const BUSY_WAIT_MS = 10_000;

const DAMAGED =
  "this file is damaged. Restore it from a backup or, if it is results.sqlite, delete it and build again.";
const CAUSES: Record<string, string> = {
  NOTADB: DAMAGED,
  CORRUPT: DAMAGED,
  FULL: "the disk is full. Free some space and try again.",
  IOERR: "the disk failed to read or write it. Check that the disk is connected and has room.",
  BUSY: "another program has it open. Close that program and try again.",
  READONLY: "it cannot be changed. Check that you may write to the file and its folder.",
  CANTOPEN: "it cannot be opened. Check that you may write to its folder.",
};

/** Runs `work` on the database at `path`, and explains the faults that a user can mend. */
export function explainingSqlite<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = message?.startsWith("ConnectionFailed") ? CAUSES.CANTOPEN : CAUSES[code?.split("_")[1] ?? ""];
    throw cause ? new ElakaError(cause, { file: path }) : error;
  }
}

/** Opens or creates a database, and refuses one of a version above `newest`. A new file's version is 0. */
export function openDatabase(path: string, newest: number): { connection: Connection; version: number } {
  return explainingSqlite(path, () => {
    const connection = new Database(path);
    connection.exec(`PRAGMA busy_timeout = ${BUSY_WAIT_MS}`);
    const [version] = connection.prepare("PRAGMA user_version").raw().get() as [number];
    if (version > newest) connection.close();
    checkVersion(version, newest, path, "project");
    return { connection, version };
  });
}
