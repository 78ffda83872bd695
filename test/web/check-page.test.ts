import { beforeAll, describe, expect, test } from "vitest";
import { checkProject } from "../../src/tasks/dictionary/check.js";
import { buildStory, change, labelOf, story } from "../check/story.js";
import { PATIENCE, SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { serve } from "../support/serving.js";

describe.skipIf(SKIP_BROWSER)("Check in the browser", () => {
  const open = useBrowser();
  const verses = story();
  const EMPTY = Array.from({ length: 25 }, (_, n) => 305 + 10 * n);
  for (const line of EMPTY) verses[line][0] = "–";
  const name = change(verses, 10, /Petro/, "Paulo");
  const shifted = verses.slice(100, 131).map(([text]) => text);
  for (let line = 100; line < 130; line++) verses[line][0] = shifted[line - 99];
  let folder: string;
  let address: string;

  beforeAll(async () => {
    folder = await buildStory(verses);
    address = (await serve(folder)).url.href;
  });

  async function start() {
    const page = await open(address);
    await visit(page, "Check");
    const cards = page.getByRole("list", { name: "Findings" }).locator("> li");
    const showing = (count: number) => expect.poll(() => cards.count(), PATIENCE).toBe(count);
    return { page, cards, showing };
  }

  test("Back from a verse, and a reload, return to the same filters and the same place in the list", async () => {
    const { page, cards, showing } = await start();
    await page.getByRole("button", { name: /^Missing verses/ }).click();
    await page.getByRole("button", { name: "Show more (5 left)" }).click();
    await showing(25);
    const link = cards.nth(22).getByRole("link", { name: labelOf(EMPTY[22]), exact: true });
    await link.click();
    await page.getByRole("heading", { name: "Check" }).waitFor({ state: "detached" });
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await showing(25);
      const { y } = await link.boundingBox();
      expect([y > 0, y < page.viewportSize().height]).toEqual([true, true]);
      expect(await page.getByRole("button", { name: /^Missing verses/ }).getAttribute("aria-pressed")).toBe("true");
    }
  });

  test("a long shift shows its first and last verse", async () => {
    const { page, cards, showing } = await start();
    await page.getByRole("button", { name: /^Shifted verses/ }).click();
    await showing(1);
    expect(await cards.getByRole("link").allTextContents()).toEqual([labelOf(100), labelOf(129)]);
  });

  test("a marked finding leaves the open list, keeps its note, and comes back with Undo", async () => {
    const { page, cards, showing } = await start();
    await page.getByRole("button", { name: /^Names/ }).click();
    await showing(1);
    expect(await cards.locator("mark").allTextContents()).toEqual(["Paulo", "Peter"]);
    await cards.getByLabel("Note").fill("<b>Asha</b> agrees");
    await cards.getByRole("button", { name: "Not a fault" }).click();
    await showing(0);
    await page.getByRole("combobox", { name: /^State/ }).selectOption("not a fault");
    expect(await cards.getByLabel("Note").inputValue()).toBe("<b>Asha</b> agrees");
    expect(checkProject(folder, { state: "not a fault" })).toMatchObject([{ labels: [labelOf(name)] }]);
    await page.getByRole("button", { name: "Undo", exact: true }).first().click();
    await cards.getByRole("button", { name: "Not a fault", pressed: false }).waitFor();
    expect(await cards.getByLabel("Note").inputValue()).toBe("");
  });

  test("the list is filtered by book, ordered by verse and saved as a sheet", async () => {
    const { page, cards } = await start();
    await page.getByRole("combobox", { name: /^Book/ }).selectOption("MRK");
    await page.waitForURL(/book\/MRK/);
    await page.getByRole("combobox", { name: /^Order/ }).selectOption("verse");
    await expect.poll(() => cards.getByRole("link").first().textContent(), PATIENCE).toBe(labelOf(name));
    expect(await cards.getByText(/^LUK/).count()).toBe(0);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Save as a sheet" }).click(),
    ]);
    expect(file.suggestedFilename()).toBe("story findings.xlsx");
  });

  test("a key term shows its rendering and the verses that lack it", async () => {
    const { page } = await start();
    await page.getByRole("button", { name: "Key terms" }).click();
    await page.getByLabel("Find a term or a rendering").fill("petro");
    await page.getByRole("rowheader", { name: "Paul" }).waitFor({ state: "detached" });
    await page
      .getByRole("row", { name: /^Peter .*Petro/ })
      .getByRole("button")
      .click();
    await page
      .getByRole("listitem")
      .filter({ hasText: verses[name][0] })
      .locator("mark", { hasText: "Peter" })
      .waitFor();
  });
});
