import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll } from "vitest";
import { pairDeclarations, readDeclaration } from "../../src/corpus/udhr.js";
import { COMMAND } from "./command.js";

const running = new Set();
afterAll(() => Promise.all([...running].map((stop) => stop())));

/** Runs `elaka serve` until it is killed or the test file ends. */
export async function serve(folder: string, { port = 0, cwd = undefined } = {}) {
  const child = spawn(process.execPath, [COMMAND, "serve", folder, "--port", `${port}`, "--threads", "1"], { cwd });
  const ended = once(child, "exit");
  const [line] = await Promise.race([
    once(child.stdout, "data"),
    ended.then(() => Promise.reject(child.stderr.read())),
  ]);
  const url = new URL(String(line).trim());
  const kill = () => {
    running.delete(kill);
    child.kill("SIGKILL");
    return ended;
  };
  running.add(kill);

  /** GETs a path of the API, or POSTs `body` to it. */
  const send = (path: string, body?: object, key = url.searchParams.get("key")) =>
    fetch(`${url.origin}/api/${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      // A connection that was kept open could be closed for idleness just as it is used again.
      headers: { "Elaka-Key": key, Connection: "close" },
    });
  async function call(path: string, body?: object) {
    const response = await send(path, body);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  return { url, kill, send, call };
}

/** Two Paratext projects in which the paragraphs of the Universal Declaration stand as the verses of Mark. */
export function paratextProjects(code = "swh") {
  const pairs = pairDeclarations(readDeclaration(code), readDeclaration("eng"));
  const project = (name: string, language: string, side: number) => ({
    [`My Paratext 9 Projects/${name}/Settings.xml`]: `<ScriptureText><Name>${name}</Name><Encoding>65001</Encoding>
      <Versification>4</Versification><LanguageIsoCode>${language}:::</LanguageIsoCode>
      <Naming PrePart="" PostPart=".SFM" BookNameForm="41MAT" /></ScriptureText>`,
    [`My Paratext 9 Projects/${name}/42MRK.SFM`]: `\\id MRK\n${pairs
      .map((pair, line) => `${line % 20 ? "" : `\\c ${line / 20 + 1}\n\\p\n`}\\v ${(line % 20) + 1} ${pair[side]}\n`)
      .join("")}`,
  });
  return { ...project("Zoé", code, 0), ...project("ENG", "en", 1) };
}
