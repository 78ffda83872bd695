/** Standard output that is written whole, or fails. */
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { ElakaError, explained } from "../core/errors.js";
import { isClosedPipe } from "../core/write.js";

function incomplete(error: unknown): ElakaError {
  const { message } = explained(error) as Error;
  return new ElakaError(`The output is incomplete: ${message}`);
}

/**
 * Resolves to whether the reader is still there. A file is written before this returns, and not through
 * `process.stdout`, which takes a write that filled the disk halfway for a success.
 */
export function writeOutput(piece: string | Uint8Array): Promise<boolean> {
  if (!(process.stdout instanceof Socket)) {
    try {
      writeFileSync(1, piece);
      return Promise.resolve(true);
    } catch (error) {
      throw incomplete(error);
    }
  }
  // A failure reaches the callback below, and then comes again as an event.
  if (!process.stdout.listeners("error").includes(ignore)) process.stdout.on("error", ignore);
  return new Promise((resolve, reject) => {
    process.stdout.write(piece, (error) => {
      if (error && !isClosedPipe(error)) reject(incomplete(error));
      else resolve(!error);
    });
  });
}

function ignore(): void {}
