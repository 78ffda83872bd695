/** The values that an option may take. The command line and the library refuse the same ones. */
import { ElakaError } from "./errors.js";

export interface Bounds {
  least: number;
  most: number;
  isWhole: boolean;
}

export function whole(least: number, most = Infinity): Bounds {
  return { least, most, isWhole: true };
}

export function real(least: number, most = Infinity): Bounds {
  return { least, most, isWhole: false };
}

export function isWithin(value: unknown, { least, most, isWhole }: Bounds): boolean {
  const isOfKind = isWhole ? Number.isSafeInteger : Number.isFinite;
  return typeof value === "number" && isOfKind(value) && value >= least && value <= most;
}

/** Such as "a whole number from 1 to 3". */
export function describeBounds({ least, most, isWhole }: Bounds): string {
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  return `${isWhole ? "a whole number" : "a number"} ${range}`;
}

/** Refuses a given option that is outside its bounds, or not among its choices. */
export function checkValues<Options extends object>(
  options: Options,
  allowed: { [Name in keyof Options]?: Bounds | readonly string[] },
): void {
  for (const [name, rule] of Object.entries<Bounds | readonly unknown[] | undefined>(allowed)) {
    const value = options[name as keyof Options];
    if (!rule || value === undefined || ("least" in rule ? isWithin(value, rule) : rule.includes(value))) continue;
    const wanted = "least" in rule ? describeBounds(rule) : `one of ${rule.join(", ")}`;
    throw new ElakaError(`the option ${name} cannot be ${value}. Give ${wanted}.`);
  }
}

/** Refuses a list that is no array of strings. A lone string would otherwise be read letter by letter. */
export function checkStrings(name: string, list: unknown): void {
  if (Array.isArray(list) && list.every((item) => typeof item === "string")) return;
  throw new ElakaError(`${name} must be an array of strings.`);
}

/** Refuses a list that is no array of `{ text, vectors }`, the paths of a text and of its vectors. */
export function checkSources(list: unknown): void {
  if (Array.isArray(list) && list.every((item) => typeof item?.text === "string")) return;
  throw new ElakaError("source must be an array of objects such as { text, vectors }.");
}
