/** Debian's Firefox, driven through its Marionette protocol: Playwright sends commands that Firefox ESR lacks. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { PATIENCE } from "./browser.js";
import { folderWith } from "./scratch.js";

const executable = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "firefox-esr"))
  .find((path) => existsSync(path));

export const SKIP_FIREFOX = !executable && !process.env.CI;

/** Marionette takes a free port, and no name is looked up, so the browser reaches only this machine. */
const PREFERENCES = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n';

/** WebDriver's characters for keys that have none. */
export const KEYS = { enter: "\ue007", shift: "\ue008", control: "\ue009", escape: "\ue00c", right: "\ue014" };

/** A window that is closed when the test ends. */
export async function openFirefox(url: string) {
  const profile = folderWith({ "user.js": PREFERENCES });
  const child = spawn(executable, ["--headless", "--marionette", "--no-remote", "--profile", profile], {
    stdio: "ignore",
  });
  const ended = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const port = () => Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8"));
  await expect.poll(port, PATIENCE).toBeGreaterThan(0);
  const socket = connect(port(), "127.0.0.1");
  const chunks = socket[Symbol.asyncIterator]();
  let received = Buffer.alloc(0);

  /** Each message is its length in bytes, a colon and JSON. */
  async function receive() {
    const start = received.indexOf(":") + 1;
    const end = start + Number(received.toString("latin1", 0, start - 1));
    if (start && end <= received.length) {
      const message = JSON.parse(received.toString("utf8", start, end));
      received = received.subarray(end);
      return message;
    }
    received = Buffer.concat([received, (await chunks.next()).value]);
    return receive();
  }
  async function send(command: string, parameters = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await receive();
  await send("NewSession");
  await send("SetTimeouts", { implicit: PATIENCE.timeout });
  await send("Navigate", { url });

  const evaluate = (script: (...args) => unknown, ...args) =>
    send("ExecuteScript", { script: `return (${script})(...arguments)`, args });
  const find = async (value: string) => Object.values(await send("FindElement", { using: "css selector", value }))[0];
  const key = (type: string) => (value: string) => ({ type, value });
  return {
    send,
    evaluate,
    find,
    click: async (selector: string) => send("ElementClick", { id: await find(selector) }),
    /** Types `text` where the focus is, with any `held` keys down. */
    type(text: string, ...held: string[]) {
      const presses = [...text].flatMap((one) => [key("keyDown")(one), key("keyUp")(one)]);
      const actions = [...held.map(key("keyDown")), ...presses, ...held.map(key("keyUp"))];
      return send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    shows: (selector: string, expected: unknown) =>
      expect
        .poll(
          () =>
            evaluate((all) => Array.from(document.querySelectorAll(all), (one) => one.textContent.trim()), selector),
          PATIENCE,
        )
        .toEqual(expected),
  };
}
