import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { earlierBuild } from "../../src/store/earlier.js";
import { articles, declarations } from "../dictionary/declarations.js";
import { SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { serve } from "../support/serving.js";

describe.skipIf(SKIP_BROWSER)("building again in the browser", () => {
  const open = useBrowser();

  async function onBuildPage(files: Record<string, string>) {
    const folder = declarations({ "a.txt": articles("eng"), ...files });
    await folder.build(["a.txt"]);
    const page = await open((await serve(folder.project)).url.href);
    await visit(page, "Build");
    const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
    return { ...folder, page, press, settings: () => earlierBuild(folder.project)?.settings };
  }

  test.each(["path", "file"])("a French %s over the English one does not keep its tag", async (replaced) => {
    const { at, page, press, settings } = await onBuildPage({ "b.txt": articles("fra") });
    await page.getByPlaceholder("en", { exact: true }).waitFor();
    if (replaced === "file") writeFileSync(at("a.txt"), articles("fra"));
    else await page.getByRole("textbox", { name: "Translation", exact: true }).fill(at("b.txt"));
    await press("Build again");
    await page.getByPlaceholder("fr", { exact: true }).waitFor();
    expect(settings().glossLanguages).toEqual(["fr"]);
  });

  test("another language's text is asked about, and only the build that was asked about goes ahead", async () => {
    const { at, page, press, settings } = await onBuildPage({ "zulu.txt": articles("zul") });
    const text = page.getByRole("textbox", { name: "Text", exact: true });
    const question = page.getByText("seems to be in another language");
    await text.fill(at("zulu.txt"));
    await press("Build again");
    await question.waitFor();
    await press("Don't build");
    await page.getByText("The build was cancelled.").waitFor();
    expect(settings().text.name).toBe("text");

    await press("Build again");
    await question.waitFor();
    await text.fill(at("a.txt"));
    await press("Build anyway");
    await page.getByText("The dictionary is ready.").waitFor();
    expect(settings().text).toMatchObject({ name: "zulu", language: "zu" });
  });
});
