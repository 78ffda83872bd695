import { describe, expect, test } from "vitest";
import { withProject } from "../../src/store/view.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { demo } from "../../src/tasks/dictionary/demo.js";
import { gloss } from "../../src/tasks/dictionary/gloss.js";
import { elaka } from "../support/command.js";
import { glossedSentences, recordsOf } from "../support/glossed-language.js";
import { inflectedProject } from "../support/inflected.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { serve } from "../support/serving.js";

async function swahili() {
  const out = folderWith();
  await demo("swh", { out, threads: 1 });
  return out;
}

async function start(folder: string) {
  const { call, send } = await serve(folder);
  const pasted = (content: string, id = "a", translation = "") => ({ id, title: "Story", content, translation });
  const passagesOf = async (source) => (source.id ? call("gloss", source) : (await call("chapter")).passages);
  const linesOf = (passages) => passages.map(({ words }) => words.map(({ glosses }) => glosses).join(" "));
  const shown = async (source) => linesOf(await passagesOf(source));
  async function chosen(source, passage: number, place: number) {
    const { start, end } = (await passagesOf(source))[passage].words[place];
    return { source, passage, start, end };
  }
  /** `typed` is the cut and then each gloss. */
  async function correct(source, [passage, place], scope, ...[cut, ...glosses]: string[]) {
    const analysis = cut && { cut, glosses };
    return call("word-corrections", { ...(await chosen(source, passage, place)), scope, analysis });
  }
  const printed = (line: string) =>
    gloss(folder, [line])[0]
      .words.map(({ leipzig }) => leipzig.glosses)
      .join(" ");
  const written = async (source, format) => (await send("interlinear", { source, title: "Story", format })).text();
  return { call, pasted, shown, chosen, correct, printed, written, stored: (await call("chapter")).source };
}

