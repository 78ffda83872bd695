import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ElakaError } from "../../src/core/errors.js";
import { readInterlinear } from "../../src/corpus/read-file.js";
import { readText } from "../../src/corpus/read-text.js";
import { extractText } from "../../src/tasks/texts/extract.js";
import { listTiers } from "../../src/tasks/texts/tiers.js";
import { FORMATS, SKIP_SAMPLES } from "../support/schemas.js";
import { fileWith } from "../support/scratch.js";
import {
  addWords,
  conllu,
  Eaf,
  elan,
  flexStory,
  flextext,
  lineOf,
  records,
  STORY,
  spelled,
  textOf,
  toolbox,
} from "./interlinear-files.js";

async function read(content: string, tier?: string[]) {
  const notices = [];
  const text = await readText(fileWith("story.txt", content), { tier, onNotice: (notice) => notices.push(notice) });
  const roles = Object.fromEntries(text.layout?.tiers.map(({ name, role }) => [name, role]) ?? []);
  return { ...text, roles, said: notices.join("\n") };
}

const sentencesOf = ({ segments }) =>
  segments.map(({ words, translations }) => ({
    words: words?.map(({ morphs }) => morphs.map(({ form, gloss }) => [form, gloss])),
    translation: Object.values(translations ?? {})[0],
  }));

const pair = fc.tuple(fc.stringMatching(/^[a-zéŋɔ]{1,5}$/), fc.stringMatching(/^(?:[a-z]{2,6}|[1-3]?[A-Z]{2,3})$/));
const sentences = fc.array(
  fc.record({
    words: fc.array(fc.array(pair, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 }),
    translation: fc.stringMatching(/^[A-Z][a-z]{1,6}(?: [a-z]{1,6}){0,4}\.$/),
  }),
  { minLength: 1, maxLength: 5 },
);

test.each([
  ["plain records", records],
  ["Toolbox", toolbox],
  ["ELAN", elan],
  ["FLExText", (all) => flextext(flexStory("Fisi", all))],
  ["CoNLL-U", conllu],
])("any glossed sentences come back from %s", async (_, write) => {
  const comesBack = async (all) => {
    const text = await read(write(all));
    expect(sentencesOf(text)).toEqual(all);
    expect(text.segments.map(({ text }) => text)).toEqual(all.map(textOf));
    expect(text.segments.map(({ words }) => words.map(({ gloss }) => gloss).join(" "))).toEqual(
      all.map((one) => lineOf(one, 1)),
    );
  };
  await fc.assert(fc.asyncProperty(sentences, comesBack), { seed: 1, numRuns: 30 });
});

test("a file that has lost any of its lines is read, or refused in words", async () => {
  const files = [toolbox(STORY), elan(STORY), flextext(flexStory("Fisi", STORY))].map((file) => file.split("\n"));
  const damaged = fc.constantFrom(...files).chain((lines) => fc.subarray(lines, { minLength: lines.length >> 1 }));
  const survives = async (lines) => {
    const content = await readInterlinear(lines.join("\n"), { file: "story" }).catch((error) => error);
    if (content instanceof Error) expect(content).toBeInstanceOf(ElakaError);
    else for (const { text } of content?.segments ?? []) expect(text).not.toBe("");
  };
  await fc.assert(fc.asyncProperty(damaged, survives), { seed: 1, numRuns: 300 });
});

