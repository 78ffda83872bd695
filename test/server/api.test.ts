import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { elaka } from "../support/command.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

const WORDS = { nga: "fish", nza: "hunger", ona: "see", ká: "water", ka: "fire", zo: "elephant", ana: "child" };

/** Every ordered pair of words, translated word for word, with `ana` three times as common as the rest. */
function corpus() {
  const words = [...Object.keys(WORDS), "ana", "ana"];
  const lines = words.flatMap((first) => words.filter((second) => second !== first).map((second) => [first, second]));
  const file = (spell) => lines.map((line) => `${line.map(spell).join(" ")}\n`).join("");
  return { "text.txt": file((word) => word), "english.txt": file((word) => WORDS[word]) };
}

async function project() {
  const home = folderWith(corpus());
  const [folder, text] = [join(home, "project"), join(home, "text.txt")];
  const server = await serve(folder);
  const request = {
    texts: [{ path: text, language: "qaa" }],
    references: [{ path: join(home, "english.txt"), language: "en" }],
    alphabet: "a k n ng o z",
  };
  const ended = () =>
    vi.waitUntil(
      async () => {
        const { build } = await server.call("status");
        return build.state !== "running" && build;
      },
      { timeout: 100_000 },
    );
  await server.call("build", request);
  expect(await ended()).toMatchObject({ state: "done" });
  const listed = async (query) => (await server.call(`entries?${query}`)).items.map(({ headword }) => headword);
  const accept = (word, gloss, via = server) =>
    via.call("verdicts", { word, verdicts: [{ gloss, verdict: "accepted" }] });
  const best = (word) => JSON.parse(elaka(["lookup", folder, word, "--json"]).stdout).glosses[0].text;
  return { ...server, folder, text, request, ended, listed, accept, best };
}

test("entries are browsed in the project's alphabet, and searched from both sides", async () => {
  const { call, listed } = await project();
  expect(await listed("")).toEqual(["ana", "ka", "ká", "nza", "nga", "ona", "zo"]);
  expect((await call("entries")).letters).toEqual(["a", "k", "n", "ng", "o", "z"]);
  expect(await listed("letter=n")).toEqual(["nza"]);
  expect(await listed("side=gloss")).toEqual(["ana", "zo", "ka", "nga", "nza", "ona", "ká"]);
  expect(await listed("query=KA%CC%81")).toEqual(["ká", "ka"]);
  expect(await listed("query=ka")).toEqual(["ka", "ká"]);
  expect(await listed("query=eleph")).toEqual(["zo"]);
  expect(await listed("query=%25'%20OR%201=1--")).toEqual([]);

  const [{ text, marks, translation }] = (await call("concordance?word=zo")).items;
  expect([text.slice(...marks[0]), translation.text.slice(...translation.marks[0])]).toEqual(["zo", "elephant"]);
  const behind = (gloss, offset = 0) => call(`concordance?word=zo&gloss=${gloss}&offset=${offset}`);
  expect([(await behind("elephant")).next, (await behind("fish")).items]).toEqual([10, []]);
  expect(await behind("elephant", 10)).toMatchObject({ items: { length: 6 }, total: 16 });
  const overview = await call("overview");
  expect(overview.curve[0]).toMatchObject({ entries: 1, all: 36 / 132 });
  expect(overview.pairing).toContainEqual({ group: "english", part: "paired", count: 66 });
});

test("a decision shows in the search, the queue, the reader and the command line until it is undone", async () => {
  const { call, listed, accept, best } = await project();
  const queued = async () =>
    (await call("questions", { kind: "gloss", passed: [], count: 9 })).questions.map(({ name }) => name);
  const { step } = await accept("ana", "offspring");
  expect(await listed("query=offspr")).toEqual(["ana"]);
  expect(await queued()).not.toContain("ana");
  const words = (await call("chapter")).passages.flatMap((passage) => passage.words);
  expect(words.find(({ morphs }) => morphs === "ana").glosses).toBe("offspring");
  expect((await call("translate", { text: "zo ana qqq" })).lines).toMatchObject([
    { text: "elephant offspring qqq", unknown: ["qqq"] },
  ]);
  expect(best("ana")).toBe("offspring");
  await call("undo", { step });
  expect(await queued()).toContain("ana");
  expect(best("ana")).toBe("child");
});

test("decisions from two servers during a build are all kept, also of a word that leaves the text", async () => {
  const { folder, text, request, call, ended, accept, listed, best } = await project();
  const other = await serve(folder);
  await accept("zo", "mammoth");
  writeFileSync(text, readFileSync(text, "utf8").replaceAll("zo", "tembo"));
  await call("build", request);
  let made = 0;
  do await Promise.all([accept(`one${made}`, "x"), accept(`other${made++}`, "y", other)]);
  while ((await call("status")).build.state === "running");
  expect(await ended()).toMatchObject({ state: "done" });
  expect((await other.call("entries?filter=accepted")).total).toBe(2 * made + 1);
  expect(await listed("query=elephant")).toEqual(["tembo"]);
  expect(best("zo")).toBe("mammoth");
});

test.skipIf(process.platform === "win32")(
  "a cancelled or failed build says so and leaves the dictionary as it was",
  async () => {
    const { call, request, ended } = await project();
    const { revision } = await call("status");
    // Nothing writes to this pipe, so the build cannot end before it is cancelled.
    const pipe = `${request.texts[0].path}.pipe`;
    execFileSync("mkfifo", [pipe]);
    await call("build", { ...request, texts: [{ path: pipe, language: "" }] });
    await call("cancel", {});
    expect(await ended()).toMatchObject({ state: "cancelled" });
    await call("build", { ...request, texts: [{ path: `${request.texts[0].path}.missing`, language: "" }] });
    expect(await ended()).toMatchObject({ state: "failed", error: expect.stringContaining("text.txt.missing") });
    expect((await call("status")).revision).toBe(revision);
  },
);

test("a word list alone is built on again under a new tag, and is left out once it is gone", async () => {
  const { folder, text, request, call, ended, accept } = await project();
  const list = fileWith("list.tsv", "zo\tmammoth\n");
  expect(elaka(["build", text, "--wordlist", list, "--out", folder]).status).toBe(0);
  await accept("ka", "flame");
  await call("build", { ...request, references: [], glossLanguage: "tpi" });
  expect(await ended()).toMatchObject({ state: "done" });
  const first = async (word) => (await call(`entry?word=${word}`)).entry.glosses[0];
  expect([await first("zo"), await first("ka")]).toMatchObject([
    { text: "mammoth", language: "tpi" },
    { text: "flame", language: "tpi" },
  ]);
  rmSync(list);
  await call("build", { ...request, without: [list] });
  expect(await ended()).toMatchObject({ state: "done" });
});
