/** In the manual, `sh` and `ts` blocks work offline and are run here. `console` blocks need a network or never end. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { elaka } from "../support/command.js";
import { workshop } from "./workshop.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
/** Makes the project that the pages of single commands take for granted. */
const BUILD = "build swahili.txt --reference english.txt --out swahili";
const TRAINING = /^(?:mt (?:train|tune)|languages train) /;

const read = (page) => readFileSync(page, "utf8");
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map((match) => match[1]);
const commandsOf = (page) => blocksOf(page, "sh").flatMap((block) => block.match(/(?<=^(?:npx )?elaka ).*/gm) ?? []);

test.each(PAGES.filter((page) => commandsOf(page).length))(
  "the commands in %s work, in their order",
  async (page) => {
    const cwd = workshop();
    const lines = commandsOf(page);
    const needsProject =
      lines.some((line) => / swahili(?: |$)/.test(line)) && !lines.some((line) => line.startsWith("build "));
    for (const line of needsProject ? [BUILD, ...lines] : lines) {
      const [command, redirect] = line.split(" > ");
      const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      const { status, stdout, stderr } = elaka(TRAINING.test(line) ? [...args, "--steps", "2"] : args, { cwd });
      expect(status, `${line}\n${stderr}`).toBe(0);
      if (redirect) writeFileSync(join(cwd, redirect), stdout);
      // Vitest gives up on a file that does not answer it for a minute.
      await setImmediate();
    }
  },
  300_000,
);

test("the programs in docs/library.md work, in their order", () => {
  const cwd = workshop();
  const programs = blocksOf("docs/library.md", "ts");
  expect(programs.length).toBeGreaterThan(0);
  for (const program of programs) {
    const input = program.replace('"elaka"', JSON.stringify(pathToFileURL("dist/index.js")));
    const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], { cwd, input, encoding: "utf8" });
    expect(status, `${program}\n${stderr}`).toBe(0);
  }
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const anchorsOf = (file) =>
    read(file)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const broken = (read(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []).filter((link) => {
    const [name, anchor] = link.split("#");
    const file = name ? join(dirname(page), name) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});
