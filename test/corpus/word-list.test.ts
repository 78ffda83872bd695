import iconv from "iconv-lite";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { readWordList } from "../../src/corpus/word-list.js";
import { fileWith } from "../support/scratch.js";

const PAIRS = ["maji=water", "kuja=come", "enda=go", "enda=walk", "neno=word"];
const pairsIn = async (name, content) =>
  (await readWordList(fileWith(name, content))).map(({ word, gloss }) => `${word}=${gloss}`);

test.each([
  ["tabs", "maji\twater\nkuja\tcome\nenda\tgo\nenda\twalk\nneno\tword\nmaji\twater\n"],
  ["spaces", "maji water\nkuja to come\nenda go\nenda walk\nneno word\n"],
  ["equals signs", "My first word list\nmaji = water\nkuja = to come\nenda = go, walk\nneno = word\n"],
  [
    "a title, a header and capitals",
    "Swadesh list\n\nWord,Gloss\nMaji,Water\nKUJA,To come\n,\nenda,go; walk\nneno,word\n",
  ],
  ["a title with a comma", 'Words, 2024\nWord,Gloss\nmaji,water\nkuja,come\nenda,"go, walk"\nneno,word\n'],
  [
    "semicolons and remarks",
    'Swahili;English\r\nmaji;water (n.)\r\nkuja;to come\r\n-enda;"go; to walk"\r\nneno;word\r\n',
  ],
  ["the glosses first", "English\tSwahili\nwater\tmaji\ncome\tkuja\ngo / walk\tenda\nword\tneno\n"],
  [
    "numbers and parts of speech",
    "1\tmaji\tn\twater\n2\tkuja\tv\tcome\n3\tenda\tv\tgo; walk\n4\tneno\tn\tword\n5\tsiku\n",
  ],
  [
    "named columns among others",
    "Domain,Lexeme,Note,Gloss (en)\nx,maji,y,water\nx,kuja,y,come\nx,enda,y,go|walk\nx,neno,y,word\n",
  ],
  ["typed pairs full of commas", "maji = water,\nkuja: come, to come\nenda - go, walk\nneno = word\n"],
  ["columns lined up with spaces", "maji   water\nkuja   to come\nenda   go, walk\nneno   word\n"],
  [
    "a title that reads like a header",
    "Translation list,March\nWord,Gloss\nmaji,water\nkuja,come\nenda,go/walk\nneno,word\n",
  ],
  ["padded cells", "maji  , water\nkuja  , come\nenda  , go/walk\nneno  , word\n"],
  ["numbered gloss columns", "Word,Gloss 1,Gloss 2\nmaji,water\nkuja,come\nenda,go,walk\nneno,word\n"],
  ["languages named with their words", "English word,Swahili word\nwater,maji\ncome,kuja\ngo/walk,enda\nword,neno\n"],
  [
    "a column of word classes",
    "POS,Swahili,Englisch\nNomen,maji,water\nTun,kuja,come\nTun,enda,go/walk\nNomen,neno,word\n",
  ],
  [
    "its header repeated, and gaps marked",
    "Word,Gloss\nmaji,water\nkuja,come\nWord,Gloss\nenda,go/walk\nsiku,#N/A\n#NAME?,eat\n?,sun\nneno,word\n",
  ],
  ["a line break in a cell between tabs", 'maji\twater\nkuja\tcome\nenda\t"go;\nwalk"\nneno\tword\n'],
  ["bullets and arrows", "• maji → water\n• kuja -> come\n• enda => go, walk\n• neno—word\n"],
  ["numbered lines", "1. maji water\n2. kuja come\n3. enda go\n4. enda walk\n5. neno word\n"],
  ["scores after the pairs", "maji water 0.9\nkuja come 1\nenda go 0.5\nenda walk 0.5\nneno word 1\n"],
  ["bare colons", "maji:water\nkuja:come\nenda:go/walk\nneno:word\n"],
  ["glosses in quotation marks", "maji ‘water’\nkuja 'to come'\nenda ‘go’, ‘walk’.\nneno “word”\n"],
  ["typed parts of speech", "maji (n.) water\nkuja v. to come.\nenda (v) go, walk\nneno n. word\n"],
  ["parts of speech in the glosses", "maji\tn. water\nkuja\tv. come\nenda\tv. go; walk\nneno\tn. word\n"],
  ["columns lined up with tabs", "maji\t\twater\nkuja\tcome\nenda\t\t\tgo, walk\nneno\tword\n"],
  [
    "Markdown's bars",
    "| Word | Gloss |\n|:--|--:|\n| maji | water |\n| kuja | come |\n| enda | go, walk |\n| neno | word |\n",
  ],
  [
    "ids and transcriptions",
    "S1,maji,[maʄi],water\nS2,kuja,[kuʄa],come\nS3,enda,[ɛnda],go/walk\nS4,neno,[nɛnɔ],word\n",
  ],
  ["language codes as its header", "en,sw\nwater,maji\ncome,kuja\ngo/walk,enda\nword,neno\n"],
  [
    "a source and a definition before the word and the gloss",
    "Source,Definition,Word,Gloss\nAli,a drink,maji,water\nBi,arrive,kuja,come\nDo,move,enda,go/walk\nEva,speech,neno,word\n",
  ],
  [
    "details above a header of languages",
    "Place,Tanga\nYear,1998\n\nEnglish,Swahili\nwater,maji\ncome,kuja\ngo/walk,enda\nword,neno\n",
  ],
  ["a long preface", `${"A remark,\n".repeat(12)}English,Swahili\nwater,maji\ncome,kuja\ngo/walk,enda\nword,neno\n`],
  ["a title of two words", "Swadesh list\nmaji water\nkuja come\nenda go\nenda walk\nneno word\n"],
  ["a title that is set apart", "Tanga - Ali\n\nmaji - water\nkuja - come\nenda - go, walk\nneno - word\n"],
  ["its words between slashes", "/maji/,water,a\n/kuja/,come,b\n/enda/,go/walk,c\n/neno/,word,d\n"],
  ["a note where a gloss is missing", "maji,water,\nkuja,come,\nsiku,,ask Ali\nenda,go/walk,\nneno,word,\n"],
  ["UTF-16", iconv.encode('maji\twater\r\nkuja\tcome\r\nenda\t"go, walk"\r\nneno\tword\r\n', "utf-16")],
])("a list with %s loads like a clean one", async (_, content) => {
  expect(await pairsIn("list.txt", content)).toEqual(PAIRS);
});

