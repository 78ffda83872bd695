import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createTokenizer, describeRules, learnRules } from "../../src/text/tokenizer.js";

const learned = (...lines) => createTokenizer(learnRules(lines));
const wordsOf = (line) => learned(line).words(line);

describe("symbols", () => {
  test("an apostrophe inside a word stays, and the quotation marks around it go", () => {
    expect(wordsOf("Akasema ‘ng’ombe’ tu.")).toEqual(["akasema", "ng’ombe", "tu"]);
    expect(wordsOf("Akasema, 'Lete ng'ombe.'")).toEqual(["akasema", "lete", "ng'ombe"]);
  });

  test("an apostrophe that ends or starts words is learned as a letter", () => {
    const tokenizer = learned("ma ta' ki lo", "ki 'ata ma lo", "lo ta' ma", "ma 'ata lo");
    expect(tokenizer.words("'Ata ma ta'.")).toEqual(["'ata", "ma", "ta'"]);
    expect(describeRules(tokenizer.rules)).toBe("at the start of words: '; at the end of words: '");
  });

  test("a language with a final glottal stop still loses its quotation marks", () => {
    const tokenizer = learned("ma ta’ ki lo", "lo ta’ ma ba’ ki");
    expect(tokenizer.words("ma ‘ng’ombe’ lo")).toEqual(["ma", "ng’ombe", "lo"]);
    expect(tokenizer.words("ma ‘ta’ lo’ ki")).toEqual(["ma", "ta’", "lo", "ki"]);
    expect(tokenizer.words("‘ma ta’,’ lo ta’")).toEqual(["ma", "ta’", "lo", "ta’"]);
  });

  test("single quotation marks are not taken for letters", () => {
    const lines = ["he said 'come here' and left", "she said, 'Go away.'", "they call it 'manna' there"];
    expect(learned(...lines).words(lines[0])).toEqual(["he", "said", "come", "here", "and", "left"]);
  });

  test("digits stay in words", () => {
    expect(wordsOf("ta7a ma³ 12 7a")).toEqual(["ta7a", "ma³", "12", "7a"]);
  });

  test("numbers, times and initials are whole, without the punctuation around them", () => {
    const tokenizer = learned("the man went home.");
    const words = (line) => tokenizer.words(line).join(" ");
    expect(words("7.5, 3,000 or 25,000.50 at 10:30. Then 1, 2 and 3.")).toBe(
      "7.5 3,000 or 25,000.50 at 10:30 then 1 2 and 3",
    );
    expect(words("the U.S., at 9 a.m. in the U.S.A")).toBe("the u.s. at 9 a.m. in the u.s.a");
    expect(words("J.R.Smith saw plan B. I came.So")).toBe("j.r. smith saw plan b i came so");
    expect(words("٢٥٬٠٠٠٫٥ و १०:३०")).toBe("٢٥٬٠٠٠٫٥ و १०:३०");
  });

  test("where a stop is a letter, a short word at the end of a sentence is no initials", () => {
    expect(learned("ki.a ma lo.", "lo ki.a ba.o.").words("ma a.o.")).toEqual(["ma", "a.o"]);
  });

  test("a stop that is often inside words is a letter there, and still ends sentences", () => {
    const tokenizer = learned("ki.a ma lo.", "lo ki.a ba.o.");
    expect(tokenizer.words("Ki.a ba.o. Ma")).toEqual(["ki.a", "ba.o", "ma"]);
    expect(describeRules(tokenizer.rules)).toBe("inside words: .");
  });

  test("a stop whose space was forgotten once is no letter", () => {
    const tokenizer = learned(...Array(400).fill("the man went home."), "he came.then he left");
    expect(tokenizer.words("came.then")).toEqual(["came", "then"]);
    expect(describeRules(tokenizer.rules)).toBeUndefined();
  });

  test("example words override what would be learned", () => {
    const tokenizer = createTokenizer(learnRules(["ki.a ki.a"], "a:a -a"));
    expect(tokenizer.words("ki.a ba:ba -tu ng'o")).toEqual(["ki", "a", "ba:ba", "-tu", "ng", "o"]);
  });

  test("a doubled hyphen is a dash and a doubled apostrophe a long consonant", () => {
    expect(wordsOf("jo-luo--ha''a")).toEqual(["jo-luo", "ha''a"]);
  });

  test.each([..."'’ʼꞌ"])("a word that is mostly spelled with %s is the same word with any other apostrophe", (mark) => {
    const line = `ng${mark}ombe ng${mark}ombe ng'ombe ng’ombe ngʼombe Ngꞌombe`;
    expect(wordsOf(line)).toEqual(Array(6).fill(`ng${mark}ombe`));
  });

  test("a glottal stop at a word's edge is kept the few times that it is typed otherwise, and quotation marks are not", () => {
    const lines = [...Array(2000).fill("ma taʼ ki ʼata lo"), "ma ta'. 'Ata lo, ‘ki ma’ lo"];
    expect(
      learned(...lines)
        .words(lines.at(-1))
        .join(" "),
    ).toBe("ma taʼ ʼata lo ki ma lo");
  });

  test("a language with ʻ keeps ʼ as another letter", () => {
    expect(wordsOf("oʻz soʻz o'z maʼno")).toEqual(["oʻz", "soʻz", "oʻz", "maʼno"]);
  });

  test("a typed apostrophe finds the one that the text uses", () => {
    for (const mark of "’ʼꞌ") {
      const tokenizer = learned(`ng${mark}ombe na ng${mark}ambo`);
      expect(tokenizer.normalize(" Ng'ombe ")).toBe(`ng${mark}ombe`);
    }
  });
});

