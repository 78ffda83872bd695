import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formIn } from "../../src/lexicon/model.js";
import { judgeEntry, judgeForm, moveForms } from "../../src/review/corrections.js";
import { Dictionary } from "../../src/review/dictionary.js";
import { teachingOf } from "../../src/review/teaching.js";
import { accept, corrected, lexiconOf, listed, move, over, record, reject, shown, texts } from "../support/lexicon.js";

const fromList = (word, gloss) => accept(word, gloss, { source: "list.tsv" });
const judging =
  (word, ...verdicts) =>
  (dictionary) =>
    judgeEntry(dictionary, dictionary.entry(word), verdicts);
const moving = (forms, target) => (dictionary) => moveForms(dictionary, forms, target);
const formsOf = (entry) => entry.forms.map(texts);

describe("a verdict", () => {
  test("puts an accepted gloss first and takes a rejected one away, in the entry and in each form", () => {
    const dictionary = over(
      lexiconOf(["mtu: mtu*2 watu; man/one/person"]),
      accept("mtu", "person"),
      reject("mtu", "man"),
    );
    const entry = dictionary.entry("watu");
    expect(shown(entry)).toBe("mtu (mtu watu): person!/one");
    expect(formsOf(entry)).toEqual(["person!/one", "person!/one"]);
    expect(entry.rejected).toEqual([{ text: "man", language: "en", sense: entry.senses[0].id }]);
    expect(dictionary.summaries()).toMatchObject([{ headword: "mtu", gloss: "person", confidence: 1 }]);
  });

  test("reaches the inflections of its gloss, and no look-alike", () => {
    const lexicon = lexiconOf(["mwana: mwana; son/song/tell"]);
    expect(texts(over(lexicon, reject("mwana", "son"), reject("mwana", "told")).entry("mwana"))).toBe("song");
    expect(over(lexicon, accept("wimbo", "songs")).withGloss("son").map(shown)).toEqual([
      "mwana (mwana): son/song/tell",
    ]);
  });

  test("is certain only for the forms that a person placed in the entry", () => {
    const dictionary = over(lexiconOf(["mtu: mtu*3 watu*2 kitu; man"]), accept("mtu", "person"), move("watu", "mtu"));
    expect(dictionary.entry("mtu").forms.map(({ glosses }) => glosses[0].confidence)).toEqual([1, 1, 0.8]);
  });

  test("leaves a form that has another sense its own gloss, until that is rejected", () => {
    const lexicon = lexiconOf(["penda: penda*3 apenda*2 mpendwa=beloved; love beloved"]);
    expect(formsOf(over(lexicon, accept("penda", "like")).entry("penda"))).toEqual([
      "like!/love",
      "like!/love",
      "beloved",
    ]);
    expect(formsOf(over(lexicon, accept("penda", "like"), reject("penda", "beloved")).entry("penda"))[2]).toBe("like!");
  });

  test("on one form changes no other", () => {
    const before = over(lexiconOf(["kuwa: alikuwa*9 haikuwa*2; be"]));
    const edit = [
      { gloss: "be", verdict: "rejected" },
      { gloss: "had not", verdict: "accepted" },
    ];
    const entry = corrected(before, (now) => judgeForm(now, now.entry("haikuwa"), "haikuwa", edit)).entry("haikuwa");
    expect([shown(entry), ...formsOf(entry)]).toEqual(["kuwa (alikuwa haikuwa): be", "be", "had not!"]);
  });

  test("stays with its sense when the headword is filed elsewhere", () => {
    const before = over(lexiconOf(["neno: neno*3 maneno*2; word", "jina: jina*4; name"]));
    const after = corrected(before, judging("neno", { gloss: "word", verdict: "accepted" }), moving(["neno"], "jina"));
    expect(listed(after)).toEqual(["jina (jina neno): name word", "maneno (maneno): word!"]);
    expect(after.entry("maneno").senses[0].id).toBe(before.entry("neno").senses[0].id);
  });

  test("follows an entry that is merged into another", () => {
    const before = over(lexiconOf(["mtu: mtu*3; man", "watu: watu; crowd"]));
    const after = corrected(before, judging("watu", { gloss: "crowd", verdict: "accepted" }), moving(["watu"], "mtu"));
    expect(listed(after)).toEqual(["mtu (mtu watu): crowd! man"]);
    expect(after.entryById(before.entry("watu").id).headword).toBe("mtu");
  });

  test("that rewords a gloss keeps the sense with its tokens", () => {
    const before = over(lexiconOf(["maji: maji*3; water"]));
    const [{ id, examples }] = before.entry("maji").senses;
    const edit = judging(
      "maji",
      { gloss: "water", verdict: "rejected" },
      { gloss: "H2O", verdict: "accepted", sense: id },
    );
    expect(corrected(before, edit).entry("maji").senses).toMatchObject([
      { id, count: 3, examples, glosses: [{ text: "H2O" }] },
    ]);
  });

  test("that a moved form brought along can be reopened in the entry", () => {
    const before = over(lexiconOf(["mtu: mtu*2; man", "watu: watu; man"]), accept("watu", "folk"), move("watu", "mtu"));
    expect(listed(before)).toEqual(["mtu (mtu watu): folk! man"]);
    expect(listed(corrected(before, judging("mtu", { gloss: "folk", verdict: "open" })))).toEqual([
      "mtu (mtu watu): man folk",
    ]);
  });

  test("on one homograph leaves the other alone", () => {
    const before = over(lexiconOf(["paa NOUN: paa*3=roof; roof/top", "paa VERB: paa=rise; rise/top"]));
    const [roof, rise] = before.entriesOf("paa");
    const top = (entry, verdict) => (now) => judgeEntry(now, entry, [{ gloss: "top", verdict }]);
    expect(listed(corrected(before, top(roof, "accepted"), top(rise, "rejected")))).toEqual([
      "paa1 (paa): top!/roof",
      "paa2 (paa): rise",
    ]);
  });

  test("leaves alone the same spelling in another language", () => {
    const entry = over(lexiconOf(["mkate: mkate; pain"]), accept("mkate", "pain", { language: "fr" })).entry("mkate");
    expect(entry.glosses.map(({ language, status }) => `${language} ${status}`)).toEqual(["en machine", "fr accepted"]);
  });

  test("shows in the reverse look-up", () => {
    const lexicon = lexiconOf(["mto: mto; water river", "maji: maji; sea"]);
    const dictionary = over(lexicon, reject("mto", "water"), accept("maji", "fresh water"));
    expect(dictionary.withGloss("water").map(({ headword }) => headword)).toEqual(["maji"]);
  });

  test("reaches a guess from its entry, which stays a guess", () => {
    const lexicon = lexiconOf(["mtu: mtu; man/one"]);
    const { glosses, morphs } = lexicon.lexemesOf("mtu")[0].forms[0];
    lexicon.newWords.guess = () => ({ parse: { morphs, features: {} }, glosses, relative: "mtu" });
    expect(texts(over(lexicon, reject("mtu", "man"), accept("mtu", "person")).guess("kimtu"))).toBe("person/one");
  });
});

