/** Builds dist/: the kernels, the command with the library, the page and the thesaurus. */
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { HEAP_PAGES, STATIC_BYTES } from "../src/compute/layout.js";

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
}

/**
 * Each file at the top of kernels/ is one module, and may import sizes from a `shape.ts` in src/.
 * Modules share a memory, so each gets its own slice for constants.
 */
async function buildKernels(): Promise<void> {
  const modules = readdirSync("kernels").filter((name) => name.endsWith(".ts"));
  const shapes = filesUnder("src").filter((path) => basename(path) === "shape.ts");
  const edited = Math.max(...["kernels", ...filesUnder("kernels"), ...shapes].map((path) => statSync(path).mtimeMs));
  for (const [index, name] of modules.entries()) {
    const wasm = `dist/kernels/${basename(name, ".ts")}.wasm`;
    if (existsSync(wasm) && statSync(wasm).mtimeMs > edited) continue;
    const { default: asc } = await import("assemblyscript/asc");
    const { recordLayouts } = await import("./record-layouts.js");
    const flags = `-O3 --noAssert --runtime stub --enable simd,relaxed-simd,threads --use abort= --disableWarning 112 --importMemory --sharedMemory
      --noExportMemory --initialMemory ${HEAP_PAGES.initial} --maximumMemory ${HEAP_PAGES.maximum}
      --memoryBase ${((index + 1) * STATIC_BYTES) / 32}`;
    const { error } = await asc.main([`kernels/${name}`, "-o", wasm, ...flags.split(/\s+/)], {
      stderr: process.stderr,
      transforms: [recordLayouts()],
    });
    if (error) process.exit(1);
  }
}

/** Files named `*.worker.ts` start threads or processes, so each is an entry point, found through `distPath`. */
async function buildProgram(): Promise<void> {
  const workers = filesUnder("src").filter((path) => path.endsWith(".worker.ts"));
  rmSync("dist/chunks", { recursive: true, force: true });
  await build({
    entryPoints: [
      { in: "src/cli/main.ts", out: "elaka" },
      { in: "src/index.ts", out: "index" },
      ...workers.map((path) => ({ in: path, out: basename(path, ".ts") })),
    ],
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
  });
}

/** It takes seconds, so it is made again only when its script has changed. */
async function buildData(): Promise<void> {
  const path = "dist/thesaurus.bin";
  if (existsSync(path) && statSync(path).mtimeMs > statSync("scripts/thesaurus.ts").mtimeMs) return;
  (await import("./thesaurus.js")).buildThesaurus(path);
}

async function buildPage(): Promise<void> {
  rmSync("dist/web", { recursive: true, force: true });
  await build({
    entryPoints: ["web/main.tsx", "web/styles/main.css", "web/index.html", "web/icon.svg"],
    outdir: "dist/web",
    entryNames: "[name]",
    loader: { ".html": "copy", ".svg": "copy" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
  });
}

mkdirSync("dist/kernels", { recursive: true });
await Promise.all([buildKernels(), buildProgram(), buildPage(), buildData()]);
