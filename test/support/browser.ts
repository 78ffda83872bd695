import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The CHROMIUM setting, or else the browser on PATH. */
const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const SKIP_BROWSER = !executablePath && !process.env.CI;

/** How long to wait for something that must come. It is no measure of speed. */
export const PATIENCE = { timeout: 60_000 };

/** Goes to a page by the menu, and waits until it has replaced the one before, whose elements may look alike. */
export async function visit(page: Page, name: string) {
  const link = page.getByRole("navigation").getByRole("link", { name, exact: true });
  await link.click();
  await link.and(page.locator("[aria-current=page]")).waitFor();
}

/** Gives a function that opens a tab. A test fails if its tabs throw or ask any other server for anything. */
export function useBrowser() {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (url: string, options: BrowserContextOptions = {}) => {
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => request.url().includes(new URL(url).origin) || faults.push(request.url()));
    await page.goto(url);
    return page;
  };
}