test("a workbook loads like a clean list", async () => {
  const rows = [
    ["List"],
    [],
    ["Word", "Meaning"],
    ["Maji", "water"],
    ["kuja", "to come"],
    ["enda", "go; walk"],
    ["neno", "word"],
  ];
  expect(await pairsIn("list.xlsx", await writeWorkbook(rows).toBuffer())).toEqual(PAIRS);
});

test("tone, apostrophes, phrases and the gloss `to` are kept", async () => {
  const pairs = await pairsIn("a.tsv", "neno\tword\nka\u0301\tto\n'ata\thigh priest\n");
  expect(pairs).toEqual(["neno=word", "ká=to", "'ata=high priest"]);
});

test.each([
  ["a name", "Yesu Jesus\nmaji water\nkuja come\n", "yesu=jesus"],
  ["a word for a list", "orodha list\nmaji water\nkuja come\n", "orodha=list"],
  ["a language's name", "kiingereza\tEnglish\nmaji\twater\nkuja\tcome\n", "kiingereza=english"],
  ["a word for a meaning", "maana\tmeaning\nmaji\twater\nkuja\tcome\n", "maana=meaning"],
])("%s in the first row is no title or header", async (_, content, first) => {
  expect(await pairsIn("a.txt", content)).toEqual([first, "maji=water", "kuja=come"]);
});

test("a column that is headed as the glosses is read, however few they are", async () => {
  const forms = ["naenda", "alienda", "tuende", "nenda"];
  const rows = forms.map((form) => `${form},go,${form} sasa\n`);
  expect(await pairsIn("a.csv", `Word,Gloss,Sentence\n${rows.join("")}`)).toEqual(forms.map((form) => `${form}=go`));
});

