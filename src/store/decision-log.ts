/**
 * The user's decisions on disk: a log that only grows, in a file that no build touches.
 * A row is one step, which holds decisions or undoes an earlier step. So a step is atomic, and writers never conflict.
 */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ElakaError } from "../core/errors.js";
import { type Decision, Decisions, type Naming, tidy } from "../lexicon/review/decisions.js";
import { type Connection, explainingSqlite, openDatabase } from "./sqlite.js";

export const DECISIONS_FILE = "decisions.sqlite";
const VERSION = 1;
const SCHEMA = `
  BEGIN IMMEDIATE;
  CREATE TABLE IF NOT EXISTS steps (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    decisions TEXT NOT NULL,
    undoes INTEGER REFERENCES steps
  );
  PRAGMA user_version = ${VERSION};
  COMMIT;`;

interface Step {
  id: number;
  decisions: Decision[];
  undoes: number | null;
}

function tidied(decision: Decision): Decision {
  const word = tidy(decision.word);
  if (decision.kind === "gloss") return { ...decision, word, gloss: tidy(decision.gloss) };
  if (decision.kind === "headword") return { ...decision, word, headword: tidy(decision.headword) };
  return { ...decision, word };
}

/** The decisions of the steps that stand. Undoing an undo brings its step back. */
function standing(steps: Step[]): Decision[] {
  const undone = new Set<number | null>();
  for (const step of steps.toReversed()) if (!undone.has(step.id)) undone.add(step.undoes);
  return steps.flatMap((step) => (undone.has(step.id) ? [] : step.decisions));
}

export class DecisionLog {
  private readonly path: string;
  private connection: Connection | undefined;
  private steps: Step[] = [];
  private state: Decisions;

  /** The file is made by the first decision. */
  constructor(
    folder: string,
    private readonly naming?: Naming,
  ) {
    this.path = join(folder, DECISIONS_FILE);
    this.state = new Decisions([], naming);
  }

  /** Grows whenever `current` finds a new step. */
  get revision(): number {
    return this.steps.at(-1)?.id ?? 0;
  }

  /** The decisions now in force, with those that other programs have made since the last call. */
  current(): Decisions {
    if (!this.connection && !existsSync(this.path)) return this.state;
    const rows = this.using((connection) =>
      connection.prepare("SELECT id, decisions, undoes FROM steps WHERE id > ? ORDER BY id").raw().all(this.revision),
    ) as [number, string, number | null][];
    const fresh = rows.map(([id, decisions, undoes]): Step => ({ id, decisions: JSON.parse(decisions), undoes }));
    for (const step of fresh) this.steps.push(step);
    if (fresh.some((step) => step.undoes !== null)) this.state = new Decisions(standing(this.steps), this.naming);
    else for (const decision of standing(fresh)) this.state.apply(decision);
    return this.state;
  }

  /** The decisions of every step that stands, oldest first and as they were recorded. */
  history(): Decision[] {
    this.current();
    return standing(this.steps);
  }

  /** Stores decisions as one step and returns its number. They are on disk when this returns. */
  record(decisions: readonly Decision[]): number {
    return this.append(decisions.map(tidied), null);
  }

  /** Takes back one step and leaves all others standing. Undoing the step that this returns is a redo. */
  undo(step: number): number {
    this.current();
    if (!this.steps.some(({ id }) => id === step)) throw new ElakaError(`There is no step ${step} to undo.`);
    return this.append([], step);
  }

  close(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  private append(decisions: Decision[], undoes: number | null): number {
    const row = [new Date().toISOString(), JSON.stringify(decisions), undoes];
    const insert = "INSERT INTO steps (time, decisions, undoes) VALUES (?, ?, ?)";
    return Number(this.using((connection) => connection.prepare(insert).run(row)).lastInsertRowid);
  }

  private using<Result>(work: (connection: Connection) => Result): Result {
    return explainingSqlite(this.path, () => {
      if (!this.connection) {
        const { connection, version } = openDatabase(this.path, VERSION);
        // EXTRA also syncs the folder after a commit, so that a power cut cannot roll back an acknowledged step.
        connection.exec(`PRAGMA synchronous = EXTRA; ${version === 0 ? SCHEMA : ""}`);
        this.connection = connection;
      }
      return work(this.connection);
    });
  }
}

/** Opens the log of the project in `folder` for one piece of work. */
export function withDecisionLog<Result>(folder: string, work: (log: DecisionLog) => Result, naming?: Naming): Result {
  const log = new DecisionLog(folder, naming);
  try {
    return work(log);
  } finally {
    log.close();
  }
}
