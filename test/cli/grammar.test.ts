/** What `grammar`, `lookup` and `gloss` print of a lexicon. */
import { expect, test } from "vitest";
import { grammar } from "../../src/index.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { elaka } from "../support/command.js";
import { inflectedProject } from "../support/inflected.js";
import { lexiconOf } from "../support/lexicon.js";
import { fileWith } from "../support/scratch.js";

const LAST_LINE = 19;
const ORDERS = [{ order: "noun-adjective", share: 0.9, count: 10, examples: [{ line: LAST_LINE, positions: [0, 1] }] }];
const squeezed = (text) => text.replace(/ +/g, " ");

test("the sketch has word orders with verses, affixes by slot with examples, and a paradigm for each class", () => {
  const printed = squeezed(elaka(["grammar", inflectedProject({ orders: ORDERS })]).stdout);
  expect(printed).toContain("The noun comes before the adjective: 90% of 10 places.\n 20 [roho mtakatifu]");
  expect(printed).toContain("prefix 3 + prefix 2 + STEM");
  expect(printed).toMatch(/Prefix 2\n li- PST 5 2 a-li-tak-a ‘3SG-PST-want-\?’, a-li-u-a ‘3SG-PST-kill-\?’/);
  expect(printed).toContain(
    "Nouns: mtu ‘person’, in its 2 forms, with their counts\n SG m-tu ?-person 3\n PL wa-tu PL-person 2",
  );
  expect(printed).toMatch(/Verbs: taka ‘want’.*\n 3SG.PST a-li-tak-a .*\n 3SG.FUT .*\n 1PL.FUT .*\n NEG.3SG.PST /);
  expect(printed).toContain("NEG negative");
});

test("--json has a line for each affix and each order", () => {
  const { stdout } = elaka(["grammar", inflectedProject({ orders: ORDERS }), "--json"]);
  const rows = stdout.trim().split("\n").map(JSON.parse);
  expect(rows).toHaveLength(11);
  expect(rows[0]).toMatchObject({ affix: "ha-", type: "prefix", slot: -3, gloss: "NEG", classes: ["VERB"], count: 2 });
  expect(rows.at(-1)).toMatchObject({ order: "noun-adjective", share: 0.9, examples: [{ text: "roho mtakatifu" }] });
});

test("the affixes follow people's cuts and glosses without a new build", () => {
  const folder = inflectedProject();
  const decisions = [
    { kind: "affix", word: "m-", gloss: "SG" },
    { kind: "cut", word: "mtakatifu", morphs: ["m", "takatifu"] },
  ];
  withDecisionLog(folder, (log) => log.record(decisions));
  const affix = grammar(folder).affixes.find(({ form }) => form === "m");
  expect(affix).toMatchObject({ gloss: "SG", status: "accepted", count: 5, lexemes: 2 });
});

test("without a tagged reference, the sketch says how to get the rest", () => {
  const { folder } = lexiconOf(["taka: ha-ku-[tak]-a*3 ku-[tak]-a; want"]);
  expect(elaka(["grammar", folder]).stdout).toMatch(/English\s+translation.*\nAffixes.*ha-ku-tak-a/s);
  expect(elaka(["grammar", folder, "--json"]).stderr).toContain("--bridge");
});

test("lookup prints a word's morphs, class, senses and paradigm", () => {
  const printed = squeezed(elaka(["lookup", inflectedProject(), "hakutaka"]).stdout);
  expect(printed).toContain("hakutaka ha-ku-tak-a NEG-PST-want.3SG-? (2 times)\n");
  expect(printed).toContain(
    "Entry: taka, verb\n 1. want, wish 7 times\n 2. need 1 time\n Forms:\n alitaka 3SG.PST 3\n",
  );
});

test("lookup prints homographs, and says when a spelling without its marks is unsure", () => {
  const { folder } = lexiconOf([
    "jua NOUN: jua*3; sun",
    "jua VERB: jua; know",
    "ká NOUN: ká*2; dog",
    "kà VERB: kà; go",
  ]);
  const printed = squeezed(elaka(["lookup", folder, "jua", "ka"]).stdout);
  expect(printed).toMatch(/Entry: jua₁, noun\n.*\n Or: jua₂, verb ‘know’ \(1 time\)/);
  expect(printed).toMatch(/^ka \(unsure: ká or kà; 3 times\).*Or: kà, verb ‘go’/ms);
});

test("gloss prints as many glosses as morphs, and a lexeme of several words as one", () => {
  const { stdout, stderr } = elaka(["gloss", inflectedProject(), fileWith("new.txt", "Hakutaka roho mtakatifu.\n")]);
  expect(stdout.split("\n").slice(0, 3), stderr).toEqual([
    "Hakutaka            roho mtakatifu.",
    "ha-ku-tak-a         roho_mtakatifu",
    "NEG-PST-want.3SG-?  spirit",
  ]);
});
