import { describe, expect, test } from "vitest";
import { grammar } from "../../src/tasks/dictionary/grammar.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { PATIENCE, SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { elaka } from "../support/command.js";
import { conjugated } from "../support/conjugated.js";
import { fileWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

describe.skipIf(SKIP_BROWSER)("the Grammar and Review pages", () => {
  const open = useBrowser();

  async function start(place: string) {
    const { folder } = conjugated();
    const page = await open(`${(await serve(folder)).url}#/${place}`);
    const button = (name: string, within = page) => within.getByRole("button", { name, exact: true });
    return {
      folder,
      page,
      button,
      says: (text) => page.getByText(text).first().waitFor(),
      row: (name) => page.getByRole("row", { name, exact: true }),
      headwordOf: (word) => lookup(folder, [word])[0].entry.headword,
    };
  }

  test("an affix is renamed after a preview, which gloss and an export follow until it is undone", async () => {
    const { folder, page, button, says, row } = await start("grammar");
    const glossed = () => elaka(["gloss", folder, fileWith("new.txt", "alisema\n")]).stdout;
    await button("Change…", row("li- PST")).click();
    await page.getByRole("textbox", { name: "Gloss" }).fill("PST.REM");
    await says("36 words will change, at 72 places");
    await page.keyboard.press("Enter");
    await row("li- PST.REM").getByTitle("Confirmed").waitFor();
    expect(glossed()).toContain("3SG-PST.REM-say");
    expect(elaka(["export", folder, "--format", "lift"]).stdout).toContain("<text>PST.REM</text>");
    await button("Undo").click();
    await row("li- PST").waitFor();
    expect(glossed()).toContain("3SG-PST-say");
  });

  test("a rejected affix leaves its words and can be brought back, and a mistyped division is explained", async () => {
    const { folder, page, button, says, row } = await start("grammar");
    await button("Change…", row("walio- 3PL.PST.REL")).click();
    await page.getByLabel("It is several affixes").check();
    await page.getByRole("textbox", { name: "Affixes" }).fill("wa-li");
    await says("Write the letters of walio");
    await button("Cancel").click();

    await button("Change…", row("b-")).click();
    await page.getByLabel("It is no affix").check();
    await says("2 words will change");
    await button("Reject").click();
    await page.getByText("1 affix that you merged, divided or rejected").click();
    expect(lookup(folder, ["baraka"])[0].parts.stem).toBe("baraka");
    await button("Bring back").click();
    await row("b-").waitFor();
  });

  test("proposed merges are accepted in bulk, as one step", async () => {
    const { folder, page, button, says, headwordOf } = await start("grammar/variants");
    await page.getByLabel("mw- with m-").check();
    await says("6 words will change");
    await button("Merge").click();
    await says("Elaka has none to propose");
    expect(grammar(folder).affixes.find(({ form }) => form === "m")).toMatchObject({ variants: ["mw"], forms: 12 });

    await page.getByRole("link", { name: "Merge entries" }).click();
    await page.getByLabel("asemaye with kusema").waitFor();
    await page.getByLabel("Tick all that are shown").check();
    await says("2 words will change");
    await button("Merge").click();
    await says("Elaka has none to propose");
    expect(["asemaye", "apendaye"].map(headwordOf)).toEqual(["kusema", "kupenda"]);
    await button("Undo").click();
    await page.getByLabel("apendaye with kupenda").waitFor();
    expect(["asemaye", "apendaye"].map(headwordOf)).toEqual(["asemaye", "apendaye"]);
  });

  test("a citation rule is set by example, corrected in its preview, and then set by a cell", async () => {
    const { page, button, says, headwordOf } = await start("grammar/paradigms");
    await button("Cite by example…").click();
    for (const stem of ["sema", "penda", "fuata"]) await page.getByLabel(`ku${stem}`).fill(stem);
    await page.keyboard.press("Enter");
    await says(/\d+ of 14 headwords will change/);
    expect(headwordOf("alileta")).toBe("kuleta");
    await button("Edit piga").click();
    await page.getByRole("textbox", { name: "kupiga" }).fill("pigana");
    await button("Preview").click();
    await button("Set the rule").click();
    await says("Your rule cites them by example");
    expect(["alileta", "alipiga"].map(headwordOf)).toEqual(["leta", "pigana"]);

    await button("Cite by 3PL.PST").click();
    await button("Set the rule").click();
    await says("Your rule cites them by their 3PL.PST form");
    await visit(page, "Dictionary");
    await page.locator(".entry-row", { hasText: "walileta" }).waitFor();
    await button("Undo").click();
    await says("Your rule cites them by example");
  });

  test("Review mixes its questions, and each kind is answered from the keyboard", async () => {
    const { folder, page, says, headwordOf } = await start("dictionary");
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    async function about(topic, question) {
      await page.getByLabel("Ask about").selectOption({ label: topic });
      await page.getByRole("heading", { name: question }).waitFor();
      return page.locator(".question h1 .vernacular").first().innerText();
    }
    async function retype(text) {
      await press("e", "ControlOrMeta+a");
      await page.keyboard.type(text);
      await press("Enter");
    }
    await visit(page, "Review");
    await expect
      .poll(async () => new Set(await page.locator(".rows .kind").allInnerTexts()).size, PATIENCE)
      .toBeGreaterThan(1);

    await page.locator(".detail h1").waitFor();
    await press("Enter");
    await says("from 1 new decision");
    await press("u");
    await says("Undone:");

    const word = await about("Cuts", /^How is/);
    await retype("nonsense");
    await says(`Write the letters of ${word}`);
    await page.getByLabel("Morphs").fill(`${word.slice(0, 3)}-${word.slice(3)}`);
    await press("Enter");
    await says("from 1 new decision");
    expect(lookup(folder, [word])[0].parts.prefixes).toEqual([word.slice(0, 3)]);

    const headword = await about("Citation forms", /^What is the citation form/);
    await retype(headword.slice(2));
    await says("from 2 new decisions");
    expect(headwordOf(headword)).toBe(headword.slice(2));

    const stray = await about("Entries that may be one", /one word\?$/);
    await press("y");
    await says("from 3 new decisions");
    expect(headwordOf(stray)).not.toBe(stray);

    const affix = await about("Affixes", /an affix/);
    await press("r", "Enter");
    await says("from 4 new decisions");
    expect(grammar(folder).affixes.map((one) => one.affix)).not.toContain(affix);
    await press("u");
    await says("from 3 new decisions");
    await page.getByRole("heading", { name: `Is ${affix} an affix` }).waitFor();
  });
});