describe("clicks", () => {
  const KHOE = ["//Gam ge !nâ |gui.", "Tsî =nau khoe-//gam n!ore, “#khari” /'hoan n//a!"];

  test("symbols that start words are letters, doubled and inside words too, and still end sentences", () => {
    const tokenizer = learned(...KHOE);
    expect(KHOE.flatMap(tokenizer.words).join(" ")).toBe(
      "//gam ge !nâ |gui tsî =nau khoe-//gam n!ore #khari /'hoan n//a",
    );
    expect(tokenizer.words("gam! !gam // gam")).toEqual(["gam", "!gam", "gam"]);
    expect(describeRules(tokenizer.rules)).toBe("clicks: / ! | = #");
  });

  test("one stray symbol in a long text is no click", () => {
    expect(learned(...Array(2000).fill("the man went home."), "he /came").words("he /came")).toEqual(["he", "came"]);
  });

  test("example words show clicks", () => {
    expect(createTokenizer(learnRules([], "!a n//a")).words("//gam n!a =a")).toEqual(["//gam", "n!a", "a"]);
  });
});

test("rules that name no clicks or apostrophes, as version 1 stored them, cut and spell as they did", () => {
  const tokenizer = createTokenizer({ inner: "'’/", initial: "/", apostrophe: "'" });
  expect(tokenizer.words("//gam n//a ngʼombe ng’ombe")).toEqual(["/gam", "n", "/a", "ngʼombe", "ng'ombe"]);
  expect(tokenizer.words("3,000 U.S.")).toEqual(["3", "000", "u", "s"]);
});

describe("clitics", () => {
  const hosts = "eau ami homme arbre enfant esprit ange amour orage".split(" ");

  test("elided words are counted apart from their hosts", () => {
    const tokenizer = learned(...hosts.map((host) => `un ${host} et l’${host} d’${host} ici`), "j’ai vu aujourd’hui");
    expect(tokenizer.words("L’eau, j’ai aujourd’hui")).toEqual(["l’", "eau", "j’", "ai", "aujourd’hui"]);
  });

  test("an elision is one whichever apostrophe it has", () => {
    const tokenizer = learned(...hosts.map((host) => `un ${host} et l'${host} d'${host} ici`));
    expect(tokenizer.words("lʼeau l’eau")).toEqual(["l'", "eau", "l'", "eau"]);
  });

  test("a possessive ending is counted apart, and a contraction is not", () => {
    const tokenizer = learned(...hosts.map((host) => `the ${host} saw the ${host}'s house`), "we don't");
    expect(tokenizer.words("God's, don't")).toEqual(["god", "'s", "don't"]);
  });

  test("an ejective before pieces that are no words stays", () => {
    const tokenizer = learned(...hosts.map((host) => `ma k'${host} lo t'${host} ba`));
    expect(tokenizer.words("k'eau")).toEqual(["k'eau"]);
  });

  test("a pronoun after a hyphen is a word, and a compound is one", () => {
    const tokenizer = learned(...hosts.map((host) => `et il ${host} ici, ${host}-il`));
    expect(tokenizer.words("dit-il beau-frère")).toEqual(["dit", "il", "beau-frère"]);
  });
});

