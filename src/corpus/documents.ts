/** The files of word processors, which people often give in place of a text or a list. */
import { ElakaError } from "../core/errors.js";
import type { ZipEntry } from "./zip.js";

const DOCUMENT_START = /^(?:%PDF-|\{\\rtf)/;
/** What marks a zip as a Word or OpenDocument file. */
const DOCUMENT_PARTS = ["word/document.xml", "META-INF/manifest.xml"];

/** `entries` are those of a zip. */
export function checkIsNoDocument(bytes: Buffer, file: string, entries: readonly ZipEntry[] = []): void {
  if (
    DOCUMENT_START.test(bytes.toString("latin1", 0, 5)) ||
    entries.some(({ name }) => DOCUMENT_PARTS.includes(name))
  ) {
    throw new ElakaError("Elaka does not read Word, OpenDocument, RTF or PDF. Save it as plain text or .xlsx.", {
      file,
    });
  }
}
