import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const root = mkdtempSync(join(tmpdir(), "elaka-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

/** A new folder that holds the given files, removed when the test file ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The path of a new file. */
export function fileWith(name: string, content: string | Uint8Array) {
  return join(folderWith({ [name]: content }), name);
}