describe("an imported word", () => {
  const SUN = "jua NOUN: jua*5; sun";
  const KNOW = "anajua VERB: a-na-[ju]-a*9 a-li-[ju]-a; know";

  test.each([
    ["a list", [fromList("jua", "know")]],
    ["a lexicon", record("jua", ["know"])],
  ])("from %s goes to the lexeme that has its stem and meaning, and not to its homograph", (_, decisions) => {
    const dictionary = over(lexiconOf([SUN, KNOW]), decisions);
    expect(listed(dictionary)).toEqual(["jua1 (anajua alijua jua): know!", "jua2 (jua): sun"]);
    expect(texts(dictionary.entry("jua"))).toBe("sun");
  });

  test("of another class than the machine's word is its homograph", () => {
    const dictionary = over(lexiconOf([SUN]), record("jua", ["know"], { partOfSpeech: "Verb" }));
    expect(listed(dictionary)).toEqual(["jua1 (jua): sun", "jua2 (jua): know!"]);
    expect(dictionary.entriesOf("jua").map(({ wordClass }) => wordClass)).toEqual(["NOUN", "VERB"]);
  });

  test.each([
    ["a list", [fromList("Mkristo", "Christian")]],
    ["a lexicon", record("Mkristo", ["Christian"])],
  ])("from %s that means something else leaves the lexeme in which the machine had put it", (_, decisions) => {
    const dictionary = over(lexiconOf(["Kristo: kristo*9 mkristo=Christian; Christ"]), decisions);
    expect(listed(dictionary)).toEqual(["kristo (kristo): Christ", "mkristo (mkristo): Christian!"]);
    expect(dictionary.entry("mkristo")).toMatchObject({ count: 1, glosses: [{ links: 1 }] });
  });

  test("that is inflected accepts the meaning, and keeps its wording to itself", () => {
    const entry = over(lexiconOf(["kitabu: vitabu*5=books kitabu; book"]), fromList("vitabu", "books")).entry("vitabu");
    expect([shown(entry), ...formsOf(entry)]).toEqual(["kitabu (vitabu kitabu): book!", "books!", "book!"]);
  });

  test("becomes the headword if it is a lexicon's, or if it is no rarer than the machine's", () => {
    const lexicon = lexiconOf(["vitabu: vitabu*5 kitabu*2 kitabuni*5; book"]);
    const headword = (...decisions) => over(lexicon, ...decisions).entry("vitabu").headword;
    expect(
      [fromList("kitabu", "book"), fromList("kitabuni", "book"), record("kitabu", ["book"])].map((one) =>
        headword(one),
      ),
    ).toEqual(["vitabu", "kitabuni", "kitabu"]);
  });

  test("that is a stem with a hyphen names its lexeme, and one that is an affix does not", () => {
    const lexicon = lexiconOf(["anapenda: a-na-[pend]-a; love", "ndani: ndani; in"]);
    expect(listed(over(lexicon, fromList("-penda", "love"), fromList("-ni", "in")))).toEqual([
      "-ni (-ni): in!",
      "-penda (anapenda -penda): love!",
      "ndani (ndani): in",
    ]);
  });

  test("has an entry for each homograph, and the one that the machine knows gets its tokens", () => {
    const homographs = [record("paa", ["gazelle"], { homograph: 1 }), record("paa", ["roof"], { homograph: 2 })];
    const dictionary = over(
      lexiconOf(["paa: paa*3; roof"]),
      ...homographs,
      record("paa", ["gazelle"], { format: "mdf" }),
    );
    expect(dictionary.entriesOf("paa").map((entry) => [shown(entry), entry.count, entry.imported.length])).toEqual([
      ["paa2 (paa): roof!", 3, 1],
      ["paa1 (paa): gazelle!", 0, 2],
    ]);
  });

  test("shares no entry with another word of its lexicon", () => {
    const dictionary = over(
      lexiconOf(["mtu: watu*5 mtu; person"]),
      record("mtu", ["person"]),
      record("watu", ["people"]),
    );
    expect(listed(dictionary)).toEqual(["mtu (mtu): person!", "watu (watu): people!"]);
  });

  test("has its synonyms in one sense", () => {
    expect(listed(over(lexiconOf(["enda: enda; go"]), record("enda", ["walk", "go", "travel"])))).toEqual([
      "enda (enda): walk!/go!/travel!",
    ]);
  });
});

