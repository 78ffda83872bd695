/** GUIDs that come from names, so that two builds of one text agree on them even without each other. */
import { createHash } from "node:crypto";
import { lowerCase } from "../text/letter-case.js";

/** Changing this would make FLEx take every exported entry for a new one. */
const NAMESPACE = Buffer.from("6f1d3b0c9a524e7fb3c85e2a41d7c906", "hex");

/** The version 5 UUID of `name` (RFC 9562). */
function uuidOf(name: string): string {
  const bytes = createHash("sha1").update(NAMESPACE).update(name).digest();
  bytes[6] = (bytes[6] & 0x0f) | 0x50;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString("hex", 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** The GUID of `name`, or if that is taken, the first free one of a fixed series. */
export function freeGuid(name: string, isTaken: (guid: string) => boolean = () => false): string {
  for (let attempt = 1; ; attempt++) {
    const guid = uuidOf(attempt === 1 ? name : `${name}\n${attempt}`);
    if (!isTaken(guid)) return guid;
  }
}

/** Hands out each GUID once. */
export class Guids {
  private readonly taken: Set<string>;
  private readonly attempts = new Map<string, number>();

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set(Array.from(taken, (guid) => guid.toLowerCase()));
  }

  /** As `freeGuid`. It goes on where it left off, so that a name which is asked for many times costs no more. */
  derive(name: string): string {
    for (let attempt = this.attempts.get(name) ?? 1; ; attempt++) {
      const guid = uuidOf(attempt === 1 ? name : `${name}\n${attempt}`);
      if (this.taken.has(guid)) continue;
      this.taken.add(guid);
      this.attempts.set(name, attempt + 1);
      return guid;
    }
  }
}

/** The name from which a new sense gets its GUID. */
export function senseName(lexeme: string, gloss: string): string {
  return `${lexeme} ${lowerCase(gloss)}`;
}
