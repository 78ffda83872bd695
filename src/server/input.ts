/** Checked input from a request. */
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";

/** Of a word, a gloss or a search. A definition of a few sentences fits. */
const LONGEST_PHRASE = 1000;

export const phrase = z.string().trim().max(LONGEST_PHRASE, `Keep it under ${LONGEST_PHRASE} characters.`);
export const wholeNumber = z.coerce.number().int().min(0);

function plainly(issue: z.core.$ZodIssue): string {
  const field = issue.path.findLast((name) => typeof name === "string");
  if (issue.code === "too_big" || issue.code === "custom") return issue.message;
  if (issue.code === "too_small" && issue.origin === "string") return `The ${field} cannot be empty.`;
  return `The page sent ${field ? `no usable “${field}”` : "a request that Elaka cannot read"}. Reload it and try again.`;
}

function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const { data, error } = schema.safeParse(input);
  if (error) throw new HTTPException(400, { message: plainly(error.issues[0]) });
  return data;
}

export function queryOf<Shape extends z.ZodRawShape>(context: Context, shape: Shape): z.output<z.ZodObject<Shape>> {
  return checked(z.object(shape), context.req.query());
}

export async function bodyOf<Shape extends z.ZodRawShape>(
  context: Context,
  shape: Shape,
): Promise<z.output<z.ZodObject<Shape>>> {
  return checked(z.object(shape), await context.req.json().catch(() => undefined));
}
