import { expect, test } from "vitest";
import { Analyser } from "../../src/review/analyser.js";
import { accept, lexiconOf, over, record, reject, texts } from "../support/lexicon.js";

const analyserOf = (lexicon, ...decisions) => new Analyser(over(lexicon, ...decisions));
const glossed = (tokens) => tokens.map(({ word, gloss }) => `${word}=${gloss?.text}`);

test("each stored token has its own lexeme and sense, and a spelling has the glosses of all", () => {
  const lexicon = lexiconOf([
    "ake DET: wake*2=his; his",
    "mke NOUN: mke=wife wake=wife; wife",
    "moyo: moyo=heart moyo=will; heart will",
  ]);
  const analyser = analyserOf(lexicon);
  const tokens = lexicon.verses().flatMap((verse) => analyser.analysedTokens(verse));
  expect(glossed(tokens)).toEqual(["wake=his", "wake=his", "mke=wife", "wake=wife", "moyo=heart", "moyo=will"]);
  expect(analyser.analysesOf("wake").map(({ entry, use }) => `${entry.headword} ${use.count}`)).toEqual([
    "ake 2",
    "mke 1",
  ]);
  expect(texts({ glosses: analyser.glossesOf("wake") })).toBe("his/wife");
});

test("a new sentence takes the analysis that the build's model chooses from its context", () => {
  const lexicon = lexiconOf(["ake: wake*2=his; his", "mke: wake=wife; wife", "wawili: wawili; two"]);
  lexicon.newWords.choose = (words, place, candidates) => candidates[Number(words[place + 1] === "wawili")];
  expect(glossed(analyserOf(lexicon).analyse("Wake, wake wawili"))).toEqual(["wake=his", "wake=wife", "wawili=two"]);
});

test("an accepted sense does not take the tokens of another, but an accepted gloss that has none does", () => {
  const lexicon = lexiconOf(["moyo: moyo*2=heart moyo=will; heart will"]);
  const glosses = (...decisions) =>
    analyserOf(lexicon, ...decisions)
      .analysesOf("moyo")
      .map(({ gloss }) => gloss.text);
  expect(glosses(accept("moyo", "will"))).toEqual(["heart", "will"]);
  expect(glosses(accept("moyo", "core"))).toEqual(["core", "core"]);
});

test("an imported homograph is among a spelling's glosses, after the word that the text has", () => {
  const analyser = analyserOf(lexiconOf(["jua NOUN: jua; sun/day"]), record("jua", ["know"], { partOfSpeech: "v" }));
  expect(texts({ glosses: analyser.glossesOf("jua") })).toBe("sun/know!/day");
});

const VERSES = ["Roho Mtakatifu alikuja", "roho, mtakatifu", "kuhani mkuu na Roho Mtakatifu"];
const WORDS = ["roho: roho; spirit", "takatifu: mtakatifu; holy", "kuhani: kuhani; priest", "kuu: mkuu; great"];

test("a lexeme of several words occurs wherever its words stand together, whether it was learned or added", () => {
  const lexicon = lexiconOf([...WORDS, "Roho_Mtakatifu: roho_mtakatifu; Holy_Spirit"], { verses: VERSES });
  const dictionary = over(lexicon, accept("Kuhani Mkuu", "high priest"));
  expect(dictionary.entry("roho mtakatifu")).toMatchObject({ written: "Roho Mtakatifu", count: 2, examples: [4, 6] });
  expect(dictionary.entry("kuhani mkuu")).toMatchObject({ written: "Kuhani Mkuu", count: 1, examples: [6] });
  const tokens = new Analyser(dictionary).analyse("Kuhani  mkuu: roho, mtakatifu, Roho Mtakatifu.");
  expect(glossed(tokens)).toEqual([
    "kuhani mkuu=high priest",
    "roho=spirit",
    "mtakatifu=holy",
    "roho mtakatifu=Holy Spirit",
  ]);
  expect(tokens[3]).toMatchObject({ first: 4, length: 2, start: 31, end: 45 });
});

test("a lexeme of several words whose gloss was rejected is read word by word again", () => {
  const lexicon = lexiconOf([...WORDS, "kuhani_mkuu: kuhani_mkuu; chief"], { verses: VERSES });
  expect(glossed(analyserOf(lexicon, reject("kuhani mkuu", "chief")).analyse("kuhani mkuu"))).toEqual([
    "kuhani=priest",
    "mkuu=great",
  ]);
});

test("a spelling without its marks finds the marked word, and is unsure where several lexemes fit", () => {
  const lexicon = lexiconOf([
    "được: được*3; get",
    "má: má*3; mother",
    "mà: mà; but",
    "بَيْت: بَيْتِ*2 بَيْتُ; house",
    "ba: ba; three",
    "bà: bà; lady",
  ]);
  const analyser = analyserOf(lexicon, accept("cửa", "door"));
  const found = (word) => `${analyser.analysesOf(word)[0].match} ${texts({ glosses: analyser.glossesOf(word) })}`;
  expect(["duoc", "بيت", "cua", "ma", "mà", "ba", "mạ"].map(found)).toEqual([
    "unmarked get",
    "unmarked house",
    "unmarked door!",
    "unsure mother/but",
    "exact but",
    "exact three",
    "guess ",
  ]);
  expect(analyser.glossesOf("ma")[0].confidence).toBeLessThan(analyser.glossesOf("má")[0].confidence);
});

test("a token that has affixes is glossed with its stem's meaning, and its spelling also with a paraphrase", () => {
  const analyser = analyserOf(lexiconOf(["taka: ha-ku-[tak]-a=did_not_want; want"]));
  expect([analyser.analysesOf("hakutaka")[0].gloss.text, analyser.glossesOf("hakutaka")[0].text]).toEqual([
    "want",
    "did not want",
  ]);
});
