import { describe, expect, test } from "vitest";
import { PATIENCE, SKIP_BROWSER, useBrowser } from "../support/browser.js";
import { lexiconOf } from "../support/lexicon.js";
import { serve } from "../support/serving.js";

const LEXEMES = [
  "taka VERB: ha-ku-[tak]-a*3=want [tak]-a*2=need; want/wish need",
  "taka NOUN: taka=rubbish; rubbish",
  "roho NOUN: roho; spirit",
  "takatifu ADJ: mtakatifu; holy",
  "Roho_Mtakatifu PROPN: roho_mtakatifu; Holy_Spirit",
];

describe.skipIf(SKIP_BROWSER)("the page", () => {
  const open = useBrowser();

  async function start(place: string) {
    const { url } = await serve(lexiconOf(LEXEMES, { verses: ["Roho Mtakatifu hakutaka."] }).folder);
    const page = await open(`${url}#/${place}`);
    const shows = (selector: string, expected: string[]) =>
      expect.poll(() => page.locator(selector).allTextContents(), PATIENCE).toEqual(expected);
    return { page, shows };
  }

  test("an entry shows its class, senses and glossed forms, and leads to its homograph", async () => {
    const { page, shows } = await start("dictionary/taka");
    await shows("article > header > :is(h1, .word-class)", ["taka1", "verb"]);
    await shows(".glosses :is(.sense-number, .gloss-text)", ["1", "want", "", "wish", "2", "need"]);
    await shows("[aria-label=Forms] button > bdi", ["tak-a", "need-?", "ha-ku-tak-a", "NEG-PST-want-?"]);
    await shows("[aria-label=Forms] dt", ["unmarked", "NEG.PST"]);
    await page.getByRole("button", { name: "2 times" }).click();
    await shows(".verse-pair .translation", ["need", "need"]);

    await page.getByRole("list", { name: "Homographs" }).getByRole("link").click();
    await shows("article > header > :is(h1, .word-class)", ["taka2", "noun"]);
    await page.getByRole("button", { name: "Accept" }).click();
    await shows(".entry-row.accepted .second", ["nrubbish"]);
  });

  test("a gloss that is reworded keeps its sense and its verses", async () => {
    const { page, shows } = await start("dictionary/taka");
    await page.getByRole("listitem", { name: "need" }).getByRole("button", { name: "Edit" }).click();
    await page.getByRole("textbox", { name: "Gloss" }).fill("require");
    await page.keyboard.press("Enter");
    await page.getByRole("listitem", { name: "require" }).getByRole("button", { name: "2 times" }).click();
    await shows(".verse-pair .translation", ["need", "need"]);
  });
});