describe("a headword decision", () => {
  test("takes a form's tokens, links and examples along", () => {
    const before = over(lexiconOf(["mkate: mkate*3 mikate*2=loaves; bread/loaf"]));
    const after = corrected(before, moving(["mikate"], "mikate"));
    const facts = ({ count, glosses, examples, senses }) => [
      count,
      senses[0].count,
      glosses.find(({ links }) => links).text,
      glosses.reduce((sum, { links }) => sum + links, 0),
      examples,
    ];
    expect(facts(after.entry("mkate"))).toEqual([3, 3, "bread", 3, [0, 1, 2]]);
    expect(facts(after.entry("mikate"))).toEqual([2, 2, "loaf", 2, [3, 4]]);
  });

  test("renames the lexeme that has the headword as a form, which keeps its id and verdicts", () => {
    const lexicon = lexiconOf(["watu: watu*3 mtu*2 kitu; man"]);
    const entry = over(lexicon, accept("watu", "person"), move("watu", "mtu")).entry("kitu");
    expect([shown(entry), entry.id]).toEqual(["mtu (watu mtu kitu): person! man", lexicon.lexemes()[0].id]);
  });

  test("renames a lexeme whose forms all go to a citation form that the text lacks", () => {
    const before = over(lexiconOf(["anapenda: anapenda*2 alipenda; love"]));
    const entry = corrected(before, moving(["anapenda", "alipenda"], "penda")).entry("penda");
    expect([shown(entry), entry.id]).toEqual(["penda (anapenda alipenda penda): love", before.entry("anapenda").id]);
  });

  test("on a citation form that is no form renames the whole lexeme", () => {
    expect(listed(over(lexiconOf(["kupenda: anapenda*2 alipenda; love"]), move("kupenda", "penda")))).toEqual([
      "penda (anapenda alipenda penda): love",
    ]);
  });

  test("that a build has obeyed changes nothing, even where a homograph has the word", () => {
    const lexicon = lexiconOf(["ser: fue*2 es; be", "ir: fue*5 va; go", "ser NOUN: ser; being"]);
    expect(listed(over(lexicon, move("fue", "ser")))).toEqual(listed(over(lexicon)));
  });

  test("gives a form its own entry and takes no other along, even after it was moved elsewhere", () => {
    const before = over(lexiconOf(["mtu: mtu*3 watu*2 mto; man", "maji: maji; water"]));
    const expected = ["maji (maji): water", "mto (mto): man", "mtu (mtu watu): man"];
    expect(listed(corrected(before, moving(["mto"], "mto")))).toEqual(expected);
    expect(listed(corrected(before, moving(["mto"], "maji"), moving(["mto"], "mto")))).toEqual(expected);
    expect(listed(corrected(before, moving(["mtu"], "mtu")))).toEqual([
      "maji (maji): water",
      "mtu (mtu): man",
      "watu (watu mto): man",
    ]);
  });

  test("files a form under the headword of the form that it is moved to", () => {
    const before = over(lexiconOf(["mtu: mtu*3 watu*2; man", "kitu: kitu; man"]));
    expect(listed(corrected(before, moving(["kitu"], "watu")))).toEqual(["mtu (mtu watu kitu): man"]);
  });
});