describe("scripts", () => {
  test("tone is kept, whether typed composed or decomposed", () => {
    const tokenizer = learned("ká ka");
    expect(["ká", "ka\u0301", "ka"].map(tokenizer.normalize)).toEqual(["ká", "ká", "ka"]);
    expect(tokenizer.words("Ká ka")).toEqual(["ká", "ka"]);
  });

  test.each(["परमेश्\u200dवर", "ɛ̃́kɔ̰̀", "𞤢𞥄𞤣𞤤𞤢𞤥", "می\u200cروم", "בְּרֵאשִׁית", "ma˥˩"])("%s is one word", (word) => {
    expect(wordsOf(`a ${word}, b`)).toEqual(["a", word, "b"]);
  });

  test("Chinese, Thai and Burmese are split into words", () => {
    expect(wordsOf("我们喜欢音乐。")).toEqual(["我们", "喜欢", "音乐"]);
    expect(wordsOf("ฉันรักแมว")).toEqual(["ฉัน", "รัก", "แมว"]);
    expect(wordsOf("သူသည်ကျောင်းသို့သွားသည်").length).toBeGreaterThan(3);
  });

  test("a language that puts spaces in Thai script keeps its own words", () => {
    expect(learned(...Array(30).fill("ฉันรัก แมว")).words("ฉันรัก แมว")).toEqual(["ฉันรัก", "แมว"]);
  });

  test("capitals become the language's own small letters", () => {
    expect(wordsOf("İsa ILIK kız")).toEqual(["isa", "ılık", "kız"]);
    expect(createTokenizer(learnRules(["İsa Irmak"], undefined, "tr")).words("İsa Irmak")).toEqual(["isa", "ırmak"]);
    expect(learned("İsa kız").normalize("İsa".toLowerCase())).toBe("isa");
    expect(wordsOf("H\u0331a ẖa")).toEqual(["ẖa", "ẖa"]);
  });

  test("a soft hyphen is no part of a word's spelling", () => {
    expect(wordsOf("Andria\u00adnahary")).toEqual(["andrianahary"]);
  });
});

test("tokens give each word's and each mark's place", () => {
  const line = "“Ng’ombe, 𞤢!”";
  expect(learned(line).tokens(line)).toEqual([
    { word: "“", start: 0, end: 1, isWord: false },
    { word: "ng’ombe", start: 1, end: 8, isWord: true },
    { word: ",", start: 8, end: 9, isWord: false },
    { word: "𞤢", start: 10, end: 12, isWord: true },
    { word: "!", start: 12, end: 13, isWord: false },
    { word: "”", start: 13, end: 14, isWord: false },
  ]);
});

test("on any line, tokens are in order, agree with words, and lose no letter", () => {
  const piece = fc.oneof(
    fc.constantFrom(..."aLsİΣéя7 /!ʼ'’‘-.:,“\u0301\u200d\u00ad我กแ𞤀😀", "l'", "'s", "-il", "a.", "7,"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const line = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join("").normalize("NFC"));
  const symbols = fc.constantFrom("", "'’", "'’-.:");
  const clitics = fc.subarray(["l'", "'s", "-il"]);
  const rules = fc.record({
    inner: symbols,
    initial: symbols,
    final: symbols,
    clitics,
    spaced: fc.boolean(),
    wholeNumbers: fc.boolean(),
    clicks: fc.constantFrom("", "/!"),
    apostrophes: fc.constantFrom(undefined, "'’ʼ"),
  });
  const property = fc.property(line, fc.option(rules), (text, given) => {
    const tokenizer = createTokenizer(given ?? learnRules([text]));
    const tokens = tokenizer.tokens(text);
    const words = tokens.filter((token) => token.isWord);
    expect(words.map((token) => token.word)).toEqual(tokenizer.words(text));
    expect(tokens.every((token, at) => token.end > token.start && token.start >= (tokens[at - 1]?.end ?? 0))).toBe(
      true,
    );
    const kept = words.map(({ start, end }) => text.slice(start, end)).join("");
    expect(kept.match(/\p{L}/gu)).toEqual(text.match(/\p{L}/gu));
  });
  fc.assert(property, { numRuns: 3000 });
});
