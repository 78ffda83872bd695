import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { elan, STORY, toolbox } from "../corpus/interlinear-files.js";
import { SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

describe.skipIf(SKIP_BROWSER)("several texts in the browser", () => {
  const open = useBrowser();

  test("the page builds from two stories alone, with a tier that the user corrects", async () => {
    const folder = folderWith({
      "market.eaf": elan(STORY, ["tx", "wd", "mb", "ge", "notes"], ["@Asha"]),
      "fisi.txt": toolbox(STORY),
    });
    const page = await open((await serve(join(folder, "project"))).url.href);
    const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
    await page.getByRole("textbox", { name: "Text", exact: true }).fill(join(folder, "market.eaf"));
    await press("Add another text");
    await page.getByRole("textbox", { name: "Text 2" }).fill(join(folder, "fisi.txt"));
    await press("Tiers and markers");
    const role = page.getByLabel("Read notes@Asha as");
    expect([await role.inputValue(), await page.getByLabel("Read mb as").inputValue()]).toEqual(["none", "morphs"]);
    await role.selectOption("Free translation");
    await page.getByRole("button", { name: "Forget my choices" }).waitFor();
    await page.getByLabel("Language tag").last().fill("nl");
    await press("Build the dictionary");
    await page.getByText("The dictionary is ready.").waitFor();
    await visit(page, "Dictionary");
    await page.getByText(/→ Dutch/).waitFor();

    await visit(page, "Read");
    const passage = page.getByRole("listitem").filter({ hasText: "market 2 · Asha · 0:02–0:03" });
    await passage.getByText(STORY[1].translation).waitFor();
    await page.getByRole("combobox", { name: /^Text/ }).selectOption("Fisi");
    await page.getByText("Fisi.3", { exact: true }).waitFor();

    await visit(page, "Build");
    expect(await page.getByRole("textbox", { name: "Text 2" }).inputValue()).toBe(join(folder, "fisi.txt"));
    await press("Tiers and markers");
    expect(await role.inputValue()).toBe("translation");
  });
});
