import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { FORMATS, SKIP_SCHEMAS } from "../support/schemas.js";
import { folderWith } from "../support/scratch.js";
import { paratextProjects, serve } from "../support/serving.js";

const SCHEMA = join(FORMATS, "lift/lift-0.13.rng");

describe.skipIf(SKIP_BROWSER)("a new user in the browser", () => {
  const open = useBrowser();

  test("builds from Paratext, corrects a gloss, survives a kill and a rebuild, and exports stable LIFT", async () => {
    const home = folderWith(paratextProjects());
    const first = await serve("kamusi", { cwd: home });
    const page = await open(first.url.href);
    const button = (name) => page.getByRole("button", { name, exact: true });
    const glosses = page.getByRole("region", { name: "Glosses" }).getByRole("listitem");
    async function lookUp(word) {
      await visit(page, "Dictionary");
      await page.getByLabel("Search").fill(word);
      await page.keyboard.press("Enter");
      await page.getByRole("heading", { name: word, exact: true }).waitFor();
    }
    async function exportLift() {
      await visit(page, "Import & export");
      const [download] = await Promise.all([page.waitForEvent("download"), button("Export").click()]);
      expect(download.suggestedFilename()).toMatch(/\.lift$/);
      return download.path();
    }

    await button("Choose the text").click();
    await button("Current folder").click();
    await button("My Paratext 9 Projects").click();
    await button("Zoé Paratext project").click();
    await button("Choose the translation").click();
    await button("ENG Paratext project").click();
    await page.getByLabel("Alphabet").fill("a b ch d e f g h i j k l m n ng o p r s t u v w y z");
    await button("Build the dictionary").click();
    await page.getByRole("link", { name: "Browse it" }).click();
    await page.getByLabel("Search").waitFor();

    await lookUp("haki");
    expect(await glosses.first().getAttribute("aria-label")).toMatch(/^rights?$/);
    await glosses.first().getByRole("button", { name: "Edit" }).click();
    await page.keyboard.type("justice & <b>fairness</b>");
    await page.keyboard.press("Enter");
    await page.getByText("Saved:").waitFor();
    const before = readFileSync(await exportLift(), "utf8");

    await first.kill();
    await page.getByText("Elaka is not answering").waitFor();
    for (const [name, verse] of Object.entries({ Zoé: "Haki na amani.", ENG: "Justice and peace." })) {
      appendFileSync(join(home, "My Paratext 9 Projects", name, "42MRK.SFM"), `\\c 9\n\\p\n\\v 1 ${verse}\n`);
    }
    const second = await serve("kamusi", { cwd: home, port: Number(first.url.port) });
    // `serve` opens its address in a new tab, whose key the first tab then uses too.
    await (await page.context().newPage()).goto(second.url.href);
    await page.bringToFront();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await visit(page, "Build");
    await button("Build again").click();
    await page.getByText("The dictionary is ready.").waitFor();

    await visit(page, "Read");
    await page.getByRole("combobox", { name: "Chapter" }).selectOption({ label: "MRK 9" });
    await page.getByText("Justice and peace.").waitFor();
    await lookUp("haki");
    expect(await glosses.first().innerText()).toMatch(/^justice & <b>fairness<\/b>.*✓ accepted/s);

    const files = [await exportLift(), await exportLift()];
    const [once, twice] = files.map((file) => readFileSync(file, "utf8"));
    const guids = (lift) => lift.match(/(?<=guid=")[^"]+/g);
    const corrected = (lift) => lift.split("<entry ").find((entry) => entry.includes("justice &amp; &lt;b"));
    expect(guids(once).length).toBeGreaterThan(50);
    expect(new Set(guids(once)).size).toBe(guids(once).length);
    expect(guids(twice)).toEqual(guids(once));
    expect(guids(corrected(once))).toEqual(guids(corrected(before)));
    if (!SKIP_SCHEMAS) {
      const { status, stderr } = spawnSync("xmllint", ["--noout", "--relaxng", SCHEMA, ...files], { encoding: "utf8" });
      expect(status, stderr).toBe(0);
    }
  });
});
