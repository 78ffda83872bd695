import { Random } from "../../src/core/random.js";

/** A made-up language that translates word for word. */
export const TOY_WORDS = {
  maji: "water",
  moto: "fire",
  nyumba: "house",
  ngoma: "drum",
  nzige: "locust",
  samaki: "fish",
  chakula: "food",
  barabara: "road",
  mlima: "mountain",
  jua: "sun",
  mwezi: "moon",
  kitabu: "book",
  rafiki: "friend",
  simba: "lion",
  tembo: "elephant",
  ziwa: "lake",
  upepo: "wind",
  dhahabu: "gold",
  fedha: "silver",
  gari: "cart",
  hema: "tent",
  ishara: "sign",
  lango: "gate",
  pete: "ring",
  vita: "war",
  wimbo: "song",
  yai: "egg",
  asali: "honey",
  embe: "mango",
  orodha: "list",
};

/** Verses of distinct words of the toy language. */
export function toyVerses(count: number, least = 4, most = 8) {
  const random = new Random(7);
  return Array.from({ length: count }, () =>
    random.shuffle(Object.keys(TOY_WORDS)).slice(0, least + random.below(most - least + 1)),
  );
}

export const inEnglish = (words: string[]) => words.map((word) => TOY_WORDS[word]);

/** A table of reference and text, twenty verses to a chapter of Luke. */
export function verseTable(verses: string[][]) {
  return verses.map((words, n) => `LUK ${1 + Math.floor(n / 20)}:${1 + (n % 20)}\t${words.join(" ")}.\n`).join("");
}

/** English vectors, in which the nth word of the toy language means the nth axis. */
export function toyVectors() {
  const meanings = Object.values(TOY_WORDS);
  return meanings.map((word, row) => `${word} ${meanings.map((_, column) => +(row === column)).join(" ")}\n`).join("");
}
