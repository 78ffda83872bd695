/** What a book's file says of itself before it is read: by its name, the book, and by its `\ide`, the encoding. */
import { basename } from "node:path";
import { stemOf } from "../../core/files.js";
import { findBookCode } from "../../scripture/book-names.js";
import { BOOKS, bookNumber } from "../../scripture/verse.js";
import { MATTHEW } from "./book-numbers.js";

/** Past this number, Paratext's files are not in the order of `BOOKS`. */
const LAST_IN_ORDER = 87;

/** Whether this is one of Paratext's codes for front matter, glossaries and the like. */
export function isPeripheral(code: string): boolean {
  return /^(?:FRT|INT|BAK|OTH|CNC|GLO|TDX|NDX|XX[A-G])$/i.test(code);
}

/** The code of the book after which a file or sheet is named. Two letters are more likely a language. */
export function bookNamed(name: string): string | undefined {
  return name.length > 2 ? findBookCode(name) : undefined;
}

/** The book in the part of a Paratext file's name that changes from book to book: `41MAT`, `MAT` or `41`. */
export function bookOfParatextName(part: string): string | undefined {
  const [number, code] = [Number(part), part.slice(-3).toUpperCase()];
  if (/^\d\d$/.test(part)) return number > LAST_IN_ORDER ? undefined : BOOKS[number - (number > MATTHEW ? 2 : 1)];
  return bookNumber(code) || isPeripheral(code) ? code : undefined;
}

/** The book of a file that is plainly named after one: `41MATswh.SFM`, `70-MATswh.usfm` or `Matthew.usfm`. */
export function bookOfFile(file: string): string | undefined {
  const code = /^[A-C\d]\d[-_ ]?([A-Z\d]{3})/i.exec(basename(file))?.[1];
  return code ? bookOfParatextName(code) : bookNamed(stemOf(file));
}

const HEADER_BYTES = 500;

/** The code page that a USFM book names. Such a line is often out of date, so any other source outranks it. */
export function encodingOfBook(bytes: Buffer): string | undefined {
  const header = bytes.toString("latin1", 0, HEADER_BYTES);
  return /^\\ide\s+((?:cp|windows)-?125[0-8]|iso-8859-[1-9])\s/im.exec(header)?.[1];
}

/** The first book's code anywhere in a file's name. */
export function bookMentionedIn(file: string): string | undefined {
  const name = basename(file).toUpperCase();
  return Array.from(name, (_, start) => name.slice(start, start + 3)).find(bookNumber);
}
