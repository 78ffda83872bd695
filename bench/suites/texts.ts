/** Reading, pairing and tokenising, on one book, a New Testament and ten times that. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { pairTexts } from "../../src/corpus/pairing.js";
import { readText } from "../../src/corpus/read-text.js";
import { onlyBooks, type Segment, type Text } from "../../src/corpus/text.js";
import { bookOf, chapterOf, verseOf } from "../../src/scripture/verse.js";
import { createTokenizer, learnRules } from "../../src/text/tokenizer.js";
import { biblePath, testamentPath } from "../bibles.js";
import { type Bench, elaka, elakaWithMemory, median, printTable, timed } from "../measure.js";

const ROUNDS = 3;
/** Each verse's words this many times over make the largest input. */
const LARGE = 10;

/** SIL's parser, with a handler that ignores what it finds. */
const PEER = `import { readFileSync } from "node:fs";
  import { createUsfmStylesheet, parseUsfm, UsfmParserHandlerBase } from "@sillsdev/machine/corpora";
  parseUsfm(readFileSync(process.argv[1], "utf8"), new UsfmParserHandlerBase(), await createUsfmStylesheet("usfm.sty"));`;

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function usfmOf(segments: readonly Segment[]): string {
  const verses = segments.map(({ first, text }, index) => {
    const previous = segments[index - 1]?.first ?? 0;
    const book = bookOf(first) === bookOf(previous) ? "" : `\\id ${bookOf(first)}\n`;
    const chapter =
      !book && chapterOf(first) === chapterOf(previous) ? "" : `\\c ${chapterOf(first)}\n\\s Heading\n\\p\n`;
    return `${book}${chapter}\\v ${verseOf(first)} ${text}\\f + \\ft A note.\\f*\n`;
  });
  return verses.join("");
}

function osisOf(segments: readonly Segment[]): string {
  const verses = segments.map(
    ({ first, text }) =>
      `<verse osisID="${bookOf(first)}.${chapterOf(first)}.${verseOf(first)}">${escaped(text)}</verse>\n`,
  );
  return `<osis>${verses.join("")}</osis>`;
}

const WRITERS: Record<string, (segments: readonly Segment[]) => string | Uint8Array> = {
  usfm: usfmOf,
  zip: (segments) => zipSync({ "books.usfm": Buffer.from(usfmOf(segments)) }),
  osis: osisOf,
  csv: (segments) => segments.map(({ label, text }) => `${label},"${text.replaceAll('"', '""')}"\n`).join(""),
};

function sizesOf(testament: Text): [string, Text][] {
  const segments = testament.segments.map((verse) => ({ ...verse, text: Array(LARGE).fill(verse.text).join(" ") }));
  return [
    ["Mark", onlyBooks(testament, ["MRK"])],
    ["New Testament", testament],
    ["ten times", { ...testament, segments }],
  ];
}

function timePeer(usfm: string): number {
  const args = ["--input-type=module", "--eval", PEER, usfm];
  return median(Array.from({ length: ROUNDS }, () => timed(process.execPath, args).seconds));
}

/** Many of eBible.org's files give every word a Strong's number. */
function timeTagged(bench: Bench, { segments }: Text): void {
  const path = join(bench.scratch, "tagged.usfm");
  const tagged = segments.map((verse) => ({ ...verse, text: verse.text.replace(/\S+/g, '\\w $&|strong="G1"\\w*') }));
  writeFileSync(path, usfmOf(tagged));
  const seconds = median(Array.from({ length: ROUNDS }, () => elaka(["extract", path]).seconds));
  printTable("A New Testament with every word tagged", [
    { "extract s": seconds, "@sillsdev/machine s": timePeer(path) },
  ]);
}

function timeExtract(bench: Bench, testament: Text): void {
  const rows = sizesOf(testament).map(([input, { segments }]) => {
    const row: Record<string, string | number> = { input };
    for (const [format, write] of Object.entries(WRITERS)) {
      const path = join(bench.scratch, `text.${format}`);
      writeFileSync(path, write(segments));
      const runs = Array.from({ length: ROUNDS }, () => elakaWithMemory(bench, ["extract", path]));
      row[format] = `${median(runs.map((run) => run.seconds)).toFixed(2)} s, ${runs[0].megabytes.toFixed(0)} MB`;
    }
    return { ...row, "usfm with @sillsdev/machine": `${timePeer(join(bench.scratch, "text.usfm")).toFixed(2)} s` };
  });
  printTable("extract, whole process", rows);
}

async function timeLibrary(input: string, paths: [string, string]): Promise<Record<string, string | number>> {
  const start = performance.now();
  const [text, other] = [await readText(paths[0]), await readText(paths[1])];
  const read = performance.now();
  const { rows } = pairTexts(text, [other]);
  const paired = performance.now();
  let words = 0;
  for (const lines of [rows.map((row) => row.text), rows.map((row) => row.others[0])]) {
    const tokenizer = createTokenizer(learnRules(lines));
    for (const line of lines) words += tokenizer.words(line).length;
  }
  return { input, words, "read ms": read - start, "pair ms": paired - read, "tokenise ms": performance.now() - paired };
}

export async function run(bench: Bench): Promise<void> {
  const english = testamentPath(bench, "eng-web");
  const luo = testamentPath(bench, "luo-ebible");
  printTable("Two vref files through the library; the first row is the process's first call", [
    await timeLibrary("Luo and English New Testaments", [luo, english]),
    await timeLibrary("Hindi and English New Testaments", [testamentPath(bench, "hin-irv"), english]),
    await timeLibrary("Chinese and English New Testaments", [testamentPath(bench, "cmn-cu89s"), english]),
    await timeLibrary("Finnish and French Bibles, gzipped", [
      biblePath(bench, "fin-1938"),
      biblePath(bench, "fra-lsg"),
    ]),
  ]);
  const testament = await readText(luo);
  timeExtract(bench, testament);
  timeTagged(bench, testament);
}
