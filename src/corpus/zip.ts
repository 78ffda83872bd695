/** The files in a zip archive. They are unpacked in memory only, so no name in an archive can reach the disk. */
import type { UnzipFileInfo } from "fflate";
import { ElakaError } from "../core/errors.js";
import { checkFileCount, checkSize } from "../core/limits.js";

/** A file in an archive or a folder. */
export interface Entry {
  /** Its path from the top, with `/` between the parts. */
  name: string;
  read(): Buffer;
}

export function isZip(bytes: Buffer): boolean {
  return ["504b0304", "504b0506"].includes(bytes.toString("hex", 0, 4));
}

/** Pictures, sound, fonts and print files, which bundles carry beside the text. */
const MEDIA = /\.(?:jpe?g|png|gif|tiff?|svg|pdf|mp[34]|wav|ttf|otf|woff2?)$/i;

function damaged(file: string): ElakaError {
  return new ElakaError("this zip is damaged, cut short or locked with a password. Get it again.", { file });
}

/** Whether a member is larger packed than deflate could make it, which shows that its size is understated. */
function understates({ size, originalSize }: UnzipFileInfo): boolean {
  return size > 1.25 * originalSize + 256;
}

function isWanted({ name }: UnzipFileInfo): boolean {
  return !name.endsWith("/") && !MEDIA.test(name);
}

function checkMembers(members: readonly UnzipFileInfo[], file: string): void {
  const wanted = members.filter(isWanted);
  checkSize(
    wanted.reduce((total, { originalSize }) => total + originalSize, 0),
    file,
  );
  if (wanted.some(understates)) throw damaged(file);
}

/** Refuses an archive that is damaged or past a limit. No member is given more memory than the archive's list says. */
export async function zipEntries(bytes: Buffer, file: string): Promise<Entry[]> {
  const { unzipSync } = await import("fflate");
  try {
    const members: UnzipFileInfo[] = [];
    const list = (member: UnzipFileInfo): boolean => {
      checkFileCount(members.push(member), file);
      return false;
    };
    unzipSync(bytes, { filter: list });
    checkMembers(members, file);
    return Object.entries(unzipSync(bytes, { filter: isWanted })).map(([name, content]) => ({
      name: name.replaceAll("\\", "/"),
      read: () => Buffer.from(content.buffer, content.byteOffset, content.length),
    }));
  } catch (error) {
    throw error instanceof ElakaError ? error : damaged(file);
  }
}
