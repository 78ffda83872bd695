/** Checked input from a request. */
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";

/** Of a word, a gloss or a search. A definition of a few sentences fits. */
const LONGEST_PHRASE = 1000;

export const phrase = z.string().trim().max(LONGEST_PHRASE, `Keep it under ${LONGEST_PHRASE} characters.`);
export const wholeNumber = z.coerce.number().int().min(0);

function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const { data, error } = schema.safeParse(input);
  if (error) throw new HTTPException(400, { message: z.prettifyError(error) });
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
