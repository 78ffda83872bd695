#!/usr/bin/env node
import { ElakaError, explained } from "../core/errors.js";
import { createProgram } from "./program.js";
import { notify } from "./terminal.js";

function fail(thrown: unknown): never {
  const error = explained(thrown);
  if (error instanceof ElakaError) notify(error.message);
  else if (process.env.ELAKA_DEBUG) notify(String((error as Error).stack));
  else notify(`Elaka failed unexpectedly: ${error}\nPlease report this. ELAKA_DEBUG=1 shows where it happened.`);
  process.exit(1);
}

process.on("uncaughtException", fail);
createProgram().parseAsync().catch(fail);
