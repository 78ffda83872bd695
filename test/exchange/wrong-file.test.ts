import { join } from "node:path";
import iconv from "iconv-lite";
import { beforeAll, expect, test } from "vitest";
import { DoubtError } from "../../src/core/doubt.js";
import { doubtsAboutPairs } from "../../src/exchange/wrong-file.js";
import { demo } from "../../src/tasks/dictionary/demo.js";
import { listSteps } from "../../src/tasks/exchange/history.js";
import { createTokenizer, learnRules } from "../../src/text/tokenizer.js";
import { folderWith } from "../support/scratch.js";
import { entry, exported, importText, lift, sense, toyProject, verdicts } from "./support.js";

const projects: Record<string, string> = {};
beforeAll(async () => {
  for (const code of ["swh", "ces", "fin", "cmn_hans"]) {
    projects[code] = join(folderWith(), code);
    await demo(code, { out: projects[code], threads: 1 });
  }
}, 60_000);

const list = (pairs: string) => `${pairs.replaceAll("=", "\t").replaceAll(" | ", "\n")}\n`;
const doubts = async (code, content, options = {}) =>
  (await importText(projects[code], content, { ...options, dryRun: true })).doubts.join("\n");

const CZECH = list("člověk=person | právo=right | svoboda=freedom | vzdělání=education | země=country | práce=work");

test.each([
  [
    "swh",
    "kompyuta=computer | televisheni=television | eksirei=x-ray | treni=train | plastiki=plastic | betri=battery",
  ],
  ["swh", "wifi=wireless"],
  ["swh", "-ni=LOC | ki-=CL7 | ya=GEN | sisi=1PL | na=COM | kwa=INS | yeye=3SG"],
  ["swh", "haki=that which a person may claim by law | uhuru=the state of being free from the will of others"],
  ["swh", "Mungu=God | ng'ombe=cow | (ku)enda=to go | nani?=who? | mtu/watu=person | asante sana!=thank you"],
  ["ces", "počítač=computer | taxi=taxi | web=website | džem=jam | letadlo=aeroplane | fotbal=football"],
  ["fin", "tietokone=computer | pizza=pizza | blogi=blog | sähkö=electricity | bussi=bus | wifi=wifi"],
  ["cmn_hans", "电脑=computer | 咖啡=coffee | 巧克力=chocolate | 飞机=aeroplane"],
])("%s takes %s", async (code, pairs) => {
  expect(await doubts(code, list(pairs))).toBe("");
});

test.each([
  ["backwards", "right=haki | freedom=uhuru | law=sheria"],
  ["backwards", "right=haki"],
  ["backwards", "haki=right | uhuru=freedom | sheria=law | elimu=education | country=nchi | person=mtu"],
  ["glosses look like words of the text", "mtu=watu | mtoto=watoto | taifa=mataifa"],
  ["running text", "MRK 1:1=Mwanzo wa habari | MRK 1:2=Kama ilivyoandikwa"],
  ["running text", "Kila mtu ana haki ya kuishi=na kuwa huru | Watu wote wamezaliwa huru=hadhi yao ni sawa"],
  ["Letters that the text never uses", "вода=water | огонь=fire"],
  ["Letters that the text never uses", "?ombe=cow | ku?oa=uproot | maji=water"],
  [
    "words look like another language",
    "oikeus=right | vapaus=freedom | yhteiskunta=society | ihminen=person | koulutus=education",
  ],
  ["glosses look like another language", "haki=prawo | uhuru=wolnosc | mtu=czlowiek | nchi=kraj | elimu=wyksztalcenie"],
])("a Swahili project says %s of %s", async (doubt, pairs) => {
  expect(await doubts("swh", list(pairs))).toContain(doubt);
});

test("a list is doubted in the wrong encoding, however few of its words that garbles, and not in the right one", async () => {
  const plain = "abcdefghijklmnoprstuvz".split("").map((letter) => `slovo${letter}\tthing ${letter}\n`);
  const bytes = iconv.encode(`${plain.join("")}země\tcountry\n`, "windows-1250");
  expect(await doubts("ces", bytes, { encoding: "windows-1252" })).toMatch(
    /\(ì\) are in 1 of its 23 words.*--encoding/,
  );
  expect(await doubts("ces", bytes, { encoding: "windows-1250" })).toBe("");
});

test("a stray Latin letter does not make that the script of a Cyrillic text", () => {
  const words = [..."бвгдклмн"].flatMap((first) => [..."аеиоуыэя"].map((second) => first + second)).concat("cлово");
  const text = { tokenizer: createTokenizer(learnRules(words)), words: new Map(words.map((word) => [word, 1])) };
  expect(doubtsAboutPairs([{ word: "maji", gloss: "water" }], { text }).join()).toContain("never uses");
});

test("a loanword's foreign letter is named, and stops nothing", async () => {
  const notices = [];
  const pairs = "café=coffee shop | simu=phone | redio=radio | chai=tea | basi=bus | benki=bank | treni=train";
  expect(await doubts("swh", list(pairs), { onNotice: (notice) => notices.push(notice) })).toBe("");
  expect(notices).toEqual([expect.stringContaining('"café"')]);
});

test("another language's export is doubted, and the project's own is not", async () => {
  const pairs = await exported(projects.fin, "muse");
  expect(await doubts("swh", pairs)).toContain("another language");
  expect(await doubts("fin", pairs)).toBe("");
});

test("a lexicon that is marked as a related language is doubted, unless its words are the text's", async () => {
  const marked = (...words) =>
    lift(words.map((word) => entry(word, sense("thing"))).join("")).replaceAll('"sw"', '"zdj"');
  expect(await doubts("swh", marked("haki", "mndru", "madji"))).toContain("language zdj");
  expect(await doubts("swh", marked("haki", "mtu", "nchi"))).toBe("");
});

test("a doubt stops the import until it is forced, and a dry run records nothing", async () => {
  const folder = await toyProject();
  await expect(importText(folder, CZECH)).rejects.toThrow(DoubtError);
  const preview = await importText(folder, CZECH, { dryRun: true, force: true });
  expect([preview.added.length, listSteps(folder)]).toEqual([6, []]);
  expect((await importText(folder, CZECH, { force: true })).added).toEqual(preview.added);
  expect(verdicts(folder)).toContain("člověk: person accepted");
});