describe("Toolbox", () => {
  test("markers of the project's own are told by what they hold, and reported", async () => {
    const text = await read(records(STORY, ["asili", "vipande", "maana", "kiing"]));
    expect(sentencesOf(text)).toEqual(STORY);
    expect(text.said).toContain(
      "read \\asili as text, \\vipande as morphs, \\maana as glosses, \\kiing as translation.",
    );
  });

  test("the user's choice replaces the proposal, and what is not read is named", async () => {
    const file = "\\tx watoto\n\\mb wa-toto\n\\ge PL-child\n\\gn PL-enfant\n\\nt said twice";
    expect((await read(file)).said).toContain("Not read: \\gn, \\nt.");
    expect((await read(file, ["\\GN=gloss", "nt=translation"])).segments[0]).toMatchObject({
      words: [{ gloss: "PL-enfant" }],
      translations: { nt: "said twice" },
    });
    await expect(read(file, ["gn=french"])).rejects.toThrow("The roles are text, words");
    await expect(extractText(fileWith("a.txt", file), { tier: ["gx=glosses"] })).rejects.toThrow(
      "are tx, mb, ge, gn, nt.",
    );
  });

  test.each([
    ["the translation first", (one) => `\\l ${one.translation}\n\\t ${textOf(one)}\n`, "1"],
    ["the label last", (one, at) => `\\t ${textOf(one)}\n\\l ${one.translation}\n\\ref s${at + 1}\n`, "s1"],
    ["one label for all", (one, at) => `${at ? "" : "\\ref p1\n"}\\t ${textOf(one)}\n\\l ${one.translation}\n`, "p1"],
    ["the speaker first", (one) => `\\sp Asha\n\\t ${textOf(one)}\n\\l ${one.translation}\n`, "1"],
  ])("records with %s keep their own translations, with or without blank lines", async (_, write, label) => {
    for (const between of ["", "\n"]) {
      const { segments } = await read(STORY.map(write).join(between));
      expect(segments.map(({ text, translations }) => [text, translations.l])).toEqual(
        STORY.map((one) => [textOf(one), one.translation]),
      );
      expect(segments[0].label).toBe(label);
    }
  });

  test("ELAN's export gives speakers and times", async () => {
    const record = (n, start, end) =>
      `\\block 00${n}\n\\ELANBegin ${start}\n\\ELANEnd ${end}\n\\ELANParticipant S${n}\n\\tx haya sawa\n\n`;
    expect((await read(record(1, "1.5", "2.25") + record(2, "00:01:03.100", "00:01:04.000"))).segments).toMatchObject([
      { label: "001", speaker: "S1", times: [1500, 2250] },
      { label: "002", speaker: "S2", times: [63_100, 64_000] },
    ]);
  });

  test("punctuation keeps its place, and glosses need no morphs", async () => {
    const { segments } = await read(
      "\\t ndiyo - watoto ?\n\\m ndiyo - wa-toto ?\n\\g yes - 2-child ?\n\n\\t watoto\n\\g 2-child",
    );
    expect(segments.map(({ words }) => words.map(({ gloss }) => gloss))).toEqual([
      ["yes", "-", "2-child", "?"],
      ["2-child"],
    ]);
  });

  test("whatever is left out is named with its line", async () => {
    const { said } = await read(
      "Fisi\n\\t\n\\l Lost.\n\n\\t watoto wawili\n\\m wa-toto wa-wili\n\\g child is two\n\n\\t nje\n\\m nje ku-bwa",
    );
    for (const part of ['"Fisi" (line 1)', '"Lost." (line 2)', '"child is two" (line 5)', '"ku-bwa" (line 9)'])
      expect(said).toContain(part);
  });

  test("records that are labelled with verses are verses", async () => {
    const text = await read("\\ref MRK 1:1\n\\tx mwanzo\n\\ft beginning\n\\ref MRK 1:2-3\n\\tx kama\n\\ft as");
    expect(text.segments.map(({ last }) => last)).toEqual([41_001_001, 41_001_003]);
    expect(text.lineCount).toBeUndefined();
  });
});

describe("ELAN", () => {
  const each = (add) => {
    const file = new Eaf();
    for (const [at, one] of STORY.entries()) add(file, one, 2000 * at, 2000 * at + 1500, `fisi.00${at + 1}`);
    return `${file}`;
  };

  test("speakers take turns by their times, and share one translation", async () => {
    const { segments, translations } = await read(elan(STORY));
    expect(segments.map(({ speaker, times }) => `${speaker} ${times}`)).toEqual([
      "A 0,1500",
      "B 2000,3500",
      "A 4000,5500",
    ]);
    expect(translations).toEqual([{ name: "ft" }]);
  });

  test.each([
    ["names that say nothing", elan(STORY, ["kauli", "maneno", "vipande", "maana", "kiingereza"], [""])],
    [
      "Toolbox's tree, where the text is its words",
      each((file, one, start, end, label) => {
        const id = file.timed("ref@A", label, start, end);
        addWords(file, id, one, ["tx@A", "mb@A", "ge@A"]);
        file.under(id, "ft@A", one.translation);
      }),
    ],
    [
      "a label above the text, and a note",
      each((file, one, start, end, label) => {
        const id = file.timed("ref", label, start, end);
        file.under(id, "notes", "said with a laugh");
        addWords(file, file.under(id, "tx", textOf(one))[0], one, ["word", "morph", "gloss"]);
        file.under(id, "ft", one.translation);
      }),
    ],
    [
      "FLEx's tree",
      each((file, one, start, end, label) => {
        if (!start) file.timed("interlinear-text-title-en", "The hyena story", 0, 9000);
        const id = file.timed("A_phrase-segnum-en", label.at(-1), start, end, "interlinear-text-title-en");
        addWords(file, id, one, ["A_word-txt-sw", "A_morph-txt-sw", "A_morph-gls-en"]);
        file.under(id, "A_phrase-gls-en", one.translation);
      }),
    ],
    [
      "whole lines on tiers that only share their times",
      each((file, one, start, end) => {
        file.timed("Asha", textOf(one), start, end);
        file.timed("Cut", lineOf(one, 0), start, end);
        file.timed("Meaning", lineOf(one, 1), start, end);
        file.timed("English", one.translation, start + 40, end + 60);
      }),
    ],
    [
      "words in slots that have no time",
      each((file, one, start, end) => {
        const slots = [file.slot(start), ...one.words.slice(1).map(() => file.slot()), file.slot(end)];
        file.under(file.timed("utterance", textOf(one), slots[0], slots.at(-1)), "translation", one.translation);
        for (const [at, word] of one.words.entries()) {
          const id = file.timed("words", spelled(word), slots[at], slots[at + 1], "utterance");
          file.under(id, "morphs", lineOf(one, 0).split(" ")[at]);
          file.under(id, "gloss", lineOf(one, 1).split(" ")[at]);
        }
      }),
    ],
  ])("a file with %s is read unaided", async (_, content) => {
    const text = await read(content);
    expect(sentencesOf(text)).toEqual(STORY);
    expect(text.segments.map(({ text, times }) => [text, times[0]])).toEqual(
      STORY.map((one, at) => [textOf(one), 2000 * at]),
    );
  });

  test("two unnamed tiers are two speakers, gestures are no text, and a stray translation is named", async () => {
    const { segments, roles, said } = await read(
      each((file, one, start, end) => {
        file.timed(start === 2000 ? "Juma" : "Asha", textOf(one), start, end + 700);
        file.timed("Hands", "point", start + 100, start + 300);
        file.timed("translation", one.translation, start && start + 8000, end + (start && 8000));
      }),
    );
    expect(segments.map(({ speaker }) => speaker)).toEqual(["Asha", "Juma", "Asha"]);
    expect(roles.Hands).toBe("none");
    expect(said).toContain('belong to no passage, and are left out: "A hyena came to the house."');
  });

  test("a choice holds for every speaker, and may turn the text and its translation round", async () => {
    const { segments } = await read(elan(STORY), ["ft=text", "tx=translation", "wd=none", "mb=none", "ge=none"]);
    expect(segments.map(({ text, translations }) => [text, translations.tx])).toEqual(
      STORY.map((one) => [one.translation, textOf(one)]),
    );
  });

  test("a file whose text cannot be told says how to name it, and still lists its tiers", async () => {
    const content = each((file, one, start, end) => file.timed("notes", textOf(one), start, end));
    await expect(read(content)).rejects.toThrow("none of notes seems to be the text. To say which is, give --tier");
    expect(await listTiers([fileWith("a.eaf", content)])).toMatchObject([{ name: "notes", sample: "mtoto alilala" }]);
    expect((await read(content, ["notes=text"])).segments).toHaveLength(3);
  });
});

