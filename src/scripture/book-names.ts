/** The names and abbreviations under which files refer to books. */
import { ElakaError, type Place } from "../core/errors.js";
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

/** The first 66 in French, Swahili, Spanish, Portuguese and Indonesian. */
const TRANSLATED = [
  `genese exode levitique nombres deuteronome josue juges ruth 1samuel 2samuel 1rois 2rois 1chroniques 2chroniques
  esdras nehemie esther job psaumes proverbes ecclesiaste cantiquedescantiques esaie jeremie lamentations ezechiel
  daniel osee joel amos abdias jonas michee nahoum habacuc sophonie aggee zacharie malachie matthieu marc luc jean
  actesdesapotres romains 1corinthiens 2corinthiens galates ephesiens philippiens colossiens 1thessaloniciens
  2thessaloniciens 1timothee 2timothee tite philemon hebreux jacques 1pierre 2pierre 1jean 2jean 3jean jude apocalypse`,
  `mwanzo kutoka mamboyawalawi hesabu kumbukumbulatorati yoshua waamuzi ruthu 1samweli 2samweli 1wafalme 2wafalme
  1mamboyanyakati 2mamboyanyakati ezra nehemia esta ayubu zaburi mithali mhubiri wimbouliobora isaya yeremia maombolezo
  ezekieli danieli hosea yoeli amosi obadia yona mika nahumu habakuki sefania hagai zekaria malaki mathayo marko luka
  yohana matendoyamitume warumi 1wakorintho 2wakorintho wagalatia waefeso wafilipi wakolosai 1wathesalonike
  2wathesalonike 1timotheo 2timotheo tito filemoni waebrania yakobo 1petro 2petro 1yohana 2yohana 3yohana yuda
  ufunuowayohana`,
  `genesis exodo levitico numeros deuteronomio josue jueces rut 1samuel 2samuel 1reyes 2reyes 1cronicas 2cronicas esdras
  nehemias ester job salmos proverbios eclesiastes cantares isaias jeremias lamentaciones ezequiel daniel oseas joel
  amos abdias jonas miqueas nahum habacuc sofonias hageo zacarias malaquias mateo marcos lucas juan hechosdelosapostoles
  romanos 1corintios 2corintios galatas efesios filipenses colosenses 1tesalonicenses 2tesalonicenses 1timoteo 2timoteo
  tito filemon hebreos santiago 1pedro 2pedro 1juan 2juan 3juan judas apocalipsis`,
  `genesis exodo levitico numeros deuteronomio josue juizes rute 1samuel 2samuel 1reis 2reis 1cronicas 2cronicas esdras
  neemias ester job salmos proverbios eclesiastes canticodoscanticos isaias jeremias lamentacoes ezequiel daniel oseias
  joel amos obadias jonas miqueias naum habacuque sofonias ageu zacarias malaquias mateus marcos lucas joao
  atosdosapostolos romanos 1corintios 2corintios galatas efesios filipenses colossenses 1tessalonicenses
  2tessalonicenses 1timoteo 2timoteo tito filemom hebreus tiago 1pedro 2pedro 1joao 2joao 3joao judas apocalipse`,
  `kejadian keluaran imamat bilangan ulangan yosua hakimhakim rut 1samuel 2samuel 1rajaraja 2rajaraja 1tawarikh
  2tawarikh ezra nehemia ester ayub mazmur amsal pengkhotbah kidungagung yesaya yeremia ratapan yehezkiel daniel hosea
  yoel amos obaja yunus mikha nahum habakuk zefanya hagai zakharia maleakhi matius markus lukas yohanes kisahpararasul
  roma 1korintus 2korintus galatia efesus filipi kolose 1tesalonika 2tesalonika 1timotius 2timotius titus filemon ibrani
  yakobus 1petrus 2petrus 1yohanes 2yohanes 3yohanes yudas wahyu`,
];

/** Short forms, OSIS's among them, that are not the start of exactly one name. */
const OTHER_NAMES = `
  gn:GEN lv:LEV nm:NUM dt:DEU jgs:JDG 1kgs:1KI 2kgs:2KI es:EST esth:EST esther:EST ps:PSA psa:PSA psalm:PSA prv:PRO
  qoh:ECC son:SNG song:SNG sos:SNG songofsolomon:SNG canticles:SNG dn:DAN jnh:JON mt:MAT mk:MRK mr:MRK mc:MRK lk:LUK
  lc:LUK jn:JHN rm:ROM actsoftheapostles:ACT phi:PHP phil:PHP phlm:PHM jm:JAS jc:JAS 1tm:1TI 2tm:2TI 1pt:1PE 2pt:2PE
  rv:REV revelationofjohn:REV esthgr:ESG addesth:ESG epjer:LJE prazar:S3Y prman:MAN addps:PS2 psssol:PSS dangr:DAG
  isaie:ISA walawi:LEV 1nyakati:1CH 2nyakati:2CH methali:PRO cantardeloscantares:SNG canticos:SNG`;

const ORDINALS: Record<string, string> = { i: "1", ii: "2", iii: "3", first: "1", second: "2", third: "3" };

function numbered(names: string): [name: string, book: number][] {
  return (names.match(/\S+/g) ?? []).map((name, index) => [name, index + 1]);
}

const ENGLISH_NAMES = numbered(ENGLISH);
const TRANSLATED_NAMES = TRANSLATED.flatMap(numbered);
const CODES = new Map(Array.from(OTHER_NAMES.matchAll(/(\w+):(\w+)/g), ([, name, code]) => [name, code]));
let latest: { name: string; book?: number } = { name: "" };

/** English names go first: `Mar` is Mark, and `Jo` is no book although only one Portuguese name starts so. */
function onlyBookStarting(start: string): number | undefined {
  const [english, others] = [ENGLISH_NAMES, TRANSLATED_NAMES].map((names) =>
    names.filter(([name]) => name.startsWith(start)),
  );
  const books = new Set((english.length ? english : others).map(([, book]) => book));
  return books.size === 1 && start.length > 1 ? [...books][0] : undefined;
}

function search(written: string): number | undefined {
  const name = written
    .toLowerCase()
    .replace(/^(?:the )?gospel (?:of|according to) /, "")
    .replace(/^(i{1,3}|first|second|third)[ .]/, (_, ordinal) => ORDINALS[ordinal])
    .replace(/^(\d)(?:st|nd|rd) /, "$1")
    .replace(/^jó$/, "job")
    .normalize("NFD")
    .replace(/[\u0300-\u036f\s._()-]/g, "");
  return bookNumber(CODES.get(name) ?? name.toUpperCase()) ?? onlyBookStarting(name);
}

/** The number of the book that a code, a name or an unambiguous abbreviation stands for. */
export function findBook(name: string): number | undefined {
  // Files name one book many times in a row.
  if (name !== latest.name) latest = { name, book: search(name) };
  return latest.book;
}

/** The USFM code of the book that `findBook` finds. */
export function findBookCode(name: string): string | undefined {
  return BOOKS[(findBook(name) ?? 0) - 1];
}

export function unknownBook(name: string, place?: Place): ElakaError {
  return new ElakaError(`"${name.slice(0, 30)}" is not a book that Elaka knows. Use a code such as MAT.`, place);
}
