import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { pairDeclarations, readDeclaration } from "../../src/corpus/udhr.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { PATIENCE, SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { lexiconOf } from "../support/lexicon.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

/** The machine has put `kiasi` with a verb, although it has a meaning of its own. */
const LEXEMES = [
  "aliasi VERB: aliasi*4 waliasi*2 kiasi*2=amount; rebel",
  "alikuwa VERB: alikuwa*5 ha-i-[kuw]-a*2; be",
  "taka VERB: [tak]-a*2=need; need",
  "taka NOUN: taka=rubbish; rubbish",
  "roho NOUN: roho; spirit",
  "takatifu ADJ: mtakatifu; holy",
  "Roho_Mtakatifu PROPN: roho_mtakatifu; Holy_Spirit",
];

/** The paragraphs of the Universal Declaration as the verses of Mark, ten to a chapter. */
function versesOf(code: string, side: number, name: string, lacking: string[] = []) {
  const lines = pairDeclarations(readDeclaration(code), readDeclaration("eng"))
    .map((pair, line) => [`MRK ${Math.floor(line / 10) + 1}:${(line % 10) + 1}`, pair[side]])
    .filter(([label]) => !lacking.includes(label));
  return fileWith(`${name}.tsv`, lines.map((cells) => `${cells.join("\t")}\n`).join(""));
}

const buildSwahili = (out: string, lacking: string[] = []) =>
  buildProject(versesOf("swh", 0, "swh", ["MRK 2:4", ...lacking]), {
    reference: [versesOf("swh", 1, "eng", ["MRK 2:7"]), versesOf("swh", 1, "second")],
    ...{ out, threads: 1, force: true },
  });

