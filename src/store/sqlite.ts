/** What a project's SQLite files share: opening and closing, version checks, and faults in the user's words. */
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type Database from "libsql";
import { ElakaError } from "../core/errors.js";
import { checkVersion } from "../core/version.js";

export type Connection = Database.Database;

/** The name that SQL gives the file. A `CREATE`, a `PRAGMA` about the file and `sqlite_schema` need it in front. */
export const FILE = "stored";

/** How long to wait for another program's write. Ours take milliseconds. */
const BUSY_WAIT_MS = 10_000;

/** A file that is no database, or not all of one. The advice suits the results; the decision log gives its own. */
export class DamageError extends ElakaError {
  constructor(file: string) {
    super("this file is damaged. Delete it and build again.", { file });
  }
}

const CAUSES: Record<string, string> = {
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
    const kind = (error as NodeJS.ErrnoException).code?.split("_")[1] ?? "";
    if (kind === "NOTADB" || kind === "CORRUPT") throw new DamageError(path);
    throw CAUSES[kind] ? new ElakaError(CAUSES[kind], { file: path }) : error;
  }
}

/** What a user can do when libsql's native library does not load. */
export function loadingAdvice(
  { code, message }: NodeJS.ErrnoException,
  { platform, arch }: Pick<NodeJS.Process, "platform" | "arch">,
): string {
  const problem = `Elaka keeps projects with the package libsql, which does not load here: ${message.split("\n")[0].trim()}`;
  if (platform === "win32" && arch !== "x64") {
    return `${problem}\nOn Windows it exists only for x64. Install the x64 edition of Node.js, which also runs on ARM, and then install Elaka again.`;
  }
  if (platform === "win32" && code === "ERR_DLOPEN_FAILED") {
    return `${problem}\nIt needs Microsoft's Visual C++ Redistributable. Install that from https://aka.ms/vs/17/release/vc_redist.x64.exe and try again.`;
  }
  return `${problem}\nInstall Elaka again on this computer (${platform}, ${arch}), without --omit=optional. A copy from another kind of computer does not work.`;
}

let loaded: typeof Database | undefined;

/** Loaded at its first use, so that all that needs no project works without it. */
function libsql(): typeof Database {
  try {
    loaded ??= createRequire(import.meta.url)("libsql") as typeof Database;
    return loaded;
  } catch (error) {
    throw new ElakaError(loadingAdvice(error as NodeJS.ErrnoException, process));
  }
}

/**
 * libsql's own `close` leaves the file open until every prepared statement has been garbage-collected, and Windows
 * cannot move or delete an open file. So the file is attached to a database in memory, and `close` detaches it.
 */
function attach(path: string): Connection {
  const connection = new (libsql())(":memory:");
  // Without `fullfsync`, macOS reports a write as done while it is still in the disk's cache.
  connection.exec(`PRAGMA busy_timeout = ${BUSY_WAIT_MS}; PRAGMA fullfsync = ON`);
  connection.prepare(`ATTACH ? AS ${FILE}`).run([resolve(path)]);
  const closeMemory = connection.close.bind(connection);
  connection.close = () => {
    if (!connection.open) return connection;
    if (connection.inTransaction) connection.exec("ROLLBACK");
    connection.exec(`DETACH ${FILE}`);
    return closeMemory();
  };
  return connection;
}

/** The file's version. SQLite itself would read a cut-off end of the last page as zeros. */
function versionOfWhole(connection: Connection, path: string): number {
  connection.exec("BEGIN");
  const [version, pages, pageSize] = ["user_version", "page_count", "page_size"].map(
    (name) => (connection.prepare(`PRAGMA ${FILE}.${name}`).raw().all() as [[number]])[0][0],
  );
  if (statSync(path).size < pages * pageSize) throw new DamageError(path);
  connection.exec("COMMIT");
  return version;
}

/** Opens or creates a database, and refuses one of a version above `newest`. A new file's version is 0. */
export function openDatabase(path: string, newest: number): { connection: Connection; version: number } {
  return explainingSqlite(path, () => {
    const connection = attach(path);
    try {
      const version = versionOfWhole(connection, path);
      checkVersion(version, newest, path, "project");
      return { connection, version };
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}
