import { describe, expect, test } from "vitest";
import { SKIP_BROWSER, useBrowser } from "../support/browser.js";
import { builtFolder, startOn } from "./entry-page.js";

describe.skipIf(SKIP_BROWSER)("in an entry", () => {
  const open = useBrowser();
  const HEADING = "article > header > :is(h1, .word-class)";

  test("the citation form and class are edited in one step, which shows in the list and can be undone", async () => {
    const { page, shows, press } = await startOn(open, "dictionary/mkate");
    await press("Headword and class");
    await page.getByLabel("Citation form").fill("-Kate");
    await page.getByLabel("Word class").selectOption("verb");
    await press("Save");
    await shows(HEADING, ["-Kate", "verb"]);
    await shows(".entry-row[aria-current=true] :is(strong, .second)", ["-Kate", "vbread"]);
    await press("Undo");
    await shows(HEADING, ["mkate", "noun"]);
  });

  test("a sense becomes a homograph, and the two are merged again", async () => {
    const { page, shows, press, row } = await startOn(open, "dictionary/jua");
    await press("Sense…", row("know"));
    await press("Make it an entry of its own");
    await shows("article :is(h1, .gloss-text)", ["jua1", "sun", "light"]);
    await press("Merge");
    await page.getByRole("dialog").getByRole("button", { name: /know/ }).click();
    await shows("article :is(h1, .gloss-text)", ["jua", "sun", "light", "know"]);
  });

  test("senses are defined, reordered, split and merged, and given examples", async () => {
    const { page, shows, press, row } = await startOn(open, "dictionary/jua");
    const senses = (...expected) =>
      shows(".glosses :is(.sense-number:not(:empty), .gloss-text, .definition, mark)", expected);
    await press("Sense…", row("know"));
    await page.getByLabel("Definition").fill("to be aware of <b>");
    await press("Move up");
    await senses("1", "know", "to be aware of <b>", "2", "sun", "light");
    await press("Sense…", row("sun"));
    await page.getByRole("group", { name: "Split off" }).getByRole("button").click();
    await senses("1", "know", "to be aware of <b>", "2", "sun", "3", "light");
    await press("1 time", row("light"));
    await shows("#verses .vernacular", ["majua"]);
    await press(/Use .* as an example/);
    await senses("1", "know", "to be aware of <b>", "2", "sun", "3", "light", "majua", "light");
    await press("Sense…", row("light"));
    await page.getByRole("group", { name: "Merge it" }).getByRole("button", { name: /sun/ }).click();
    await senses("1", "know", "to be aware of <b>", "2", "sun", "light", "majua", "light");
    await press(/Use .* as an example/, page.locator("#verses li:has([aria-pressed=true])"));
    await senses("1", "know", "to be aware of <b>", "2", "sun", "light");
  });

  test("a deleted entry leaves the list, and is found among the deleted and restored", async () => {
    const { page, shows, press } = await startOn(open, "dictionary/maji");
    await press("Delete");
    await page.getByText("This entry is deleted.").waitFor();
    await shows(".tally", ["7 entries"]);
    await page.reload();
    await page.getByLabel("Show").selectOption("deleted");
    await shows(".entry-row strong", ["maji"]);
    await page.locator(".entry-row").click();
    await press("Restore the entry");
    await shows(".gloss-text", ["water"]);
  });

  test("an edit to the form that was opened changes that form and no other", async () => {
    const { shows, press, go, reword, entry } = await startOn(open, "dictionary/haikuwa");
    const glosses = async (word) =>
      (await entry(word)).forms.map(({ glosses: [first] }) => `${first.text} ${first.status}`);
    await reword("be", "had not");
    expect(await glosses("kuwa")).toEqual(["be machine", "had not accepted"]);
    // The pressed word may be the headword itself.
    await go("dictionary/neno/neno", "neno");
    await reword("word", "saying");
    expect(await glosses("neno")).toEqual(["saying accepted", "word machine"]);
    await press(/The whole entry/);
    await shows(".gloss-text", ["word"]);
  });

  test("a form that gets its own entry takes its glosses, links and verses along", async () => {
    const { shows, press, go } = await startOn(open, "dictionary/mkate");
    await press("Move mikate");
    await press("Give it its own entry");
    await shows(".glosses [title$='behind this gloss']", ["4 links"]);
    await go("dictionary/mikate", "mikate");
    await press("2 links");
    await shows("#verses .translation", ["loaves", "loaves"]);
  });

  test("a verdict stays with its sense when the form that heads it is moved", async () => {
    const { page, shows, press, says, entry } = await startOn(open, "dictionary/neno");
    await press("Accept");
    await says("Saved");
    await press("Move neno");
    await page.getByLabel("To the headword").fill("jina");
    await page.keyboard.press("Enter");
    await shows("article :is(h1, .gloss-text, .tick)", ["maneno", "word", "✓ accepted"]);
    expect((await entry("jina")).glosses.map(({ status }) => status)).toEqual(["machine", "machine"]);
  });

  test("a gloss has its own verses, not those of a look-alike, and keeps them when a note is added to it", async () => {
    const { shows, press, row, go, reword } = await startOn(open, "dictionary/gbɔgbɔ");
    await press("1 link", row("spiritual"));
    await shows("#verses .translation", ["spiritual"]);
    await go("dictionary/maji", "maji");
    await reword("water", "water (n.)");
    await press("2 links");
    await shows("#verses :is(h2 > :first-child, .translation)", ["2", "water", "water"]);
  });

  test("a typed word keeps its capitals, and stays with its gloss when that is reopened", async () => {
    const { page, shows, press } = await startOn(open, "dictionary", await builtFolder());
    await page.getByRole("searchbox").fill("Nairobi");
    await page.getByRole("link", { name: /Start an entry/ }).click();
    await press("Add a gloss");
    await page.getByLabel("New gloss").fill("Nairobi City");
    await page.keyboard.press("Enter");
    await press("Reopen");
    await shows("article :is(h1, .gloss-text, .confidence)", ["Nairobi", "Nairobi City", "unchecked"]);
    await shows(".entry-row :is(strong, .second)", ["Nairobi", "Nairobi City"]);
  });

  test("a move to a blank headword gets a plain message, and to an unknown one a question", async () => {
    const { page, shows, press, go, steps } = await startOn(open, "dictionary/mkate");
    await press("Move mikate");
    await page.getByLabel("To the headword").fill("  ");
    await press("Move");
    await shows("dialog [role=alert]", ["Type a headword, or choose one of the entries below."]);
    await page.getByLabel("To the headword").fill("Jnia");
    await press("Move");
    await page.getByText("Is it a new headword?").waitFor();
    expect(await steps()).toEqual([]);
    await press("Yes, make a new entry");
    await shows("[aria-label=Forms] .vernacular", ["mkate"]);
    await go("dictionary/mikate", "Jnia");
  });

  test("a search finds an accepted entry without marks and by part of a form, also when Enter comes at once", async () => {
    const { page, shows, call } = await startOn(open, "dictionary");
    const search = page.getByRole("searchbox");
    for (const verdicts of [[], [{ gloss: "power", verdict: "accepted" }]]) {
      await call("verdicts", { word: "ŋúsẽ", verdicts });
      for (const query of ["ŋuseawo", "lumiere", "seaw"]) {
        await search.fill("maji");
        await shows(".entry-row strong", ["maji"]);
        await search.fill(query);
        await shows(".entry-row strong", ["ŋúsẽ"]);
      }
    }
    await search.evaluate((box) => {
      box.value = "loaf";
      box.dispatchEvent(new Event("input"));
      queueMicrotask(() => box.form.requestSubmit());
    });
    await shows("article h1", ["mkate"]);
  });
});
