/** The files in `version-1/` were written by the first release. They must never be made anew. */
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { withProject } from "../../src/store/view.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { UNSEEN } from "../dictionary/agglutinative.js";
import { exported } from "../exchange/support.js";
import { folderWith } from "../support/scratch.js";

function sample() {
  const folder = folderWith();
  cpSync("test/store/version-1", folder, { recursive: true });
  const results = join(folder, "results.sqlite");
  writeFileSync(results, gunzipSync(readFileSync(`${results}.gz`)));
  return folder;
}

test("a project of version 1 gives its entries, verses, guesses and vectors", () => {
  const folder = sample();
  const [spoon, unseen] = lookup(folder, ["kijiko", UNSEEN]);
  expect([spoon.glosses[0].text, unseen.glosses[0].text]).toEqual(["spoon", "walk"]);
  const { text, marks } = spoon.examples[0].translation;
  expect(text.slice(...marks.at(-1))).toMatch(/^spoon/);
  expect(lookup(folder, ["spoons"], { reverse: true })[0].glosses[0].text).toMatch(/^[kv]ijiko$/);
  withProject(folder, ({ settings, results }) => {
    expect(settings.alphabet).toEqual(["a", "b", "ch", "d"]);
    expect(results.vectors().words).toContain("kijiko");
  });
});

test.each(["decisions.sqlite", "decisions.jsonl"])(
  "%s of version 1 gives its verdicts, moves and imports",
  async (name) => {
    const folder = sample();
    if (name === "decisions.jsonl") {
      rmSync(join(folder, "decisions.sqlite"));
      await importLexicon(folder, join(folder, name));
    }
    const entry = withProject(folder, (project) => project.entry("vyuo"));
    expect(entry).toMatchObject({ headword: "kitabu", rejected: [{ text: "book", language: "en" }] });
    expect(entry.glosses.filter(({ status }) => status === "accepted")).toMatchObject([{ text: "volume" }]);
    expect(await exported(folder, "lift")).toMatch(/guid="0b7e3c52-5f0e-4b5e-9a57-1f6d2c9e8a41".*heard at the well/s);
  },
);