describe.skipIf(SKIP_BROWSER)("reading and glossing in the browser", () => {
  const open = useBrowser();
  let swahili: Promise<string> | undefined;

  async function scripture() {
    const built = folderWith();
    swahili ??= buildSwahili(built).then(() => built);
    const folder = folderWith();
    cpSync(await swahili, folder, { recursive: true });
    return folder;
  }

  async function start(
    place: string,
    folder = lexiconOf(LEXEMES, { verses: ["Roho Mtakatifu haikuwa."] }).folder,
    options = {},
  ) {
    const server = await serve(folder);
    const page = await open(`${server.url}#/${place}`, options);
    const shows = (selector: string, expected: string[]) =>
      expect.poll(() => page.locator(selector).allTextContents(), PATIENCE).toEqual(expected);
    const word = (written: string) => page.locator(".glossed", { has: page.getByText(written, { exact: true }) });
    /** The different glosses that the tokens of each spelling have. */
    const glossed = (expected: Record<string, string[]>) =>
      expect
        .poll(async () => {
          const own = async (written) => [...new Set(await word(written).locator("small").allTextContents())];
          return Object.fromEntries(await Promise.all(Object.keys(expected).map(async (one) => [one, await own(one)])));
        }, PATIENCE)
        .toEqual(expected);
    const verse = (label: string) => page.getByRole("listitem", { name: label, exact: true });
    const keys = async (...names: string[]) => {
      for (const name of names) await page.keyboard.press(name);
    };
    return { ...server, page, shows, word, glossed, verse, keys };
  }

  test("each token is glossed in its own sense, a lexeme of several words once, and a word leads to its entry", async () => {
    const { page, word, glossed, shows } = await start("read");
    await glossed({ taka: ["need-?", "rubbish"], "Roho Mtakatifu": ["Holy.Spirit"] });
    await word("taka").last().click();
    await page.getByRole("link", { name: "Open the entry" }).click();
    await shows("article h1", ["taka2"]);
  });

  test("the pressed word changes, and no other unasked", async () => {
    const { page, word, glossed, keys } = await start("read");
    await word("kiasi").first().click();
    await page.keyboard.type("so much");
    await keys("Enter");
    await glossed({ kiasi: ["so.much", "amount"], aliasi: ["rebel"] });
    await word("kiasi").first().click();
    await keys("Shift+Enter");
    await glossed({ kiasi: ["so.much"], aliasi: ["rebel"] });

    await word("haikuwa").first().click();
    await page.getByLabel("Morphs").fill("haikuwa");
    await page.getByLabel("Gloss of haikuwa").fill("had not");
    await page.getByRole("button", { name: "Every haikuwa" }).click();
    await glossed({ haikuwa: ["had.not"], alikuwa: ["be"] });
    expect(await page.locator(".glossed.accepted .written").allTextContents()).toEqual([
      ...["kiasi", "kiasi", "haikuwa", "haikuwa", "haikuwa."],
    ]);

    await word("waliasi").first().click();
    await page.keyboard.type("revolt");
    await keys("Control+Enter");
    await glossed({ waliasi: ["revolt"], aliasi: ["revolt"], kiasi: ["so.much"] });
    await keys("Escape", "u");
    await glossed({ waliasi: ["rebel"], aliasi: ["rebel"] });
  });

  test("a sentence is glossed from the keyboard, and typing is neither lost in a slow save nor in a failed one", async () => {
    const { page, shows, keys, kill } = await start("gloss", await scripture());
    await page.getByRole("textbox", { name: /^Text/ }).fill("12 qqq ya zzz");
    await page.locator(".glossed").first().focus();
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route("**/api/word-corrections*", (route) => held.then(() => route.continue()));
    await keys("ArrowRight", "Enter");
    await page.keyboard.type("under");
    await keys("Enter");
    const suggestions = page.getByRole("group", { name: "Suggestions" });
    const second = await suggestions.locator("small").nth(1).textContent();
    await keys("ArrowDown", "Enter");
    await page.keyboard.type("run");
    release();
    await shows(".glossed small", ["12", "under", second, "???"]);
    await kill();
    await keys("Enter");
    await page.getByText("Not saved.").waitFor();
    expect(await page.getByLabel("Gloss of zzz").inputValue()).toBe("run");
  });

  test("pasted text outlasts a reload, with its numbers and punctuation whole", async () => {
    const { page, shows } = await start("gloss", await scripture());
    await page.getByRole("textbox", { name: /^Text/ }).fill("“Haki,” 25,000.50 at 7:30.");
    await page.reload();
    await shows(".glossed .written", ["“Haki,” ", "25,000.50 ", "at ", "7:30."]);
    expect(await page.locator(".glossed small").nth(1).textContent()).toBe("25,000.50");
  });

  test("a text is kept with its translation and corrections, reopened, changed, downloaded and deleted", async () => {
    const { page, url, word, keys } = await start("gloss");
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    await page.getByRole("textbox", { name: /^Text/ }).fill("roho alikuwa");
    await page.getByLabel("Free translation of line 1").fill("It was a ghost.");
    await word("alikuwa").click();
    await page.keyboard.type("was");
    await keys("Enter");
    await page.getByLabel("Title").fill("Hadithi <1>");
    await button("Keep in the project").click();
    await button("Delete").waitFor();

    const other = await open(`${url}#/gloss`);
    await other.getByLabel("Open").selectOption("Hadithi <1>");
    await other.getByRole("button", { name: "Delete" }).waitFor();
    await other.getByRole("textbox", { name: /^Text/ }).fill("kiasi\nroho alikuwa");
    await other.getByRole("button", { name: "Save the changes" }).click();
    await expect
      .poll(() => page.locator(".glossed small").allTextContents(), PATIENCE)
      .toEqual(["amount", "spirit", "was"]);
    expect(await page.getByLabel("Free translation of line 2").inputValue()).toBe("It was a ghost.");

    for (const [format, extension] of Object.entries({
      Toolbox: "txt",
      FLExText: "flextext",
      ELAN: "eaf",
      LaTeX: "tex",
      "HTML for Word": "html",
    })) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(format).click()]);
      expect(download.suggestedFilename()).toBe(`Hadithi -1-.${extension}`);
      const file = join(folderWith(), "saved");
      await download.saveAs(file);
      for (const part of [/spirit/, /\bwas(?! a)/, /It was a ghost/])
        expect(readFileSync(file, "utf8"), format).toMatch(part);
    }

    await button("Delete").click();
    await button("Keep in the project").waitFor();
    await button("Undo").click();
    await page.getByLabel("Free translation of line 2").waitFor();
  });

  test("a verse that only the text has is shown, and one that only the translation has is marked", async () => {
    const { page, verse } = await start("read/MRK 2:4", await scripture());
    await verse("MRK 2:7").getByText("This passage has no translation.").waitFor();
    expect(await verse("MRK 2:7").locator(".glossed").count()).toBeGreaterThan(0);
    const gap = page.locator(".verse[aria-current=true]");
    expect(await gap.innerText()).toMatch(/^MRK 2:4\s+Only eng has this/);
    expect(await gap.evaluate((element) => element.nextElementSibling.ariaLabel)).toBe("MRK 2:5");
  });

  test("the translation and the place are kept, and a bookmark opens its verse after a rebuild", async () => {
    const folder = await scripture();
    const { page, shows, verse } = await start("read/MRK 3", folder);
    const isBack = async () => {
      await shows(".verse[aria-current=true] .reference", ["MRK 3:6"]);
      expect(await page.getByLabel("Beside").inputValue()).toBe("second");
    };
    await page.getByLabel("Beside").selectOption("second");
    await page.waitForURL(/second$/);
    await verse("MRK 3:6").locator(".glossed").first().click();
    const bookmark = page.url();
    await page.getByRole("link", { name: "Open the entry" }).click();
    await page.locator("article h1").waitFor();
    await page.goBack();
    await isBack();
    await visit(page, "Overview");
    await visit(page, "Read");
    await isBack();

    await buildSwahili(folder, ["MRK 1:2", "MRK 1:3"]);
    await page.goto(bookmark.replace(/#.*/, "#/read/LUK 9:9"));
    await page.getByText(/The project has no passage .*LUK 9:9/).waitFor();
    await page.goto(bookmark);
    await isBack();
  });

  test("the linked row has the whole translation, with its links drawn and its unlinked words set apart", async () => {
    const { page, call } = await start("read/MRK 1", await scripture());
    await expect.poll(() => page.locator(".verse path[d]").count(), PATIENCE).toBeGreaterThan(50);
    const rows = await page
      .locator(".verse")
      .evaluateAll((verses) =>
        verses.map((verse) => [...verse.querySelectorAll(".words.translation")].map((row) => row.textContent).join("")),
      );
    const translations = (await call("chapter")).passages.map(({ translation }) => translation);
    expect(rows).toEqual(translations.map(({ text }) => text));
    const unlinked = translations.flatMap(({ words, links }) =>
      words.filter((_, place) => !links.some(({ target }) => target === place)),
    );
    expect(await page.locator(".unlinked").count()).toBe(unlinked.length);
  });

  test("Arabic and English each run in their own order, and stay on a screen of any width", async () => {
    const folder = folderWith();
    await buildProject(versesOf("arb", 0, "arb"), { reference: [versesOf("arb", 1, "eng")], out: folder, threads: 1 });
    const { page, keys } = await start("read", folder);
    await page.locator(".glossed").first().focus();
    await keys("ArrowLeft", "Enter");
    expect(await page.locator(".glossed").nth(1).getAttribute("aria-expanded")).toBe("true");
    for (const width of [1200, 420]) {
      await page.setViewportSize({ width, height: 800 });
      const faults = await page.locator("main").evaluate((main) => {
        const boxes = (within, selector) =>
          [...within.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
        const againstOrder = (selector, step) =>
          [...main.querySelectorAll(".verse")].flatMap((verse) =>
            boxes(verse, selector).filter((box, place, all) => {
              const next = all[place + 1];
              return next && next.top < box.bottom - 1 && step * (next.left - box.left) < 0;
            }),
          ).length;
        return {
          arabic: againstOrder(".glossed", -1),
          english: againstOrder(".words.translation > span", 1),
          outside: boxes(main, ".verse span, .word-editor *").filter(
            ({ left, right }) => left < 0 || right > innerWidth,
          ).length,
        };
      });
      expect(faults, `${width}`).toEqual({ arabic: 0, english: 0, outside: 0 });
    }
  });
});
