import { describe, expect, test } from "vitest";
import { PATIENCE, SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { lexiconOf } from "../support/lexicon.js";
import { builtFolder, startOn } from "./entry-page.js";

/** Keeps requests to `path` from the server while `work` is done. */
async function whileHeld(page, path: string, work: () => Promise<unknown>) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/api/${path}?*`, (route) => released.then(() => route.continue()));
  await work();
  release();
}

async function pressAll(page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

describe.skipIf(SKIP_BROWSER)("the page", () => {
  const open = useBrowser();
  const HEADWORD = "article[aria-busy=false] h1";

  test("Enter accepts and goes on after a click on the menu or on Next word", async () => {
    const { page, shows, press, steps } = await startOn(open, "dictionary");
    await visit(page, "Review");
    await page.getByLabel("Ask about").selectOption("gloss");
    await shows(HEADWORD, ["kuwa"]);
    await page.keyboard.press("Enter");
    await shows(HEADWORD, ["jua"]);
    await press(/Next/);
    await shows(HEADWORD, ["mkate"]);
    await page.keyboard.press("Enter");
    await shows(HEADWORD, ["neno"]);
    expect(await steps()).toEqual(['kuwa "be"', 'mkate "bread"']);
  });

  test("keys act once, in order and on what is selected, however slow the saving", async () => {
    const { page, shows, steps } = await startOn(open, "review/gloss");
    await shows(HEADWORD, ["kuwa"]);
    await whileHeld(page, "verdicts", () => pressAll(page, "ArrowDown r r n r a r e x Backspace Enter Enter"));
    await shows(HEADWORD, ["jua"]);
    await whileHeld(page, "verdicts", () => pressAll(page, "Enter Enter"));
    await shows(HEADWORD, ["mkate"]);
    await whileHeld(page, "verdicts", () => pressAll(page, "ArrowDown ArrowUp n b u n Enter Enter"));
    await shows(HEADWORD, ["neno"]);
    expect(await steps()).toEqual([
      'kuwa "become" rejected',
      'kuwa "stay" rejected',
      'kuwa "rare"',
      'jua "sun"',
      'mkate "bun"',
    ]);
  });

  test("an undo or redo that another tab's verdict outranks says so", async () => {
    const { press, row, says, tab } = await startOn(open, "dictionary/maji");
    await press("Accept");
    const other = await tab("dictionary/maji");
    await other.row("water").getByText("✓ accepted").waitFor();
    await other.press("Reject");
    await row("water").waitFor({ state: "detached" });
    for (const [button, done] of [
      ["Undo", "Undone"],
      ["Redo", "Redone"],
    ]) {
      await press(button);
      await says(
        `${done}: accepted “water” for “maji”. Nothing has changed, because a later decision stands: maji "water" rejected.`,
      );
    }
  });

  test("a verdict that overturns one which the tab has not shown yet says so", async () => {
    const { page, shows, press, says, call } = await startOn(open, "dictionary/maji");
    await shows(HEADWORD, ["maji"]);
    await whileHeld(page, "status", async () => {
      await call("verdicts", { word: "maji", verdicts: [{ gloss: "water", verdict: "accepted" }] });
      await press("Reject");
    });
    await says('This overturns what was just decided in another tab or program: maji "water".');
  });

  test("a gloss is not saved on the entry that another tab has moved its word to", async () => {
    const { page, press, says, tab, entry } = await startOn(open, "dictionary/maji");
    await press("Add a gloss");
    await page.getByLabel("New gloss").fill("rain");
    const other = await tab("dictionary/maji");
    await other.press("Move maji");
    await other.page.getByLabel("To the headword").fill("jina");
    await other.press("Move");
    await page.getByRole("alert").getByText("has just moved").waitFor();
    await page.getByLabel("New gloss").press("Enter");
    await says("Not saved. Since you opened it, “maji” has been moved to the entry “jina”, in another tab or program.");
    expect(await page.getByLabel("New gloss").inputValue()).toBe("rain");
    expect((await entry("jina")).glosses.map(({ text }) => text)).toEqual(["name", "water"]);
  });

  test("a message keeps its order around right-to-left words", async () => {
    const { page, press, call, says } = await startOn(
      open,
      "dictionary/نور",
      lexiconOf(["نور NOUN: نور*2; ضوء"]).folder,
    );
    await press("Accept");
    await says("Saved");
    await call("verdicts", { word: "نور", verdicts: [{ gloss: "ضوء", verdict: "rejected" }] });
    await press("Undo");
    await says("Nothing has changed");
    await page.setViewportSize({ width: 2000, height: 600 });
    const lefts = await page.locator(".toast").evaluate(({ firstChild: text }) =>
      Array.from(text.data.matchAll(/\p{L}+/gu), ({ index, 0: word }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  });

  test("the Build form is kept when the user leaves it or reloads", async () => {
    const { page } = await startOn(open, "build", await builtFolder());
    const box = page.getByRole("textbox").first();
    await box.fill("stories.eaf");
    await visit(page, "Dictionary");
    await page.reload();
    await visit(page, "Build");
    await expect.poll(() => box.inputValue(), PATIENCE).toBe("stories.eaf");
  });
});
