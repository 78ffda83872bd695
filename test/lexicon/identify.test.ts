import { expect, test } from "vitest";
import { judgeEntry } from "../../src/review/corrections.js";
import { legacyOf } from "../../src/review/legacy.js";
import { decisionHints } from "../../src/review/teaching.js";
import { accept, corrected, lexiconOf, listed, move, over, record, shown } from "../support/lexicon.js";

/** The dictionary after a build that finds `specs`, with the same decisions. */
const rebuilt = (earlier, ...specs) => over(lexiconOf(specs, { earlier }), earlier.decisions.all());
const accepting = (word, gloss) => (now) => judgeEntry(now, now.entry(word), [{ gloss, verdict: "accepted" }]);
const senseIds = (entry) => Object.fromEntries(entry.senses.map(({ id, glosses }) => [glosses[0].text, id]));

test("a lexeme and its senses keep their ids under another headword and in another order", () => {
  const before = over(lexiconOf(["tuambie: tuambie*2 aliambia*5=order; tell order"]));
  const after = rebuilt(before, "ambia: aliambia*5=order tuambie*2=tell waambie=say; order say/tell warn").entry(
    "ambia",
  );
  const { tell, order } = senseIds(before.entry("tuambie"));
  expect(after.id).toBe(before.entry("tuambie").id);
  expect(senseIds(after)).toMatchObject({ say: tell, order });
  expect(new Set(Object.values(senseIds(after))).size).toBe(3);
});

test("of lexemes that a build merges, the larger keeps its id, and the other's still finds the entry", () => {
  const before = over(lexiconOf(["mtu: mtu*2; person", "watu: watu*5; person"]));
  const after = rebuilt(rebuilt(before, "mtu: mtu*2 watu*5; person"), "mtu: mtu*2 watu*5; person");
  expect(after.entry("mtu").id).toBe(before.entry("watu").id);
  expect(after.entryById(before.entry("mtu").id)).toBe(after.entry("mtu"));
});

test("homographs keep their ids and numbers when the rarer becomes the commoner", () => {
  const before = over(lexiconOf(["paa: paa*3=roof; roof", "paa: paa=rise; rise"]));
  const named = (dictionary) =>
    dictionary
      .entries()
      .map((entry) => `${shown(entry)} ${entry.id}`)
      .sort();
  expect(named(rebuilt(before, "paa: paa*4=rise; rise", "paa: paa*2=roof; roof"))).toEqual(named(before));
});

test("a reviewed lexeme keeps its id and its headword, however small a part of the new one it is", () => {
  const before = corrected(over(lexiconOf(["mtu: mtu; person", "watu: watu*5; person"])), accepting("mtu", "person"));
  const after = rebuilt(before, "watu: watu*5 mtu; person").entry("watu");
  expect([shown(after), after.id]).toEqual(["mtu (watu mtu): person!", before.entry("mtu").id]);
});

test("a reviewed headword gives way to a citation form that was taught for its class, and keeps its verdicts", () => {
  const lexicon = lexiconOf(["tuambie VERB: tuambie*2; tell", "alipenda VERB: alipenda anapenda; love"]);
  const before = over(lexicon, accept("tuambie", "inform"), move("alipenda", "penda"));
  const after = rebuilt(before, "ambia VERB: tuambie*2 aliambia; tell", "penda VERB: alipenda anapenda; love");
  expect(listed(after)).toEqual(["ambia (tuambie aliambia): inform! tell", "penda (alipenda anapenda): love"]);
  expect(["ambia", "penda"].map((word) => after.entry(word).id)).toEqual(
    ["tuambie", "penda"].map((word) => before.entry(word).id),
  );
});

test("two reviewed lexemes stay apart when a build would merge them", () => {
  const lexicon = lexiconOf(["penda: penda*3; love", "upendo: upendo*2; love"]);
  const before = corrected(over(lexicon), accepting("penda", "to love"), accepting("upendo", "affection"));
  const after = rebuilt(before, "penda: penda*3 upendo*2 apenda; love");
  expect(listed(after)).toEqual(["penda (penda apenda): to love!", "upendo (upendo): affection! love"]);
  expect(after.entries().map(({ id }) => id)).toEqual(before.entries().map(({ id }) => id));
});

test("a reviewed word that has left the text keeps its entry and id, until its verdict is withdrawn", () => {
  const before = corrected(over(lexiconOf(["moto: mioto*2 moto; fire"])), accepting("moto", "fire"));
  const after = rebuilt(before, "maji: maji; water");
  const { id, senses } = before.entry("moto");
  expect(after.entry("moto")).toMatchObject({ id, count: 0, examples: [], senses: [{ id: senses[0].id }] });
  expect([listed(over(after.lexicon)), after.lexicon.summaries().length]).toEqual([["maji (maji): water"], 1]);
});

test("imported homographs stay as they were through a rebuild", () => {
  const specs = ["paa: paa*3; roof"];
  const before = over(
    lexiconOf(specs),
    record("paa", ["gazelle"], { homograph: 1 }),
    record("paa", ["roof"], { homograph: 2 }),
  );
  const entries = (dictionary) => dictionary.entries().map(({ anchors, ...entry }) => entry);
  expect(entries(rebuilt(before, ...specs))).toEqual(entries(before));
});

test("accepted senses keep their ids and their lexeme when a build would join them or suggest another lexeme", () => {
  const listedWords = ["tell", "say", "leave"].map((gloss) => accept("ambia", gloss, { source: "list.tsv" }));
  const before = over(lexiconOf(["ambia: ambia*3 aliambia=say; tell say"]), listedWords);
  const after = rebuilt(before, "ambia: ambia*3 aliambia=say; tell/say/speak", "kuambia: ku-[ambia]; leave");
  expect(listed(after)).toEqual(["ambia (ambia aliambia): tell!/speak say! leave!", "kuambia (kuambia): leave"]);
  expect(senseIds(after.entry("ambia"))).toEqual(senseIds(before.entry("ambia")));
});

test("an imported word that means something else stays out of the commoner lexeme through a rebuild", () => {
  const specs = ["Kristo: kristo*9 mkristo=Christian; Christ", "jua NOUN: jua*3; sun"];
  const imported = [
    accept("Mkristo", "Christian", { source: "list.tsv" }),
    record("jua", ["know"], { partOfSpeech: "v" }),
  ];
  const before = over(lexiconOf(specs), ...imported);
  const named = (dictionary) => dictionary.entries().map((entry) => `${shown(entry)} ${entry.count} ${entry.id}`);
  expect(named(rebuilt(before, ...specs))).toEqual(named(before));
});

test("a word that was listed for its stem teaches and follows its own lexeme, and not its homograph", () => {
  const specs = ["jua NOUN: jua*5 jua=know; sun/know", "kujua VERB: a-na-[ju]-a*9 ku-[ju]-a; know"];
  const before = over(lexiconOf(["jua NOUN: jua*6; sun", specs[1]]), accept("jua", "know", { source: "list.tsv" }));
  const hints = decisionHints(before.decisions, legacyOf(before).lexemes);
  expect(hints).toMatchObject([{ word: "anajua", gloss: "know" }]);
  const named = (dictionary) =>
    dictionary.entries().map(({ id, headword, count, glosses }) => [id, headword, count, glosses[0].status]);
  expect(named(rebuilt(before, ...specs))).toEqual(named(before));
});
