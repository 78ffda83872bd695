import { describe, expect, test } from "vitest";
import { demo } from "../../src/tasks/dictionary/demo.js";
import { entry, lift, sense } from "../exchange/support.js";
import { PATIENCE, SKIP_BROWSER, useBrowser, visit } from "../support/browser.js";
import { folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

describe.skipIf(SKIP_BROWSER)("the page", () => {
  const open = useBrowser();

  async function start(place: string, language = "swh", options = {}) {
    const folder = folderWith();
    await demo(language, { out: folder, threads: 1 });
    const server = await serve(folder);
    const page = await open(`${server.url}#/${place}`, options);
    const headword = () => page.locator("article[aria-busy=false] h1").innerText();
    const accepted = async (word) =>
      (await server.call(`entry?word=${word}`)).entry.glosses
        .filter(({ status }) => status === "accepted")
        .map(({ text }) => text);
    return { ...server, page, headword, accepted };
  }

  test("the queue is worked by keyboard: reject, add, accept and go on, undo, redo", async () => {
    const { page, call, headword, accepted } = await start("exchange");
    // Words that have no gloss to reject or accept are taken out of the way.
    const queue = async (count) => (await call("questions", { kind: "gloss", passed: [], count })).questions;
    const blank = (await queue(20)).filter(({ gloss }) => !gloss);
    for (const { subject: word } of blank) {
      await call("verdicts", { word, verdicts: [{ gloss: "something", verdict: "accepted" }] });
    }
    await page.reload();
    await visit(page, "Review");
    await page.getByLabel("Ask about").selectOption("gloss");
    const [first, second] = await queue(2);
    const said = (text) => page.getByRole("status").getByText(text).waitFor();
    expect(await headword()).toBe(first.name);
    await page.keyboard.press("r");
    await page.getByRole("button", { name: `Restore ${first.gloss}` }).waitFor();
    await page.keyboard.press("n");
    await page.getByLabel("New gloss").pressSequentially("a reminder");
    await page.keyboard.press("Enter");
    await page.getByRole("listitem", { name: "a reminder" }).waitFor();
    await page.getByLabel("New gloss").waitFor({ state: "detached" });
    await page.keyboard.press("Enter");
    await expect.poll(headword, PATIENCE).toBe(second.name);
    await page.keyboard.press("Enter");
    await page.getByText(`${blank.length + 2} entries accepted`).waitFor();
    expect([await accepted(first.name), await accepted(second.name)]).toEqual([["a reminder"], [second.gloss]]);

    await expect.poll(headword, PATIENCE).not.toBe(second.name);
    await page.keyboard.press("u");
    await said("Undone:");
    await expect.poll(headword, PATIENCE).toBe(second.name);
    expect(await accepted(second.name)).toEqual([]);
    await page.keyboard.press("Shift+U");
    await said("Redone:");
    expect(await accepted(second.name)).toEqual([second.gloss]);
  });

  test("a form is moved by keyboard, and another tab shows it without a reload", async () => {
    const { page, url, headword } = await start("dictionary/elimu/elimu");
    const other = await open(`${url}#/dictionary/haki`);
    await other.getByRole("heading", { name: "haki" }).waitFor();
    await headword();
    await page.keyboard.press("m");
    await page.getByLabel("To the headword").fill("Haki");
    await page.keyboard.press("Enter");
    await other.getByRole("button", { name: "Move elimu" }).waitFor();
  });

  test("a gloss that could not be saved says so and keeps the typing", async () => {
    const { page, kill } = await start("dictionary/haki");
    await page.getByRole("button", { name: "Add a gloss" }).click();
    await kill();
    await page.getByLabel("New gloss").fill("justice");
    await page.keyboard.press("Enter");
    await page.getByText("Not saved.").waitFor();
    expect(await page.getByLabel("New gloss").inputValue()).toBe("justice");
  });

  test("a gloss that was typed but not saved is offered for saving when the user moves on", async () => {
    const { page, headword, accepted } = await start("review/gloss");
    const word = await headword();
    const questions: string[] = [];
    page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.accept());
    for (const [gloss, button] of [
      ["a slip", "Cancel"],
      ["a reminder", "Next word"],
    ]) {
      await page.getByRole("button", { name: "Add a gloss" }).click();
      await page.getByLabel("New gloss").fill(gloss);
      await page.getByRole("button", { name: button }).click();
    }
    await page.getByText("Saved:").waitFor();
    expect([questions.length, await accepted(word)]).toEqual([1, ["a reminder"]]);
  });

  test("a tab that outlives its server undoes nothing in the next project on that port", async () => {
    const { page, url, kill, headword } = await start("dictionary/haki");
    await headword();
    await page.keyboard.press("a");
    await page.getByText("Saved:").waitFor();
    const folder = folderWith();
    await demo("swh", { out: folder, threads: 1 });
    await kill();
    const next = await serve(folder, { port: Number(url.port) });
    await next.call("verdicts", { word: "sheria", verdicts: [{ gloss: "statute", verdict: "accepted" }] });
    await page.keyboard.press("u");
    await page.getByText("Not saved. Elaka now runs on another folder").waitFor();
    expect((await next.call("entries?filter=accepted")).total).toBe(1);
  });

  test("a file that needs an option is refused with the name of its box, which then lets it in", async () => {
    const { page } = await start("exchange");
    const buffer = Buffer.from(lift(entry("maji", sense("eau", "", "fr"))));
    const choose = () =>
      page.locator("input[type=file]").setInputFiles({ name: "a.lift", mimeType: "text/xml", buffer });
    await choose();
    await page.getByText("set “Language of the glosses” to fr.").waitFor();
    await page.getByText("Language and encoding").click();
    await page.getByLabel("Language of the glosses").fill("fr");
    await page.getByRole("button", { name: "Read the file again" }).click();
    await page.getByRole("table", { name: "New to the project" }).getByText("eau").waitFor();
  });

  test("an import is shown first, asks if it looks wrong, is replaced by its correction, and is taken back later", async () => {
    const { page, accepted } = await start("exchange");
    const button = (name) => page.getByRole("button", { name, exact: true });
    const choose = (text) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name: "é.tsv", mimeType: "text/plain", buffer: Buffer.from(text) });
    await choose("right\thaki\nlaw\tsheria\n");
    await page.getByRole("alert").getByText("It looks backwards").waitFor();
    await page.getByRole("region", { name: "History" }).getByText("Nothing yet.").waitFor();
    await button("Import anyway").click();
    await page.getByText("Imported 2 words").waitFor();
    await choose("haki\tright\nsheria\tlaw\n");
    await page.getByRole("table", { name: "To be taken back" }).getByText("law").waitFor();
    expect(await accepted("haki")).toEqual([]);
    await button("Import").click();
    await page.getByText("replaced by step 2").waitFor();
    expect(await accepted("haki")).toEqual(["right"]);
    await page.reload();
    await button("Take back step 2").click();
    await button("Bring back step 2").waitFor();
    expect(await accepted("haki")).toEqual([]);
    await button("Bring back step 2").click();
    await button("Take back step 2").waitFor();
    expect(await accepted("haki")).toEqual(["right"]);
  });

  test("Paratext's renderings take their glosses from the list of terms that is chosen with them", async () => {
    const { page, accepted } = await start("exchange");
    const files = Object.entries({
      "BiblicalTerms.xml": '<BiblicalTermsList><Term Id="νόμος"><Gloss>statute</Gloss></Term></BiblicalTermsList>',
      "TermRenderings.xml": `<TermRenderingsList><TermRendering Id="νόμος" Guess="false">
        <Renderings>sheria</Renderings></TermRendering></TermRenderingsList>`,
    }).map(([name, text]) => ({ name, mimeType: "text/xml", buffer: Buffer.from(text) }));
    const chooser = page.locator("input[type=file]");
    await chooser.setInputFiles([files[1], { ...files[0], name: "list.tsv" }]);
    await page.getByText("Import one file at a time.").waitFor();
    await chooser.setInputFiles(files);
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await page.getByText("Imported 1 word").waitFor();
    expect(await accepted("sheria")).toEqual(["statute"]);
  });

  test("an imported list glosses pasted text, with markup left as text, until it is undone", async () => {
    const { page, accepted } = await start("exchange");
    const file = { name: "list.tsv", mimeType: "text/plain", buffer: Buffer.from("tembo\t<img src=x>\nmaji\twater\n") };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await page.getByText("Imported 2 words").waitFor();
    await visit(page, "Gloss");
    await page.getByRole("textbox", { name: /^Text/ }).fill("tembo qqq");
    await page.getByRole("button", { name: "tembo" }).click();
    expect(await page.getByLabel("Gloss of tembo").inputValue()).toBe("<img src=x>");
    expect(await page.locator("main img").count()).toBe(0);
    await page.getByRole("button", { name: "Undo" }).click();
    await page.getByText("Undone: imported").waitFor();
    expect(await accepted("maji")).toEqual([]);
  });

  test("in Arabic on a narrow screen, each page fits and labels its controls", async () => {
    const { page } = await start("read", "arb", { viewport: { width: 360, height: 720 }, colorScheme: "dark" });
    const landmarks = {
      Read: ".verse",
      Dictionary: ".entry-row",
      Review: ".detail h1",
      Grammar: ".sketch",
      Gloss: "textarea",
      Check: "fieldset",
      Overview: ".plot:has(svg) >> nth=3",
      "Import & export": "select",
      Build: "input",
    };
    for (const [name, landmark] of Object.entries(landmarks)) {
      await visit(page, name);
      await page.locator(landmark).first().waitFor({ state: "attached" });
      const faults = await page.locator("main").evaluate((main) => ({
        overflow: main.scrollWidth - main.clientWidth,
        unlabelled: [...main.querySelectorAll("input:not([hidden]), select, textarea")].filter(
          (control) => !control.labels.length && !control.ariaLabel,
        ).length,
      }));
      expect(faults, name).toEqual({ overflow: 0, unlabelled: 0 });
    }
  });
});
