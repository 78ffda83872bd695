import { expect, test } from "vitest";
import { demo } from "../../src/tasks/dictionary/demo.js";
import { PATIENCE } from "../support/browser.js";
import { KEYS, openFirefox, SKIP_FIREFOX } from "../support/firefox.js";
import { folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

test.skipIf(SKIP_FIREFOX)(
  "in Firefox, Arabic is read, glossed and reviewed from the keyboard, and every page opens without an error",
  async () => {
    const folder = folderWith();
    await demo("arb", { out: folder, threads: 1 });
    const { url } = await serve(folder);
    const { send, evaluate, find, click, type, shows } = await openFirefox(`${url}#/read`);
    await click(".verse .glossed");
    const lefts = (selector) =>
      evaluate(
        (all) => Array.from(document.querySelectorAll(all), (one) => one.getBoundingClientRect().left),
        selector,
      );
    const [arabic, english] = [await lefts(".glossed"), await lefts(".words.translation > span")];
    expect([arabic[0] > arabic[1], english[0] < english[1]]).toEqual([true, true]);
    await type(`first word${KEYS.enter}`);
    await shows("[data-vouched=token] small", [expect.stringContaining("first.word")]);
    await type(`${KEYS.escape}u`);
    await shows("[data-vouched=token]", []);

    await click("nav a[href='#/gloss']");
    await click(".pasted textarea");
    await type("zzz 25,000.50 zzz.");
    await send("Refresh");
    await shows(".glossed .written", ["zzz", "25,000.50", "zzz."]);
    await click(".glossed");
    await type("sleep");
    await type(KEYS.enter, KEYS.shift);
    await shows(".glossed small", ["sleep", "25,000.50", "sleep"]);

    await click("nav a[href='#/dictionary']");
    await click(".entry-row");
    await find("article[aria-busy=false] h1");
    await type(`nreminder${KEYS.enter}`);
    await shows("[role=status]", expect.arrayContaining([expect.stringMatching(/Saved.*reminder/)]));

    await evaluate(() => addEventListener("error", ({ message }) => document.body.setAttribute("data-error", message)));
    for (const address of await evaluate(() => Array.from(document.querySelectorAll("nav a"), (link) => link.hash))) {
      await click(`nav a[href='${address}']`);
      await find(`nav a[href='${address}'][aria-current=page]`);
      const state = () => ({
        isFilled: document.querySelector("main").textContent.length > 40 && !document.querySelector("main .waiting"),
        error: document.body.dataset.error ?? document.querySelector(".problem")?.textContent ?? "",
      });
      await expect
        .poll(() => evaluate(state), { ...PATIENCE, message: address })
        .toEqual({ isFilled: true, error: "" });
    }
  },
  300_000,
);
