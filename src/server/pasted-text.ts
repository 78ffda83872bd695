import type { Context } from "hono";
import { z } from "zod";
import { ElakaError } from "../core/errors.js";
import { bodyOf } from "./input.js";

/** Several chapters. More would make the page slow to draw. */
const LONGEST_PASSAGE = 30_000;

export async function linesOf(context: Context): Promise<string[]> {
  const { text } = await bodyOf(context, { text: z.string() });
  if (text.length <= LONGEST_PASSAGE) return text.split("\n").filter((line) => line.trim());
  throw new ElakaError(`The page takes ${LONGEST_PASSAGE} characters at a time. For more, use \`elaka gloss\`.`);
}