describe("with a dictionary alone", () => {
  test("a token's analysis is its own, shows wherever its sentence does, and can be removed", async () => {
    const folder = inflectedProject();
    const { pasted, shown, correct, printed, written } = await start(folder);
    const text = pasted("watu, watu.\nwatu");
    await correct(text, [0, 1], "token", "wa=tu", "2", "folk & kin");
    expect(await shown(text)).toEqual(["PL-person 2=folk.&.kin", "PL-person"]);
    expect(await shown(pasted("watu, watu.", "another"))).toEqual(["PL-person PL-person"]);
    expect(printed("watu, watu.")).toBe("PL-person 2=folk.&.kin");
    const { stdout } = elaka(["gloss", folder, fileWith("a.txt", "watu, watu."), "--format", "toolbox"]);
    expect(stdout).toMatch(/^\\m wa-tu +wa=tu\n\\g PL-person 2=folk\.&\.kin$/m);
    expect(await written(text, "flextext")).toMatch(/"humanApproved"><morph type="proclitic">.*folk\.&amp;\.kin/);
    await correct(text, [0, 1], "token");
    expect(await shown(text)).toEqual(["PL-person PL-person", "PL-person"]);
  });

  test("a spelling's analysis reaches its tokens and no other form, and follows a later edit of that form", async () => {
    const { call, pasted, shown, correct } = await start(inflectedProject());
    const text = pasted("hakutaka alitaka\nHakutaka");
    await correct(text, [0, 0], "token", "hakutaka", "refused");
    await correct(text, [0, 0], "spelling", "hakutaka", "did not care");
    expect(await shown(text)).toEqual(["did.not.care 3SG-PST-want-?", "did.not.care"]);
    const verdicts = [
      { gloss: "did not care", verdict: "rejected" },
      { gloss: "declined", verdict: "accepted" },
    ];
    await call("verdicts", { word: "taka", form: "hakutaka", verdicts });
    expect((await shown(text))[1]).toBe("declined");
    await correct(text, [1, 0], "token");
    expect((await shown(text))[1]).toBe("NEG-PST-want.3SG-?");
  });

  test("a spelling's analysis follows a renamed affix, unless a person typed that affix's gloss", async () => {
    const folder = inflectedProject();
    const { call, pasted, shown, correct, printed } = await start(folder);
    const text = pasted("alitaka tutataka mtu");
    const affixes = withProject(folder, (project) => project.affixes());
    const rename = (form: string, gloss: string) => {
      const edits = affixes
        .filter((one) => one.form === form)
        .map(({ id }) => ({ affix: id, verdict: "accepted", gloss }));
      return call("grammar/affixes", { edits });
    };
    await correct(text, [0, 0], "spelling", "a-li-tak-a", "3SG", "PST", "desire", "");
    await correct(text, [0, 1], "spelling", "tu-ta-tak-a", "1PL", "IRR", "desire", "FV");
    await correct(text, [0, 1], "spelling", "tu-ta-tak-a", "1PL", "IRR", "wish", "FV");
    await correct(text, [0, 2], "spelling", "m-tu", "", "human");
    await rename("li", "REM");
    await rename("ta", "PROSP");
    expect(await shown(text)).toEqual(["3SG-REM-desire-? 1PL-IRR-wish-FV ?-human"]);
    await rename("m", "CL1");
    await rename("li", "HEST");
    expect(printed("alitaka tutataka mtu")).toBe("3SG-HEST-desire-? 1PL-IRR-wish-FV CL1-human");
    const { forms } = (await call("entry?word=alitaka")).entry;
    const glossesOf = (word) => forms.find((form) => form.word === word).morphs.map(({ gloss }) => gloss);
    expect([glossesOf("alitaka")[1], glossesOf("tutataka")[1]]).toEqual(["HEST", "IRR"]);
  });

  test("a lexeme's gloss reaches its forms in that sense, and the pressed word has all that was typed", async () => {
    const { call, pasted, shown, correct } = await start(inflectedProject());
    const text = pasted("alitaka tutataka atataka");
    const { step } = await correct(text, [0, 0], "lexeme", "a-li-tak-a", "3SG", "PST", "desire", "FV");
    expect(await shown(text)).toEqual(["3SG-PST-desire-FV 1PL-FUT-desire-? 3SG-FUT-need-?"]);
    await call("undo", { step });
    expect(await shown(text)).toEqual(["3SG-PST-want-? 1PL-FUT-want-? 3SG-FUT-need-?"]);
  });

  test("a new word that was glossed once is a guess in the next sentence, and its spelling makes it an entry", async () => {
    const { call, pasted, shown, correct } = await start(await swahili());
    const text = pasted("zxzx\n12 zxzx");
    await expect(correct(text, [0, 0], "lexeme", "zxzx", "hyena")).rejects.toThrow("zxzx is in no entry yet");
    await correct(text, [0, 0], "token", "zxzx", "hyena");
    expect(await shown(text)).toEqual(["hyena", "12 hyena?"]);
    await correct(text, [1, 1], "spelling", "zxzx", "hyena");
    expect(await shown(text)).toEqual(["hyena", "12 hyena"]);
    expect((await call("entries?query=zxzx")).items).toMatchObject([{ headword: "zxzx", gloss: "hyena" }]);
    await correct(text, [1, 1], "token");
    expect((await call("entries?query=zxzx")).items).toEqual([]);
  });

  test("a corrected phrase keeps a column for each of its words", async () => {
    const { pasted, correct, written } = await start(inflectedProject());
    const text = pasted("Roho Mtakatifu alitaka");
    await correct(text, [0, 0], "token", "roho_mtakatifu", "Holy Ghost");
    expect(await written(text, "toolbox")).toMatch(/^\\g Holy\.Ghost +… +3SG-PST-want-\?$/m);
  });

  test("a kept text and its corrections come back from a backup, and go together when it is deleted", async () => {
    const folder = inflectedProject();
    const { call, pasted, correct } = await start(folder);
    const text = pasted(" Watu  1\u0301\n\nmtu", "a", "People\n\na person");
    await call("kept-texts", text);
    await correct(text, [1, 0], "token", "m-tu", "1", "man");
    const backup = fileWith("decisions.jsonl", elaka(["export", folder, "--format", "decisions"]).stdout);
    const fresh = inflectedProject();
    expect(elaka(["import", fresh, backup])).toMatchObject({ status: 0 });
    const other = await start(fresh);
    expect((await other.call("kept-texts?id=a")).opened).toEqual(text);
    expect((await other.shown(text))[1]).toBe("1-man");
    await other.call("kept-texts/delete", { id: "a" });
    expect([(await other.call("kept-texts")).listed, other.printed("mtu")]).toEqual([[], "?-person"]);
  });

  test("a correction that does not fit the text is refused in plain words", async () => {
    const { call, pasted, correct, stored } = await start(inflectedProject());
    await expect(correct(pasted("watu"), [0, 0], "token", "wa-tu", "people")).rejects.toThrow("one gloss for each");
    await expect(correct(pasted("watu"), [0, 0], "spelling", "wa-tu", "PL", "")).rejects.toThrow(
      "Give the stem a gloss",
    );
    const word = { passage: 0, start: 9, end: 12 };
    await expect(call("word-choices", { source: pasted("watu"), ...word })).rejects.toThrow("no word there");
    await expect(call("word-choices", { source: { ...stored, built: "" }, ...word })).rejects.toThrow("rebuilt");
  });
});