test("cuts and affixes show at once, and are what the next build is taught", () => {
  const dictionary = over(
    lexiconOf(["taka VERB: ha-ku-[tak]-a [takasa]; want"]),
    { kind: "cut", word: "Takasa", morphs: ["Tak", "as", "a"], glosses: ["want", "CAUS", ""] },
    { kind: "affix", word: "ku-", gloss: "NEG.PST" },
    { kind: "affix", word: "-ni", gloss: "LOC" },
    move("hakutaka", "taka"),
  );
  const morphsOf = (word) =>
    formIn(dictionary.entry(word), word).morphs.map(({ form, type, gloss }) => `${form} ${gloss ?? type}`);
  expect(morphsOf("hakutaka")).toEqual(["ha NEG", "ku NEG.PST", "tak stem", "a suffix"]);
  expect(morphsOf("takasa")).toEqual(["tak stem", "as CAUS", "a suffix"]);
  expect(dictionary.affixes().map(({ form, status }) => `${form} ${status}`)).toEqual([
    "ha machine",
    "ku accepted",
    "ni accepted",
  ]);
  expect(teachingOf(dictionary.decisions)).toMatchObject({
    headwords: [["hakutaka", "taka"]],
    cuts: [{ morphs: ["tak", "as", "a"], glosses: ["want", "CAUS", ""] }],
    affixes: [
      { form: "ku", type: "prefix", gloss: "NEG.PST" },
      { form: "ni", type: "suffix", gloss: "LOC" },
    ],
  });
});

