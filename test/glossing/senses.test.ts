import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { withProject } from "../../src/store/view.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { folderWith } from "../support/scratch.js";

const PEOPLE = {
  tu: "farmer",
  gonjwa: "patient",
  vulana: "boy",
  zee: "elder",
  toto: "child",
  geni: "guest",
  pishi: "sailor",
  ke: "wife",
};
const THINGS = {
  nyumba: "house",
  ngoma: "drum",
  samaki: "goat",
  kitabu: "book",
  gari: "cart",
  hema: "tent",
  pete: "ring",
  yai: "egg",
  roho: "spirit",
};
const VERBS = {
  aliona: "saw",
  alileta: "brought",
  alipata: "found",
  aliacha: "left",
  alinunua: "bought",
  alificha: "hid",
};
const TIMES = { kisha: "then", leo: "today", jana: "yesterday", tena: "again" };
const NUMBERS = { sita: "six", saba: "seven", nane: "eight", tisa: "nine", kumi: "ten", tano: "five" };
const STAYING = { alingoja: "waited", alikaa: "stayed", alilala: "slept", alisafiri: "travelled" };
const SKY = {
  ilingaa: "shone",
  ilitokea: "appeared",
  ilizama: "sank",
  ilififia: "faded",
  ilipanda: "rose",
  ilitoweka: "vanished",
};

/** Verses in a made-up language with two senses of `mwezi`, two words `wake`, two words `jua`, and some compounds. */
function verses() {
  const random = new Random(5);
  const pick = (table) => Object.entries(table)[random.below(Object.keys(table).length)] as [string, string];
  const person = () => {
    const [stem, gloss] = pick(PEOPLE);
    const plural = { wife: "wives", child: "children" }[gloss] ?? `${gloss}s`;
    return random.below(2) ? [`m${stem}`, `the ${gloss}`] : [`wa${stem}`, `the ${plural}`];
  };
  const thing = () => {
    const [word, gloss] = random.below(8) ? pick(THINGS) : ["mbwa mwitu", "wolf"];
    return random.below(2) ? [word, `a ${gloss}`] : [`${word} wake`, `his ${gloss}`];
  };
  const subject = () =>
    [person(), person(), person(), ["Yohana", "John"], ["Roho Safi", "the Pure Spirit"]][random.below(5)];
  const patterns = [
    () => [subject(), pick(VERBS), thing()],
    () => [["kisha", "then"], subject(), pick(VERBS), thing(), ["na", "and"], thing()],
    () => [subject(), pick(VERBS), random.below(3) ? subject() : ["kwaYohana", "John"]],
    () => [["kisha", "then"], subject(), pick(STAYING)],
    () => [subject(), ["alisema", random.below(2) ? "spoke" : "talked"], ["kwa", "to"], person()],
    () => [subject(), pick(STAYING), ["mwezi", ""], pick(NUMBERS), ["", "months"]],
    () => [pick(TIMES), random.below(2) ? ["mwezi", "the moon"] : ["jua", "the sun"], pick(SKY)],
    () => [subject(), ["jua", random.below(2) ? "knew" : "knows"], thing()],
  ];
  return Array.from({ length: 1400 }, () => {
    const parts = patterns[random.below(patterns.length)]();
    return [0, 1].map((side) => `${parts.flatMap((part) => part[side] || []).join(" ")}.`);
  });
}

let project: string;
beforeAll(async () => {
  const all = verses();
  const [own, english] = [0, 1].map((side) => all.map((verse) => verse[side]).join("\n"));
  const folder = folderWith({ "toy.txt": own, "eng-toy.txt": english });
  project = join(folder, "project");
  await buildProject(join(folder, "toy.txt"), { reference: [join(folder, "eng-toy.txt")], out: project, threads: 1 });
});

const entriesOf = (word: string) => withProject(project, (opened) => opened.entriesOf(word));
const sensesOf = (entry) => entry.senses.map(({ glosses }) => glosses[0].text).sort();
const glossed = (text: string) =>
  withProject(project, ({ analyser }) => analyser.analyse(text).map(({ gloss }) => gloss?.text));

test("glosses are lemmas, also of irregular verbs and of words that may be lemmas themselves", () => {
  const firsts = lookup(project, ["aliona", "alipata", "aliacha", "watoto"]).map(({ glosses }) => glosses[0].text);
  expect(firsts).toEqual(["see", "find", "leave", "child"]);
});

test("a translator's synonyms are one sense", () => {
  const [{ senses }] = entriesOf("alisema");
  expect(senses.map(({ glosses }) => glosses.map(({ text }) => text).sort())).toEqual([["speak", "talk"]]);
});

test("two meanings of one noun are two senses, which the context tells apart in new text", () => {
  expect(entriesOf("mwezi").map(sensesOf)).toEqual([["month", "moon"]]);
  expect(glossed("Mzee alingoja mwezi tisa.")[2]).toBe("month");
  expect(glossed("Kisha mwezi ilizama.")[1]).toBe("moon");
});

test("a noun and a verb with one spelling are two lexemes", () => {
  const found = entriesOf("jua").map((entry) => [entry.wordClass, ...sensesOf(entry)]);
  expect(found).toEqual([
    ["VERB", "know"],
    ["NOUN", "sun"],
  ]);
});

test("a homograph joins the paradigm that it belongs to", () => {
  const found = entriesOf("wake").map(({ glosses, forms }) => [
    glosses[0].text,
    ...forms.map(({ word }) => word).sort(),
  ]);
  expect(found).toEqual([
    ["his", "wake"],
    ["wife", "mke", "wake"],
  ]);
  expect(glossed("Wake alileta ngoma wake.").filter((_, place) => place % 3 === 0)).toEqual(["wife", "his"]);
});

test("two words for one, and a name of two words, are lexemes, and other runs are not", () => {
  const compounds = withProject(project, (opened) => opened.entries()).filter(({ headword }) => headword.includes(" "));
  const found = compounds.map(({ headword, written = headword, glosses }) => `${written}: ${glosses[0].text}`);
  expect(found.sort()).toEqual(["Roho Safi: Pure Spirit", "mbwa mwitu: wolf"]);
});

test("a name and its affixed form are one lexeme, glossed with the name alone", () => {
  const [{ isName, forms, glosses }] = entriesOf("yohana");
  expect([isName, forms.map(({ word }) => word), glosses.map(({ text }) => text)]).toEqual([
    true,
    ["yohana", "kwayohana"],
    ["John"],
  ]);
});
