import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parsedBySil } from "../books/support.js";
import { PATIENCE, SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { elaka } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";
import { inEnglish, toyVerses, verseTable } from "../support/toy-language.js";

/** The toy language in Hebrew letters. */
const inHebrew = (word) => word.replace(/[a-z]/g, (letter) => String.fromCodePoint(letter.codePointAt(0) - 97 + 0x5d0));
const [WATER, RAIN, LION] = ["maji", "mvua", "simba"].map(inHebrew);
const verses = toyVerses(300);
const own = verses.map((words) => words.map(inHebrew));
const luke = verses.map(
  (words, verse) =>
    `${verse % 20 ? "" : `\\c ${1 + verse / 20}\n\\p\n`}\\v ${1 + (verse % 20)} ${inEnglish(words).join(" ")}.\n`,
);

describe.skipIf(SKIP_BROWSER)("translating in the browser", () => {
  const open = useBrowser();
  const cwd = folderWith({
    "toy.txt": verseTable(own),
    "eng/LUK.usfm": `\\id LUK\n${luke.join("")}`,
    "eng/RUT.usfm": "\\id RUT\n\\c 1\n\\s1 fire\n\\p\n\\v 1 lion water.\\f + \\ft fish\\f*\n\\v 2 house.\n",
  });
  let served: ReturnType<typeof serve> | undefined;

  async function translatePage() {
    if (!served)
      elaka("build toy.txt --reference eng --language he --reference-language en --out project".split(" "), { cwd });
    served ??= serve(join(cwd, "project"));
    const page = await open((await served).url.href);
    await visit(page, "Translate");
    const turn = (name) => page.getByRole("button", { name }).click();
    const drafts = () => page.locator(".drafted[aria-busy=false] .draft-text").allInnerTexts();
    return { page, turn, drafts, box: page.getByRole("textbox") };
  }

  test("pasted text is drafted with its doubts marked, in its language's direction, and outlasts a reload", async () => {
    const { page, turn, drafts, box } = await translatePage();
    await turn("English to Hebrew");
    await box.fill("<b>computer</b> lion\nlion");
    await expect.poll(drafts, PATIENCE).toEqual([expect.stringContaining("<b>"), LION]);
    const directions = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((one) => getComputedStyle(one).direction);
    await expect
      .poll(() => Promise.all([".draft-source", ".draft-text"].map(directions)), PATIENCE)
      .toEqual(["ltr", "rtl"]);
    expect(await page.locator(".draft-source mark.unknown").allInnerTexts()).toContain("computer");
    expect(await page.getByRole("list", { name: "Doubts" }).innerText()).toContain("unknown");

    await page.reload();
    expect(await box.inputValue()).toBe("<b>computer</b> lion\nlion");
    await expect.poll(drafts, PATIENCE).toHaveLength(2);
  });

  test("the draft of a text that has been changed, or of the other direction, is not shown", async () => {
    const { page, turn, drafts, box } = await translatePage();
    await box.fill(`${LION}\n${WATER}`);
    await expect.poll(drafts, PATIENCE).toEqual(["lion", "water"]);
    const held = [];
    await page.route(/api\/translate\?/, (route) => held.push(route));
    await page.route(/translate\/progress/, (route) =>
      route.fulfill({ json: { progress: { step: "Learning", fraction: 0.4 } } }),
    );
    await box.fill(`${LION}\n${WATER} ${LION}`);
    await page.getByRole("progressbar", { name: "Learning" }).waitFor();
    expect(await page.locator(".draft-text").allInnerTexts()).toEqual(["lion"]);
    expect(await page.getByRole("button", { name: "Download" }).isDisabled()).toBe(true);
    await held[0].continue();
    await expect.poll(drafts, PATIENCE).toEqual(["lion", "water lion"]);
    await turn("English to Hebrew");
    await page.getByRole("region", { name: "Draft" }).waitFor({ state: "detached" });
    expect(await box.inputValue()).toBe("");
  });

  test("a book is drafted, another wording is picked, and the download is USFM with that wording", async () => {
    const { page, turn, drafts } = await translatePage();
    // The toy language has one word for each thing, so the translator is lent a second.
    await page.route(/api\/translate\?/, async (route) => {
      const json = await (await route.fetch()).json();
      for (const { text, phrases } of json.lines) {
        for (const phrase of phrases)
          phrase.alternatives = [text.slice(phrase.target.start, phrase.target.end).replace(WATER, RAIN)];
      }
      await route.fulfill({ json });
    });
    await turn("English to Hebrew");
    await page.getByRole("combobox", { name: "Source" }).selectOption("RUT");
    await expect.poll(drafts, PATIENCE).toHaveLength(4);
    await page.getByRole("button", { name: WATER }).press("Enter");
    await page.getByRole("group", { name: "Other wordings" }).getByRole("button", { name: RAIN }).first().click();
    await page.reload();
    await expect.poll(drafts, PATIENCE).toContain(`${LION} ${RAIN}.`);

    const [download] = await Promise.all([page.waitForEvent("download"), turn("Download USFM")]);
    expect(download.suggestedFilename()).toBe("RUT-he.usfm");
    const { verses: found, structure, faults } = await parsedBySil(readFileSync(await download.path(), "utf8"));
    expect([found["RUT 1:1"], faults]).toEqual([`${LION} ${RAIN}.`, []]);
    expect(structure).toEqual(expect.arrayContaining(["id RUT", "s1", "f +"]));

    await page.getByRole("combobox", { name: "Source" }).selectOption("LUK");
    await turn("Next: LUK 2");
    await page.getByText("LUK 2:20", { exact: true }).waitFor();
  });
});
