import { createRequire } from "node:module";

/** The path of a built file, such as a kernel or a worker's script, whether this code runs from src/ or from dist/. */
export function distPath(name: string): string {
  return createRequire(import.meta.url).resolve(`#dist/${name}`);
}
