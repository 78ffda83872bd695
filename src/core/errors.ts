/** Where in the user's input something is. Lines count from 1. */
export interface Place {
  file: string;
  line?: number;
}

/** `message` behind its place, as in `pairs.txt:14: ...`. */
export function located(message: string, place?: Place): string {
  if (!place) return message;
  const file = place.file === "-" ? "standard input" : place.file;
  return `${file}${place.line === undefined ? "" : `:${place.line}`}: ${message}`;
}

/** A fault that the user can mend. Its message names the place, the cause and the way out, and needs no stack trace. */
export class ElakaError extends Error {
  override readonly name = "ElakaError";
  readonly place: Place | undefined;

  constructor(message: string, place?: Place, options?: ErrorOptions) {
    super(located(message, place), options);
    this.place = place;
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder.",
  ENOTDIR: "part of this path is a file, not a folder.",
  EISDIR: "this is a folder, and a file is needed.",
  EEXIST: "a file is in the way of this path.",
  EACCES: "permission denied.",
  EPERM: "permission denied. Close any program that has it open.",
  EBUSY: "another program has it open. Close that program and try again.",
  EROFS: "this disk is read-only.",
  ENOSPC: "the disk is full. Free some space and try again.",
  EDQUOT: "the disk quota is used up. Free some space and try again.",
  EFBIG: "the file is larger than this disk allows.",
  EIO: "the disk does not answer. Check that it is connected, and try again.",
  ESTALE: "the connection to this shared disk was lost. Connect it again.",
  ENAMETOOLONG: "the name is too long.",
};

/** An error of the operating system in the user's words, with the original as its `cause`. Any other error comes back as it is. */
export function explained(error: unknown, file?: string): unknown {
  const { code, path } = (error ?? {}) as NodeJS.ErrnoException;
  const cause = SYSTEM_CAUSES[code ?? ""];
  const where = file ?? path;
  return cause ? new ElakaError(cause, where ? { file: where } : undefined, { cause: error }) : error;
}
