import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { serveProject } from "../../src/server/serve.js";
import { demo } from "../../src/tasks/dictionary/demo.js";
import { elaka } from "../support/command.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

const folder = folderWith();
let server: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  await demo("swh", { out: folder, threads: 1 });
  server = await serve(folder);
});

/** The status of a request to our own server, with headers that `fetch` would not send. */
function statusOf(path: string, more = {}, body?: string) {
  const headers = { "Elaka-Key": server.url.searchParams.get("key"), ...more };
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port: server.url.port, path, headers, method: body ? "POST" : "GET" };
    request({ ...options, agent: false }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end(body);
  });
}

const VERDICT = JSON.stringify({ word: "haki", verdicts: [{ gloss: "planted", verdict: "accepted" }] });

test("the printed address is on the loopback interface", () => {
  expect(server.url.hostname).toBe("127.0.0.1");
});

test("a foreign Host is refused, also one that only starts like ours", async () => {
  const { port } = server.url;
  for (const host of ["example.invalid", `localhost.example.invalid:${port}`, `127.0.0.1.example.invalid:${port}`]) {
    expect(await statusOf("/", { host })).toBe(403);
    expect(await statusOf("/api/status", { host })).toBe(403);
  }
  expect(await statusOf("/api/status", { host: `localhost:${port}` })).toBe(200);
});

test("another origin or site can neither read nor decide", async () => {
  const foreign = [
    { origin: "http://example.invalid" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const headers of foreign) {
    expect(await statusOf("/api/entries", headers)).toBe(403);
    expect(await statusOf("/api/verdicts", headers, VERDICT)).toBe(403);
  }
  expect(JSON.stringify(await server.call("entry?word=haki"))).not.toContain("planted");
  expect(await statusOf("/api/verdicts", { origin: server.url.origin }, VERDICT)).toBe(200);
});

test("a request past the size limit is refused, whether or not it states its length", async () => {
  expect(await statusOf("/api/gloss", { "content-length": "2000000" }, "{")).toBe(413);
  expect(await statusOf("/api/gloss", { "transfer-encoding": "chunked" }, " ".repeat(1_000_001))).toBe(413);
  expect(await statusOf("/api/import?name=a.tsv", { "content-length": "300000000" }, "a")).toBe(413);
});

test("no path reaches a file outside the page", async () => {
  for (const path of ["/../elaka.js", "/%2e%2e/elaka.js", "/..%2f..%2fpackage.json", "/results.sqlite"]) {
    expect([400, 404]).toContain(await statusOf(path));
  }
});

test("without the printed key, nothing is shown, decided or built", async () => {
  const { inputs } = (await server.call("status")).settings;
  const chosen = (path) => ({ path, language: "" });
  const build = (path) => ({ texts: [chosen(path)], references: inputs.reference.map(chosen), alphabet: "" });
  expect((await server.send("entries", undefined, "")).status).toBe(403);
  expect(await statusOf("/api/verdicts", { "Elaka-Key": "wrong" }, VERDICT)).toBe(403);
  expect((await server.send(`folder?path=${encodeURIComponent(folder)}`, undefined, "wrong")).status).toBe(403);
  expect((await server.send("build", build(fileWith("private.txt", "a\n")), "")).status).toBe(403);
  expect((await server.call("status")).build).toBeUndefined();
});

test("the address that a browser is started with gives the key once", async () => {
  const { url, oneTimeUrl, close } = await serveProject(folder, { port: 0 });
  const leadsTo = async (address) => (await fetch(address)).url;
  try {
    expect(oneTimeUrl).not.toContain(new URL(url).searchParams.get("key"));
    expect(await leadsTo(`${oneTimeUrl}0`)).not.toContain("key");
    expect(await leadsTo(oneTimeUrl)).toBe(url);
    expect(await leadsTo(oneTimeUrl)).not.toContain("key");
  } finally {
    await close();
  }
});

test("the page may load and send nothing elsewhere", async () => {
  const { headers } = await fetch(server.url);
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
});

test("a malformed request gets a message and stores nothing", async () => {
  const { revision } = await server.call("status");
  expect(await statusOf("/api/verdicts", {}, "{")).toBe(400);
  expect((await server.send("verdicts", { word: " ", verdicts: [] })).status).toBe(400);
  await expect(server.call("undo", { step: 999 })).rejects.toThrow("no step 999");
  expect((await server.call("status")).revision).toBe(revision);
});

test("a folder of other files is refused and left alone, and so is a port in use", () => {
  const other = folderWith({ "notes.txt": "mine" });
  expect(elaka(["serve", other])).toMatchObject({ status: 1, stderr: expect.stringContaining("not an Elaka project") });
  expect(readdirSync(other)).toEqual(["notes.txt"]);
  expect(elaka(["serve", join(other, "new"), "--port", server.url.port]).stderr).toContain("is in use");
});
