/** One set of glossed sentences, written as each program writes it. */
export interface Sentence {
  /** Each word's morphs and their glosses. */
  words: [morph: string, gloss: string][][];
  translation: string;
}

const sentence = (morphs: string, glosses: string, translation: string): Sentence => ({
  words: morphs
    .split(" ")
    .map((word, at) => word.split("-").map((morph, place) => [morph, glosses.split(" ")[at].split("-")[place]])),
  translation,
});

export const STORY = [
  sentence("m-toto a-li-lala", "1-child 3SG-PST-sleep", "The child was asleep."),
  sentence("fisi a-li-kuja nyumba-ni", "hyena 3SG-PST-come house-LOC", "A hyena came to the house."),
  sentence("wa-toto wa-na-cheza nje", "2-child 3PL-PRS-play outside", "The children are playing outside."),
];

export const spelled = (word) => word.map(([morph]) => morph).join("");
export const textOf = ({ words }: Sentence) => words.map(spelled).join(" ");
export const lineOf = ({ words }: Sentence, side: 0 | 1) =>
  words.map((word) => word.map((pair) => pair[side]).join("-")).join(" ");

export function records(sentences: Sentence[], [t, m, g, l] = ["t", "m", "g", "l"]) {
  return sentences
    .map(
      (one) => `\\${t} ${textOf(one)}\n\\${m} ${lineOf(one, 0)}\n\\${g} ${lineOf(one, 1)}\n\\${l} ${one.translation}\n`,
    )
    .join("\n");
}

/** Morphs in columns that are counted in bytes, and each word in a bundle of its own. */
export function toolbox(sentences: Sentence[]) {
  const bundle = (word) => {
    const cells = word.map((pair, at) => pair.map((text) => (at ? `-${text}` : text)));
    const width = (cell) => Math.max(...cell.map((text) => Buffer.byteLength(text))) + 1;
    const row = (side) =>
      cells.map((cell) => cell[side] + " ".repeat(width(cell) - Buffer.byteLength(cell[side]))).join("");
    return `\\tx ${spelled(word)}\r\n\\mb ${row(0)}\r\n\\ge ${row(1)}\r\n\r\n`;
  };
  const all = sentences.map(
    (one, at) => `\\ref Fisi.${at + 1}\r\n${one.words.map(bundle).join("")}\\ft ${one.translation}\r\n`,
  );
  return `\\_sh v3.0  400  Text\r\n\r\n\\id Fisi\r\n\r\n${all.join("\r\n")}`;
}

const item = (type, lang, text) => `<item type="${type}" lang="${lang}">${text}</item>`;

export function flexStory(title: string, sentences: Sentence[]) {
  const morph = ([form, gloss], at) =>
    `<morph>${item("txt", "sw", at ? `-${form}` : form)}${item("gls", "en", gloss)}</morph>`;
  const word = (one) =>
    `<word>${item("txt", "sw", spelled(one))}<morphemes>${one.map(morph).join("")}</morphemes></word>`;
  const phrases = sentences.map(
    (one, at) =>
      `<phrase>${item("segnum", "en", `1.${at + 1}`)}<words>${one.words.map(word).join("")}</words>${item("gls", "en", one.translation)}</phrase>`,
  );
  return `<interlinear-text>${item("title", "en", title)}<paragraphs><paragraph><phrases>${phrases.join("\n")}</phrases></paragraph></paragraphs></interlinear-text>`;
}

export const flextext = (...stories: string[]) => `<?xml version="1.0"?>\n<document>${stories.join("")}</document>`;

export function conllu(sentences: Sentence[]) {
  return sentences
    .map((one, at) => {
      const [cuts, glosses] = [lineOf(one, 0), lineOf(one, 1)].map((line) => line.split(" "));
      const rows = one.words.map(
        (word, place) =>
          `${place + 1}\t${spelled(word)}\t_\tX\t_\t_\t0\troot\t_\tMSeg=${cuts[place]}|MGloss=${glosses[place]}\n`,
      );
      return `# sent_id = s${at + 1}\n# text_en = ${one.translation}\n${rows.join("")}`;
    })
    .join("\n");
}

/** Writes an ELAN file annotation by annotation. Each tier lists its own backwards, since their order means nothing. */
export class Eaf {
  private readonly tiers = new Map<string, { attributes: string; annotations: string[] }>();
  private readonly slots: string[] = [];
  private readonly tierOf = new Map<string, string>();

  slot(time?: number) {
    const id = `ts${this.slots.length}`;
    this.slots.push(`<TIME_SLOT TIME_SLOT_ID="${id}"${time === undefined ? "" : ` TIME_VALUE="${time}"`}/>`);
    return id;
  }

  timed(tier: string, value: string, start: number | string, end: number | string, parent?: string) {
    const [from, to] = [start, end].map((time) => (typeof time === "string" ? time : this.slot(time)));
    return this.add(tier, parent, "ALIGNABLE_ANNOTATION", `TIME_SLOT_REF1="${from}" TIME_SLOT_REF2="${to}"`, value);
  }

  under(parent: string, tier: string, ...values: string[]) {
    const ids: string[] = [];
    for (const value of values) {
      const previous = ids.length ? ` PREVIOUS_ANNOTATION="${ids.at(-1)}"` : "";
      ids.push(
        this.add(tier, this.tierOf.get(parent), "REF_ANNOTATION", `ANNOTATION_REF="${parent}"${previous}`, value),
      );
    }
    return ids;
  }

  toString() {
    const tiers = [...this.tiers].map(
      ([id, { attributes, annotations }]) => `<TIER TIER_ID="${id}"${attributes}>\n${annotations.join("\n")}</TIER>`,
    );
    return `<?xml version="1.0"?>\n<ANNOTATION_DOCUMENT><TIME_ORDER>${this.slots.join("")}</TIME_ORDER>\n${tiers.join("\n")}</ANNOTATION_DOCUMENT>`;
  }

  private add(tier, parent, kind, attributes, value) {
    const id = `a${this.tierOf.size + 1}`;
    this.tierOf.set(id, tier);
    if (!this.tiers.has(tier))
      this.tiers.set(tier, { attributes: parent ? ` PARENT_REF="${parent}"` : "", annotations: [] });
    const annotation = `<${kind} ANNOTATION_ID="${id}" ${attributes}><ANNOTATION_VALUE>${value}</ANNOTATION_VALUE></${kind}>`;
    this.tiers.get(tier).annotations.unshift(`<ANNOTATION>${annotation}</ANNOTATION>`);
    return id;
  }
}

export function addWords(file: Eaf, parent: string, { words }: Sentence, [wd, mb, ge]: string[]) {
  for (const [at, word] of file.under(parent, wd, ...words.map(spelled)).entries()) {
    const morphs = file.under(word, mb, ...words[at].map(([morph]) => morph));
    for (const [place, morph] of morphs.entries()) file.under(morph, ge, words[at][place][1]);
  }
}

/** Speakers take turns, a sentence every two seconds. */
export function elan(sentences: Sentence[], names = ["tx", "wd", "mb", "ge", "ft"], speakers = ["@A", "@B"]) {
  const file = new Eaf();
  for (const [at, one] of sentences.entries()) {
    const [tx, wd, mb, ge, ft] = names.map((name) => name + speakers[at % speakers.length]);
    const id = file.timed(tx, textOf(one), 2000 * at, 2000 * at + 1500);
    addWords(file, id, one, [wd, mb, ge]);
    file.under(id, ft, one.translation);
  }
  return `${file}`;
}