test("whatever is decided, no token and no decision is lost, and each way of asking gives the same entries", () => {
  const specs = ["aaa: aaa*4 b-[aaa]*3 ccc*2=two; one two", "zzz: d-[ddd]*3 eee; two", "fff: fff*2 aaa; three"];
  const lexicon = lexiconOf(specs);
  const word = fc.constantFrom("aaa", "baaa", "ccc", "dddd", "ddd", "eee", "fff", "xxx", "zzz");
  const gloss = fc.constantFrom("one", "two", "three", "new");
  const correction = fc.oneof(
    fc.tuple(word, word).map(([form, headword]) => () => [move(form, headword)]),
    fc.tuple(word, word).map(([form, headword]) => moving([form], headword)),
    fc.tuple(word, gloss).map((pair) => () => [fromList(...pair)]),
    fc.tuple(word, gloss).map((pair) => () => [reject(...pair)]),
    fc.tuple(word, gloss, fc.constantFrom("lift", "mdf")).map(
      ([one, text, format]) =>
        () =>
          record(one, [text], { format }),
    ),
    fc.tuple(word, gloss).map(
      ([one, text]) =>
        (now) =>
          now.entry(one) ? judging(one, { gloss: text, verdict: "accepted" })(now) : [],
    ),
  );
  fc.assert(
    fc.property(fc.array(correction, { maxLength: 6 }), (corrections) => {
      const dictionary = corrected(over(lexicon), ...corrections);
      const decisions = dictionary.decisions.all();
      let served = over(lexicon);
      for (const correct of corrections) {
        served.entries();
        for (const decision of correct(served)) served.decisions.apply(decision);
        if (!served.catchUp()) served = new Dictionary(lexicon, served.decisions);
      }
      const entries = dictionary.entries();
      const problem = JSON.stringify(decisions.map(({ fields, ...rest }) => rest));
      expect(served.entries(), problem).toEqual(over(lexicon, served.decisions.applied).entries());
      const analyses = entries.flatMap(({ forms }) =>
        forms.flatMap(({ uses }) => uses.map(({ analysis }) => analysis)),
      );
      expect(analyses.sort(), problem).toEqual([0, 1, 2, 3, 4, 5, 6]);
      expect(new Set(entries.map(({ id }) => id)).size, problem).toBe(entries.length);
      const ruled = new Set(
        entries.flatMap((entry) => [...entry.imported, ...dictionary.rulingsOn(entry).map(({ decision }) => decision)]),
      );
      expect(
        decisions.filter((one) => one.kind !== "headword" && !ruled.has(one)),
        problem,
      ).toEqual([]);
      for (const entry of entries) {
        const formats = entry.imported.map(({ format }) => format);
        expect(new Set(formats).size, problem).toBe(formats.length);
        for (const name of [entry.headword, ...entry.forms.map((form) => form.word)]) {
          expect(over(lexicon, decisions).entriesOf(name), problem).toContainEqual(entry);
        }
        expect(over(lexicon, decisions).entryById(entry.id), problem).toEqual(entry);
      }
    }),
    { numRuns: 300 },
  );
});
