import { join } from "node:path";
import { Random } from "../../src/core/random.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { folderWith } from "../support/scratch.js";

/** A made-up language whose verbs take a subject and a tense, and whose nouns take a plural. */
export const VERBS = {
  pend: "walk",
  fik: "jump",
  lim: "paint",
  som: "call",
  chez: "cook",
  tafut: "climb",
  ruk: "shout",
  beb: "pull",
  pig: "push",
  vun: "wash",
  zung: "count",
  hesh: "laugh",
};
export const NOUNS = {
  tabu: "book",
  jiko: "spoon",
  dole: "finger",
  kombe: "cup",
  siwa: "island",
  chwa: "head",
  pepeo: "moth",
  boko: "hippo",
  tanda: "bed",
  loba: "drum",
  gango: "stick",
  mondo: "star",
};
const NAMES = { Yohana: "John", Mariamu: "Mary" };
const SUBJECTS = { ni: "I", tu: "we", wa: "they", mu: "you" };
const TENSES = { na: (verb) => verb, li: (verb) => `${verb}ed`, ta: (verb) => `will ${verb}` };

/** Never in the text. */
export const UNSEEN = "tutapenda";

const mirrored = (word: string) => [...word].reverse().join("");

/** Lines of the language and their English. With `suffixing`, each word is spelled backwards. */
export function corpus(count = 500, suffixing = false) {
  const random = new Random(3);
  const pick = <Value>(table: Record<string, Value>) => Object.entries(table)[random.below(Object.keys(table).length)];
  const noun = () => {
    const [[stem, gloss], plural] = [pick(NOUNS), random.below(2)];
    return [(plural ? "vi" : "ki") + stem, `the ${gloss}${plural ? "s" : ""}`];
  };
  const lines: string[][] = [];
  while (lines.length < count) {
    const [[subject, pronoun], [tense, inflect], [stem, verb]] = [SUBJECTS, TENSES, VERBS].map(pick);
    const parts = [[`${subject}${tense}${stem}a`, `${pronoun} ${inflect(verb)}`], noun()];
    if (parts[0][0] === UNSEEN) continue;
    if (!random.below(4)) parts.push(["kwa", "for"], random.below(6) ? pick(NAMES) : ["mganga", "witch doctor"]);
    if (!random.below(3)) parts.push(["na", "and"], noun());
    const own = parts.map(([word]) => (suffixing ? mirrored(word.toLowerCase()) : word));
    lines.push([`${own.join(" ")}.`, `${parts.map(([, english]) => english).join(" ")}.`]);
  }
  return { own: lines.map(([own]) => own), english: lines.map(([, english]) => english) };
}

/** A folder with the texts, and a function that builds `project` in it. */
export function workspace(files: Record<string, string> = {}, { own, english } = corpus()) {
  const folder = folderWith({ "toy.txt": own.join("\n"), "eng-toy.txt": english.join("\n"), ...files });
  const at = (name: string) => join(folder, name);
  const build = (options = {}, text = "toy.txt") =>
    buildProject(at(text), { reference: [at("eng-toy.txt")], out: at("project"), threads: 1, ...options });
  return { at, build, project: at("project") };
}
