import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { fetchResource, listFetched, searchTexts } from "../../src/tasks/texts/fetch.js";
import { elaka } from "../support/command.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { SAMPLES, VERSES } from "./samples.js";
import { opened } from "./support.js";

const CATALOGUE = `\ufeff"languageCode","translationId","languageNameInEnglish","title","Redistributable","Copyright","downloadable"
"swh","swhx","Swahili","Neno, kua edition","False","© Someone","False"
"kua","kuaNT","Kwanyama","Etestamendi Lipé","True","public domain","True"
"kua","../evil","Kwanyama","Outside","True","","True"
`;
const zipWith = (files) => Buffer.from(zipSync({ "mrk.usfm": strToU8(SAMPLES["a.usfm"]), ...files }));
const page = (terms) =>
  strToU8(`<html><head><title>Ombibeli </title></head><body><p>${terms}</p>
  <p><a href='http://www.ethnologue.org/language/kua'>Kwanyama</a><br>From eBible.org</p></body></html>`);
const NO_CHANGES = page(`Copyright &#169; 2011 <a href="x">Ovatoloki</a><br/>Under
  <a href='http://creativecommons.org/licenses/by-nc-nd/4.0/'>these terms</a>`);
const LICENCE = "Copyright © 2011 Ovatoloki; CC BY-NC-ND 4.0 (https://creativecommons.org/licenses/by-nc-nd/4.0/)";
const ZIP = zipWith({ "copr.htm": NO_CHANGES });

/** The pauses between attempts are a share of the time-out. */
const SOON_AGAIN = 3;

let answers: Record<string, ((response) => void)[]>;
let requests: string[];
let cache: string;
let options: { baseUrl: string; timeout: number };

/** Gives a path's answers in turn, and then the last one again and again. */
const server = createServer(({ url }, response) => {
  requests.push(url);
  response.setHeader("Connection", "close");
  const queue = answers[url] ?? [status(404)];
  (queue.length > 1 ? queue.shift() : queue[0])(response);
});
const body = (content) => (response) => response.end(content);
const status = (code) => (response) => response.writeHead(code).end();
const cutShort = (response) =>
  response.writeHead(200, { "content-length": ZIP.length }).write(ZIP.subarray(0, 50), () => response.destroy());

beforeAll(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));
afterAll(() => {
  server.closeAllConnections();
  server.close();
});
beforeEach(() => {
  cache = folderWith();
  vi.stubEnv("ELAKA_CACHE", cache);
  options = { baseUrl: `http://127.0.0.1:${server.address().port}/`, timeout: 100 };
  answers = { "/translations.csv": [body(CATALOGUE)], "/kuaNT_usfm.zip": [body(ZIP)] };
  requests = [];
});

test("the catalogue is searched by name, code or title, and fetched once", async () => {
  const ids = async (query) => (await searchTexts(query, options)).map(({ id }) => id);
  expect([await ids("KWANYAMA"), await ids("lipe"), await ids("kua")]).toEqual([
    ["kuaNT"],
    ["kuaNT"],
    ["kuaNT", "swhx"],
  ]);
  expect(requests).toEqual(["/translations.csv"]);
  await expect(ids("elvish")).rejects.toThrow(/no text for "elvish"/);
});

test("a fetched id opens as a text, with its licence and without the network", async () => {
  await expect(opened("kuant")).rejects.toThrow(/run "elaka fetch kuant" first/);
  expect(requests).toEqual([]);
  const notices = [];
  await fetchResource("kuant", { ...options, onNotice: (notice) => notices.push(notice) });
  expect(notices.at(-1)).toBe(`Licence: ${LICENCE}`);
  requests = [];
  expect(await opened("kuaNT")).toMatchObject({
    verses: VERSES,
    text: { name: "kuaNT", language: "kua", licence: LICENCE },
  });
  expect(elaka(["extract", "kuaNT"]).stdout).toContain("MRK 1:2-3\telaka liwa");
  await fetchResource("kuaNT", options);
  expect([requests, listFetched().map(({ id }) => id)]).toEqual([[], ["kuant"]]);
});

test("a busy server and a dropped connection are tried again", async () => {
  options.timeout = SOON_AGAIN;
  answers["/kuaNT_usfm.zip"] = [status(503), cutShort, body(ZIP)];
  await fetchResource("kuaNT", options);
  expect((await opened("kuaNT")).verses).toEqual(VERSES);
});