describe("with analysed texts", () => {
  const RARE = { items: [{ text: "kalu", cut: "kalu", gloss: "puppy" }], translation: "Small one." };
  const SENTENCES = [RARE, ...glossedSentences(40)];
  const build = (out: string, sentences = SENTENCES) =>
    buildProject(fileWith("story.txt", recordsOf(sentences)), { out, threads: 1 });

  test("a passage has its file's own analyses, and a correction of one lasts when a rebuild moves the passage", async () => {
    const folder = folderWith();
    await build(folder);
    const { shown, correct, stored } = await start(folder);
    const typed = SENTENCES.map(({ items }) => items.map((item) => item.gloss).join(" "));
    expect(await shown(stored)).toEqual(typed);
    await correct(stored, [0, 0], "spelling", "kalu", "cub");
    expect(await shown(stored)).toEqual(typed.with(0, "cub"));
    await build(folder, SENTENCES.toReversed());
    expect(await shown(stored)).toEqual(typed.with(0, "cub").toReversed());
  });

  test("a corrected token teaches its stem to other words at once, until it is undone", async () => {
    const folder = folderWith();
    await build(folder);
    const { call, pasted, shown, chosen, correct, printed } = await start(folder);
    const text = pasted("tovin peru befpetno.\nkalun tovi yefpetas.");
    const { alternatives } = await call("word-choices", await chosen(pasted("kalu"), 0, 0));
    expect(alternatives.map(({ glosses }) => glosses[0])).toEqual(expect.arrayContaining(["dog", "puppy"]));
    const { step } = await correct(text, [0, 2], "token", "b-efpet-n", "III", "kick", "PST");
    expect((await shown(text))[1]).toBe("dog-ERG woman II-kick=FUT");
    await build(folder);
    expect(printed("kalun tovi yefpetas.")).toBe("dog-ERG woman II-kick=FUT");
    await call("undo", { step });
    expect((await shown(text))[1]).not.toContain("kick");
  });

  test("the words of a deleted entry have no gloss in new sentences, and keep those of their file", async () => {
    const folder = folderWith();
    await build(folder);
    const { call, pasted, shown, chosen, stored } = await start(folder);
    const text = pasted("tovin peru\nlomin tovi");
    const typed = await shown(stored);
    const { step } = await call("edits", { word: "tovi", edit: { action: "delete" } });
    expect(await shown(text)).toEqual(["???-ERG goat", "aunt-ERG ???"]);
    expect((await call("word-choices", await chosen(text, 1, 1))).alternatives).toEqual([]);
    expect(await shown(stored)).toEqual(typed);
    await call("undo", { step });
    expect(await shown(text)).toEqual(["woman-ERG goat", "aunt-ERG woman"]);
  });

  test("a lexeme's new gloss reaches its forms in new sentences", async () => {
    const folder = folderWith();
    await build(folder);
    const { pasted, shown, correct } = await start(folder);
    const text = pasted("tovin peru\nlomin tovi");
    await correct(text, [0, 0], "lexeme", "tovi-n", "wife", "ERG");
    expect(await shown(text)).toEqual(["wife-ERG goat", "aunt-ERG wife"]);
  });
});
