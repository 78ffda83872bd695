import { expect } from "vitest";
import { demo } from "../../src/tasks/dictionary/demo.js";
import { PATIENCE } from "../support/browser.js";
import { lexiconOf } from "../support/lexicon.js";
import { folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

export const LEXEMES = [
  "kuwa VERB: alikuwa*9 ha-[ikuwa]*2; be/become/stay/remain",
  "jua NOUN: jua*4=sun anajua*2=know majua=light; sun/light know",
  "mkate NOUN: mkate*4 mikate*2=loaves; bread/loaf",
  "neno NOUN: neno*3 maneno*2; word",
  "jina NOUN: jina*4; name",
  "gbɔgbɔ NOUN: gbɔgbɔ*2=spirit gbɔgbɔ=spiritual; spirit spiritual",
  "maji NOUN: maji*2; water",
  "ŋúsẽ NOUN: ŋúsẽ ŋúsẽawo; power/lumière",
];

/** What a test does on a tab, in the user's words. */
export function onTab(page) {
  const shows = (selector: string, expected: string[]) =>
    expect.poll(() => page.locator(selector).allTextContents(), PATIENCE).toEqual(expected);
  const press = (name: string | RegExp, within = page) => within.getByRole("button", { name, exact: true }).click();
  const row = (name: string) => page.getByRole("listitem", { name, exact: true });
  const says = (text: string | RegExp) =>
    expect
      .poll(async () => (await page.getByRole("status").first().innerText()).replace(/[\u2066-\u2069]/g, ""), PATIENCE)
      .toMatch(text);
  async function go(place: string, heading: string) {
    await page.evaluate((hash) => location.assign(hash), `#/${place}`);
    await shows("article[aria-busy=false] h1", [heading]);
  }
  async function reword(gloss: string, text: string) {
    await press("Edit", row(gloss));
    await page.getByRole("textbox", { name: "Gloss" }).fill(text);
    await page.keyboard.press("Enter");
    await row(text).getByText("✓ accepted").waitFor();
  }
  return { page, shows, press, row, says, go, reword };
}

/** A project that was really built, and so can guess at new words. */
export async function builtFolder() {
  const out = folderWith();
  await demo("swh", { out, threads: 1 });
  return out;
}

/** A server with a tab at `place`. */
export async function startOn(open, place: string, folder = lexiconOf(LEXEMES).folder) {
  const server = await serve(folder);
  const tab = async (at: string) => onTab(await open(`${server.url}#/${at}`));
  const entry = async (word: string) => (await server.call(`entry?word=${encodeURIComponent(word)}`)).entry;
  const steps = async () => (await server.call("steps")).items.map(({ description }) => description).reverse();
  return { ...server, ...(await tab(place)), tab, entry, steps };
}