test.each([
  ["is cut short", cutShort, /failed 4 times/],
  ["is a sign-in page", body("<html>Sign in</html>"), /other than a zip/],
  ["is half a zip", body(ZIP.subarray(0, 60)), /zip is damaged/],
  ["is missing", status(404), /answered 404/],
])("a download that %s never enters the cache, and spares the copy that is there", async (_, answer, message) => {
  options.timeout = SOON_AGAIN;
  answers["/kuaNT_usfm.zip"] = [answer];
  await expect(fetchResource("kuaNT", options)).rejects.toThrow(message);
  expect(readdirSync(cache)).toEqual(["translations.csv"]);
  answers["/kuaNT_usfm.zip"] = [body(ZIP), answer];
  await fetchResource("kuaNT", options);
  await expect(fetchResource("kuaNT", { ...options, overwrite: true })).rejects.toThrow(message);
  expect((await opened("kuaNT")).verses).toEqual(VERSES);
});

test("a silent server times out", async () => {
  answers["/translations.csv"] = [(response) => response.write("lang")];
  await expect(searchTexts("kua", { ...options, timeout: 0.05 })).rejects.toThrow(/went silent/);
});

test("a text that is unknown or not offered is refused with the reason", async () => {
  await expect(fetchResource("swhx", options)).rejects.toThrow(/does not offer swhx for download: © Someone/);
  await expect(fetchResource("kua", options)).rejects.toThrow(/fetch --search kua/);
  await expect(fetchResource("../evil", options)).rejects.toThrow(/is no id/);
});

test("a cache of version 1 opens", async () => {
  const record = '{"version":1,"about":{"title":"T","language":"kua","credit":"C","licence":"L"}}';
  vi.stubEnv("ELAKA_CACHE", folderWith({ "texts/kuant.json": record, "texts/kuant.zip": zipWith({}) }));
  expect(await opened("kuaNT")).toMatchObject({ verses: VERSES, text: { language: "kua", credit: "C", licence: "L" } });
});

test("a text that was cached as redistributable has the licence in its zip, or else only its copyright", async () => {
  const record = '{"version":1,"about":{"licence":"© Ovatoloki (may be redistributed)"}}';
  const files = {
    "texts/aaa.json": record,
    "texts/aaa.zip": ZIP,
    "texts/bbb.json": record,
    "texts/bbb.zip": zipWith({}),
  };
  vi.stubEnv("ELAKA_CACHE", folderWith(files));
  for (const [id, licence] of Object.entries({ aaa: LICENCE, bbb: "© Ovatoloki" })) {
    expect([(await opened(id)).text.licence, (await fetchResource(id, options)).licence]).toEqual([licence, licence]);
  }
});

test.each([
  [NO_CHANGES, LICENCE],
  [page("<a href='x'>Public Domain</a>"), "Public domain"],
  [page("© 1990 Society<br>All rights reserved."), "© 1990 Society; all rights reserved; see copr.htm in the download"],
  [
    page("© Society<br>Based on a text in the public domain"),
    "© Society; no open licence; see copr.htm in the download",
  ],
  [page("© Society<br>Under CC BY-SA 4.0."), "© Society; CC BY-SA 4.0"],
])("a zip that was downloaded by hand has its credit, language and licence (%#)", async (html, licence) => {
  const { text } = await opened(fileWith("x_usfm.zip", zipWith({ "copr.htm": html })));
  expect(text).toMatchObject({ credit: "Ombibeli, from eBible.org", language: "kua", licence });
});

test("the program names itself, and a refusal is not taken for a wrong name", async () => {
  let agent = "";
  answers["/kuaNT_usfm.zip"] = [
    (response) => {
      agent = response.req.headers["user-agent"];
      response.writeHead(403).end();
    },
  ];
  await expect(fetchResource("kuaNT", options)).rejects.toThrow(/answered 403, .* refuses the request. Open this/);
  expect(agent).toMatch(/^Elaka\/\d/);
});

test("a cache from a newer version is refused by name", async () => {
  await fetchResource("kuaNT", options);
  writeFileSync(join(cache, "texts", "kuant.json"), '{"version":2}');
  await expect(opened("kuaNT")).rejects.toThrow(/newer Elaka/);
});

test("only the first rows of vectors are waited for, gzipped or not", async () => {
  const start = "1000000 2\nna 1 2 \nya 3 4 \nwa 5";
  answers["/vectors-aligned/wiki.sw.align.vec"] = [(response) => response.write(start)];
  answers["/vectors-crawl/cc.sw.300.vec.gz"] = [(response) => response.write(gzipSync(start))];
  for (const id of ["wiki.sw.align", "cc.sw.300"]) {
    const { path } = await fetchResource(id, { ...options, rows: 2 });
    expect(readFileSync(path, "utf8")).toBe("2 2\nna 1 2 \nya 3 4 \n");
  }
});

test("vectors that end early are not kept", async () => {
  options.timeout = SOON_AGAIN;
  answers["/vectors-aligned/wiki.sw.align.vec"] = [body("5 2\nna 1 2\n")];
  await expect(fetchResource("wiki.sw.align", options)).rejects.toThrow(/ended early/);
  expect(existsSync(join(cache, "vectors"))).toBe(false);
});
