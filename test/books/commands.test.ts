import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterEach, beforeAll, expect, test } from "vitest";
import { elaka } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { inEnglish, toyVerses } from "../support/toy-language.js";
import { parsedBySil } from "./support.js";

function luke(wording, open, close) {
  const verses = toyVerses(200).map((words, verse) => {
    const [first, ...rest] = wording(words);
    const chapter = verse % 20 ? "" : `\\c ${1 + verse / 20}\n\\p\n`;
    return `${chapter}\\v ${1 + (verse % 20)} ${first} ${open}${rest.join(" ")}.${close}\n`;
  });
  return `\\id LUK\n${verses.join("")}`;
}

const RUTH = "\\id RUT\n\\c 1\n\\s1 water\n\\p\n\\v 1 lion\\f + \\fr 1:1 \\ft fire\\f* “house.”\n\\v 2 fish 12.\n";
const FILES = {
  "swh/Settings.xml": "<ScriptureText><Versification>4</Versification></ScriptureText>",
  "swh/LUK.usfm": luke((words) => words, "«", "»"),
  "swh/ACT.usfm": "\\id ACT\n\\c 1\n\\s1 maji\n\\p\n\\v 1 simba «kompyuta.»\n\\v 2 samaki.\n",
  "eng/LUK.usfm": luke(inEnglish, "“", "”"),
  "eng/ACT.usfm": "\\id ACT\n\\c 1\n\\p\n\\v 1 lion “computer.”\n\\v 2 fish.\n",
  "eng/RUT.usfm": RUTH,
};
const BUILD = "build swh --reference eng --reference-language en --exclude-book Acts --out project".split(" ");
const cwd = folderWith(FILES);
const run = (line, input = undefined) =>
  elaka(
    line.split(/ (?![^"]*"$)/).map((word) => word.replaceAll('"', "")),
    { cwd, input },
  );
const jsonOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const REMARK = "\\ide UTF-8\n\\rem Machine draft by Elaka. It has not been checked by a person.\n";

beforeAll(() => expect(elaka(BUILD, { cwd }).status).toBe(0));
// Vitest gives up on a file that does not answer it for a minute.
afterEach(() => setImmediate());

test("a book that only the reference has is drafted as USFM, with the language's own quotation marks", async () => {
  const { stdout } = run("draft project --book Ruth");
  expect(stdout).toBe(
    `\\id RUT\n${REMARK}\\c 1\n\\s1 maji\n\\p\n\\v 1 simba\\f + \\fr 1:1 \\ft moto\\f* «nyumba.»\n\\v 2 samaki 12.\n`,
  );
  expect(await parsedBySil(stdout)).toMatchObject({ faults: [], verses: { "RUT 1:1": "simba «nyumba.»" } });
  expect(run("draft project", RUTH).stdout).toBe(stdout);
});

test("an excluded book teaches nothing, and can still be translated from the project's own files", () => {
  const { stdout, stderr } = run("translate project --book ACT --format table");
  expect(stdout.toLowerCase()).toBe("act 1:1\tlion “kompyuta.”\nact 1:2\tfish.\n");
  expect(stderr).toContain("Unknown, so copied or respelled: kompyuta.");
  expect(stderr).not.toContain("--exclude-book");
  expect(run("build swh --reference eng --exclude-book REV --out other")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no verses of REV"),
  });
});

test("plain lines give a line for each line, blank ones too, and a table gives a table", () => {
  expect(run("draft project", "water\n\n  \nfire\n\n").stdout).toBe("maji\n\n\nmoto\n\n");
  expect(run("draft project", "Mark 2.5 water\n").stdout).toMatch(/^Mark\S* 2.5 maji\n$/);
  expect(run("draft project", "")).toMatchObject({ status: 0, stdout: "" });
  expect(run("draft project - --passage 2-3", "water\nfire\nlion\nfish\n").stdout).toBe("moto\nsimba\n");
  expect(run("draft project", "RUT 1:1\twater\nRUT 1:2\tfire\n").stdout).toBe("RUT 1:1\tmaji\nRUT 1:2\tmoto\n");
});

test("JSON has each line's place, source, confidence, links and doubts", () => {
  const [heading, verse] = jsonOf(run('translate project --json --passage "ACT 1:1"'));
  expect(heading).toMatchObject({ label: "ACT 1:1", role: "heading", source: "maji", doubts: [] });
  const [{ kind, source, target }] = verse.doubts;
  const words = [verse.source.slice(source.start, source.end), verse.text.slice(target.start, target.end)];
  expect([kind, ...words]).toEqual(["unknown", "kompyuta", "kompyuta"]);
  expect(verse.confidence).toBeLessThan(heading.confidence);
  expect(verse.phrases.length).toBeGreaterThan(1);
});

test("a folder gets a file for each book, and nothing is written over a file or into a Paratext project", () => {
  expect(run("draft project eng --book RUT --book ACT --out drafts/")).toMatchObject({ status: 0, stdout: "" });
  expect(readdirSync(join(cwd, "drafts"))).toEqual(["ACT.usfm", "RUT.usfm"]);
  expect(readFileSync(join(cwd, "drafts/RUT.usfm"), "utf8")).toMatch(/^\\id RUT\n[^$]*samaki 12.\n$/);
  expect(run("draft project --book RUT --out drafts").stderr).toContain("--overwrite");
  expect(run("draft project --book RUT --out eng/RUT.usfm --overwrite").stderr).toContain("also an input");
  expect(run("draft project --book RUT --out swh/RUT.usfm").stderr).toContain("never writes into a Paratext project");
});

test("a passage that is not there, and USFM for a text without verses, are refused", () => {
  const refusal = (text) => ({ status: 1, stdout: "", stderr: expect.stringContaining(text) });
  expect(run('draft project --passage "RUT 9"')).toMatchObject(
    refusal('has no "RUT 9". It runs from RUT 1:1 to ACT 1:2'),
  );
  expect(run("draft project --book Hobbit")).toMatchObject(refusal("not a book"));
  expect(run("draft project --format usfm", "water\n")).toMatchObject(refusal("has no verses"));
});

test("gloss reads scripture and the project's own passages, and names each verse", () => {
  const lines = jsonOf(run("gloss project swh/ACT.usfm --json"));
  expect(lines.map(({ label, text }) => `${label} ${text}`)).toEqual(["ACT 1:1 simba «kompyuta.»", "ACT 1:2 samaki."]);
  expect(run('gloss project --passage "Acts 1:2"').stdout).toMatch(/^ACT 1:2\nsamaki\.\n.*\nfish\n$/);
  expect(run('gloss project --format toolbox --passage "ACT 1:2"').stdout).toContain("ACT 1:2");
});

test("when the project's files are gone, its stored verses serve", () => {
  rmSync(join(cwd, "swh"), { recursive: true });
  const { stdout, stderr } = run('translate project --passage "LUK 1:1-2"');
  expect(stdout).toMatch(/^LUK 1:1\t.*\nLUK 1:2\t.*\n$/);
  expect(stderr).toContain("as the last build stored them");
});