describe("FLExText", () => {
  test("each story keeps its own numbers", async () => {
    const file = fileWith(
      "all.flextext",
      flextext(flexStory("Mtoto", STORY.slice(0, 1)), flexStory("Fisi", STORY.slice(1))),
    );
    expect((await extractText(file)).map((line) => line.split("\t")[0])).toEqual(["Mtoto 1.1", "Fisi 1.1", "Fisi 1.2"]);
  });

  test("punctuation joins its words, FLEx's guesses are named and left out, and times are kept", async () => {
    const sign = (text) => `<word><item type="punct" lang="sw">${text}</item></word>`;
    const content = flextext(flexStory("Fisi", STORY.slice(0, 1)))
      .replace("<phrase>", '<phrase speaker="Asha" begin-time-offset="0" end-time-offset="900">')
      .replace("<words>", `<words>${sign("“")}`)
      .replace("</words>", `${sign(".”")}</words>`)
      .replace("<morphemes>", '<morphemes analysisStatus="guess">');
    const { segments, said, language } = await read(content);
    expect(segments).toMatchObject([{ text: "“mtoto alilala.”", speaker: "Asha", times: [0, 900] }]);
    expect([language, ...segments[0].words.flatMap(({ cut }) => cut ?? [])]).toEqual(["sw", "a-li-lala"]);
    expect(said).toContain('only guessed at these, so its analysis is left out: "mtoto"');
  });
});

test("CoNLL-U gives labels and translations, also of verses", async () => {
  expect((await read(conllu(STORY))).segments.map(({ label }) => label)).toEqual(["s1", "s2", "s3"]);
  const { segments, translations } = await read(conllu(STORY).replace("s1", "MRK 1:1").replace("s3", "MRK 1:2"));
  expect(translations).toEqual([{ name: "text_en", language: "en" }]);
  expect(segments[0].translations.text_en).toBe("The child was asleep. A hyena came to the house.");
  expect(segments.map(({ words }) => words.length)).toEqual([5, 3]);
});

test.skipIf(SKIP_SAMPLES).each([
  ["elan/turkish.eaf", 9, "gel-di-m come-PAST-1SG"],
  ["flextext/apalai.flextext.gz", 61, "wo-se shoot-SUP"],
  ["toolbox/hinuq-pear-story.txt", 18, "b-u-n III-do, make-PFT"],
])("the real file %s is read with its analyses", async (name, passages, word) => {
  const { segments, translations } = await readText(join(FORMATS, name));
  expect([segments.length, translations.length]).toEqual([passages, 1]);
  expect(segments.flatMap(({ words = [] }) => words.map(({ cut, gloss }) => `${cut} ${gloss}`))).toContain(word);
});
