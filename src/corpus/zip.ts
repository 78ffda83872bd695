/** The files in a zip archive. They are unpacked in memory only, so no name in an archive can reach the disk. */
import { ElakaError } from "../core/errors.js";
import { checkFileCount, checkSize } from "../core/limits.js";

/** A file in an archive or a folder. */
export interface ZipEntry {
  /** Its path from the top, with `/` between the parts. */
  name: string;
  read(): Buffer;
}

export function isZip(bytes: Buffer): boolean {
  return ["504b0304", "504b0506"].includes(bytes.toString("hex", 0, 4));
}

export function isWorkbook(entries: readonly ZipEntry[]): boolean {
  return entries.some(({ name }) => name === "xl/workbook.xml");
}

/** What macOS, Word and Excel leave beside files. */
export const LITTER = /(?:^|\/)(?:\.[^./]|~\$|__MACOSX\/)/;
/** Pictures, sound, fonts and print files, which bundles carry beside the text. */
export const MEDIA = /\.(?:jpe?g|png|gif|tiff?|svg|pdf|mp[34]|wav|ttf|otf|woff2?)$/i;

function damaged(file: string): ElakaError {
  return new ElakaError("this zip is damaged, cut short or locked with a password. Get it again.", { file });
}

function unlessDamaged<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw damaged(file);
  }
}

/** Refuses an archive past a limit. A member is refused when read if it fails its checksum or outgrows its listed size. */
export async function zipEntries(bytes: Buffer, file: string): Promise<ZipEntry[]> {
  const { default: AdmZip } = await import("adm-zip");
  const archive = unlessDamaged(file, () => new AdmZip(bytes));
  checkFileCount(archive.getEntryCount(), file);
  const members = unlessDamaged(file, () => archive.getEntries()).filter(
    ({ isDirectory, entryName }) => !isDirectory && !MEDIA.test(entryName),
  );
  checkSize(
    members.reduce((total, { header }) => total + header.size, 0),
    file,
  );
  return members.map((member) => ({
    name: member.entryName.replaceAll("\\", "/"),
    read: () => unlessDamaged(file, () => member.getData()),
  }));
}
