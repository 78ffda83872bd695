import { elan, STORY } from "../corpus/interlinear-files.js";
import { folderWith } from "../support/scratch.js";
import { inEnglish, TOY_WORDS, toyVectors, toyVerses, verseTable } from "../support/toy-language.js";

const verses = toyVerses(300);
const lines = (sentences) => sentences.map((words) => `${words.join(" ")}\n`).join("");
const respelled = (from, to) => (words) => words.map((word) => word.replaceAll(from, to));
const wordList = (respell) =>
  Object.entries(TOY_WORDS)
    .map(([word, gloss]) => `${respell([word])}\t${gloss}\n`)
    .join("");
const [inZulu, inNdebele] = [respelled("i", "ii"), respelled("a", "aa")];
/** Luke, and one chapter of Acts. */
const testament = (all) => verseTable(all).replaceAll("LUK 15:", "ACT 1:");

/** A folder with small made-up files, under the names that the manual's examples use. */
export function workshop() {
  const usfm = verses.slice(0, 50).map((words, verse) => `\\v ${verse + 1} ${words.join(" ")}\n`);
  return folderWith({
    "swahili.txt": testament(verses),
    "english.txt": testament(verses.map(inEnglish)),
    "zulu.txt": testament(verses.map(inZulu)),
    "ndebele.txt": testament(verses.map(inNdebele)),
    "My Paratext 9 Projects/KWN/Settings.xml": "<ScriptureText><Versification>4</Versification></ScriptureText>",
    "My Paratext 9 Projects/KWN/43LUKKWN.SFM": `\\id LUK\n\\c 1\n\\p\n${usfm.join("")}`,
    "source.txt": lines(verses),
    "target.txt": lines(verses.map(inEnglish)),
    "gold.txt": lines(verses.map((words) => words.map((_, at) => `${at}-${at}`))),
    "story.txt": lines(verses.slice(0, 3)),
    "story-english.txt": lines(verses.slice(0, 3).map(inEnglish)),
    "RUT.usfm": "\\id RUT\n\\c 1\n\\s1 water\n\\p\n\\v 1 lion fish.\n",
    "story-english.bio": lines(
      verses.slice(0, 3).map((words) => [
        inEnglish(words)
          .map((word, at) => `${word} ${at ? "O" : "B-PER"}\n`)
          .join(""),
      ]),
    ),
    "fisi.eaf": elan(STORY),
    "swh-eng.tsv": wordList((words) => words),
    "zul-eng.tsv": wordList(inZulu),
    "memory.tmx": '<tmx><body><tu><tuv xml:lang="fr"><seg>eau</seg></tuv></tu></body></tmx>',
    "lexicon.lift": `<lift version="0.13"><entry id="jua"><lexical-unit><form lang="sw"><text>jua</text></form></lexical-unit>
      <sense><gloss lang="en"><text>sun</text></gloss></sense></entry></lift>`,
    "eng.vec": toyVectors(),
  });
}