test("a list without glosses is refused", async () => {
  await expect(pairsIn("a.txt", "maji\nkuja\n")).rejects.toThrow(/a.txt: no word pairs/);
});

test("a comma and then a semicolon on every line are refused until a header settles them", async () => {
  const lines = "enda,go;walk\nkuja,come;arrive\n";
  await expect(pairsIn("a.csv", lines)).rejects.toThrow(/comma and then a semicolon.*"Word,Gloss"/);
  expect(await pairsIn("a.csv", `Word,Gloss\n${lines}`)).toEqual(["enda=go", "enda=walk", "kuja=come", "kuja=arrive"]);
  expect(await pairsIn("a.csv", "Word;Gloss\nmtu,watu;person\n")).toEqual(["mtu=person", "watu=person"]);
  expect(await pairsIn("a.csv", "mtu, watu;person\n")).toEqual(["mtu=person", "watu=person"]);
});

test("RTF is refused, not read with its markup", async () => {
  await expect(pairsIn("a.rtf", "{\\rtf1 maji\\par\nkuja come\\par\nenda go}")).rejects.toThrow(/does not read Word/);
});

test("sheets with the same header are one list, a cover is passed over, and any other sheet is named", async () => {
  const header = ["Word", "Gloss"];
  const sheets = [
    { sheet: "Cover", data: [["Language", "Swahili"]] },
    { sheet: "A", data: [header, ["maji", "water"], ["kuja", "come"], ["enda", "go"], ["enda", "walk"]] },
    { sheet: "B", data: [["More words"], header, ["neno", "word"]] },
  ];
  const notices = [];
  const path = fileWith("list.xlsx", await writeWorkbook(sheets).toBuffer());
  const pairs = await readWordList(path, { onNotice: (notice) => notices.push(notice) });
  expect(pairs.map(({ word, gloss }) => `${word}=${gloss}`)).toEqual(PAIRS);
  expect(notices).toEqual([expect.stringMatching(/not read: "Cover"\./), expect.stringContaining('"More words"')]);
});

test("a choice among unnamed columns is reported", async () => {
  const notices = [];
  await readWordList(fileWith("a.csv", "maji,eau,water\n"), { onNotice: (notice) => notices.push(notice) });
  expect(notices).toEqual([expect.stringMatching(/words are read from column 1 and the glosses from column 2/)]);
});

async function listed(content) {
  const notices = [];
  const pairs = await readWordList(fileWith("list", content), { onNotice: (notice) => notices.push(notice) });
  return { pairs: pairs.map(({ word, gloss }) => `${word}=${gloss}`), said: notices.join("\n") };
}

test("each line of a cell is a gloss of its own, and that is said", async () => {
  const cell = "go\nwalk (on\nfoot)";
  const workbook = await writeWorkbook([["enda", cell]]).toBuffer();
  for (const content of [`enda,"${cell}"\n`, `enda\t"${cell}"\n`, workbook]) {
    const said = expect.stringMatching(/each line.*"go; walk \(on foot\)" \(line 1\)/);
    expect(await listed(content)).toEqual({ pairs: ["enda=go", "enda=walk"], said });
  }
});

test.each([
  ["thousands without quotation marks", "Word,Gloss\nelfu,1,000\n", ["elfu=1,000"], /^$/],
  ["a domain's number", "maji,1.3.10\n", ["maji=1.3.10"], /^$/],
  ["a date with slashes", "maji,water\nmachi,01/03/2024\n", ["maji=water"], /date.*line 2/],
  ["a second list in other words", "Word,Gloss,Neno,Maana\nmaji,water,mtu,man\n", ["maji=water", "mtu=man"], /^$/],
  [
    "a header of unknown words",
    "Item,Equal\nmaji,water\nmtu,man\n",
    ["item=equal", "maji=water", "mtu=man"],
    /first row/,
  ],
])("a list with %s is not misread in silence", async (_, content, pairs, notice) => {
  expect(await listed(content)).toEqual({ pairs, said: expect.stringMatching(notice) });
});

test("two columns of words before two of glosses are refused", async () => {
  await expect(listed("Word,Word,Gloss,Gloss\nmaji,mtu,water,man\n")).rejects.toThrow(":1: no one column");
});
