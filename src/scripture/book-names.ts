/** The names and abbreviations under which files refer to books. */
import { BOOKS, bookNumber } from "./verse.js";

/** English names, in the order of `BOOKS`. */
const ENGLISH = `
  genesis exodus leviticus numbers deuteronomy joshua judges ruth 1samuel 2samuel 1kings 2kings 1chronicles 2chronicles
  ezra nehemiah esther job psalms proverbs ecclesiastes songofsongs isaiah jeremiah lamentations ezekiel daniel hosea
  joel amos obadiah jonah micah nahum habakkuk zephaniah haggai zechariah malachi matthew mark luke john acts romans
  1corinthians 2corinthians galatians ephesians philippians colossians 1thessalonians 2thessalonians 1timothy 2timothy
  titus philemon hebrews james 1peter 2peter 1john 2john 3john jude revelations tobit judith esthergreek wisdomofsolomon
  sirach baruch letterofjeremiah songofthethree susanna belandthedragon 1maccabees 2maccabees 3maccabees 4maccabees
  1esdras 2esdras prayerofmanasseh psalm151 odes psalmsofsolomon`;

/** The New Testament in French, Swahili, Spanish and Portuguese. */
const TESTAMENTS = [
  `matthieu marc luc jean actes romains 1corinthiens 2corinthiens galates ephesiens philippiens colossiens
  1thessaloniciens 2thessaloniciens 1timothee 2timothee tite philemon hebreux jacques 1pierre 2pierre 1jean 2jean 3jean
  jude apocalypse`,
  `mathayo marko luka yohana matendo warumi 1wakorintho 2wakorintho wagalatia waefeso wafilipi wakolosai
  1wathesalonike 2wathesalonike 1timotheo 2timotheo tito filemoni waebrania yakobo 1petro 2petro 1yohana 2yohana
  3yohana yuda ufunuo`,
  `mateo marcos lucas juan hechos romanos 1corintios 2corintios galatas efesios filipenses colosenses 1tesalonicenses
  2tesalonicenses 1timoteo 2timoteo tito filemon hebreos santiago 1pedro 2pedro 1juan 2juan 3juan judas apocalipsis`,
  `mateus marcos lucas joao atos romanos 1corintios 2corintios galatas efesios filipenses colossenses 1tessalonicenses
  2tessalonicenses 1timoteo 2timoteo tito filemom hebreus tiago 1pedro 2pedro 1joao 2joao 3joao judas apocalipse`,
];

/** Short forms, OSIS's among them, that are not the start of exactly one name. */
const OTHER_NAMES = `
  gn:GEN lv:LEV nm:NUM dt:DEU jgs:JDG 1kgs:1KI 2kgs:2KI es:EST esth:EST esther:EST ps:PSA psa:PSA psalm:PSA prv:PRO qoh:ECC son:SNG song:SNG
  sos:SNG songofsolomon:SNG canticles:SNG dn:DAN jnh:JON mt:MAT mk:MRK mr:MRK mc:MRK lk:LUK lc:LUK jn:JHN rm:ROM
  actsoftheapostles:ACT phi:PHP phil:PHP phlm:PHM jm:JAS jc:JAS 1tm:1TI 2tm:2TI 1pt:1PE 2pt:2PE rv:REV
  revelationofjohn:REV esthgr:ESG addesth:ESG epjer:LJE prazar:S3Y prman:MAN addps:PS2 psssol:PSS dangr:DAG`;

const ORDINALS: Record<string, string> = { i: "1", ii: "2", iii: "3", first: "1", second: "2", third: "3" };

function numbered(names: string, first: number): [name: string, book: number][] {
  return (names.match(/\S+/g) ?? []).map((name, index) => [name, first + index]);
}

const ENGLISH_NAMES = numbered(ENGLISH, 1);
const TESTAMENT_NAMES = TESTAMENTS.flatMap((names) => numbered(names, BOOKS.indexOf("MAT") + 1));
const CODES = new Map(Array.from(OTHER_NAMES.matchAll(/(\w+):(\w+)/g), ([, name, code]) => [name, code]));
let latest: { name: string; book?: number } = { name: "" };

/** English names go first: `Mar` is Mark, and `Jo` is no book although only one Portuguese name starts so. */
function onlyBookStarting(start: string): number | undefined {
  const [english, others] = [ENGLISH_NAMES, TESTAMENT_NAMES].map((names) =>
    names.filter(([name]) => name.startsWith(start)),
  );
  const books = new Set((english.length ? english : others).map(([, book]) => book));
  return books.size === 1 && start.length > 1 ? [...books][0] : undefined;
}

function search(written: string): number | undefined {
  const name = written
    .toLowerCase()
    .replace(/^(i{1,3}|first|second|third)[ .]/, (_, ordinal) => ORDINALS[ordinal])
    .normalize("NFD")
    .replace(/[\u0300-\u036f\s._()]/g, "");
  return bookNumber(CODES.get(name) ?? name.toUpperCase()) ?? onlyBookStarting(name);
}

/** The number of the book that a code, a name or an unambiguous abbreviation stands for. */
export function findBook(name: string): number | undefined {
  // Files name one book many times in a row.
  if (name !== latest.name) latest = { name, book: search(name) };
  return latest.book;
}
