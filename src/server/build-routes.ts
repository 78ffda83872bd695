/** Choosing texts and building from them. */
import { Hono } from "hono";
import { z } from "zod";
import type { Builder } from "./builder.js";
import { listFolder } from "./folders.js";
import { requireKey } from "./guards.js";
import { bodyOf, phrase, queryOf } from "./input.js";
import type { Status, Workspace } from "./workspace.js";

export interface ChosenText {
  path: string;
  /** Empty to take what the files say. */
  language: string;
}

export interface BuildRequest {
  text: ChosenText;
  references: ChosenText[];
  alphabet: string;
  spelling: string;
}

/** Windows puts quotation marks around a path that it copies. */
const path = phrase.min(1).transform((typed) => typed.replace(/^"(.+)"$/, "$1"));
const chosenText = z.object({ path, language: phrase });

export function buildRoutes(workspace: Workspace, builder: Builder, key: string): Hono {
  return new Hono()
    .get("/status", (context) => context.json<Status>({ ...workspace.status(), build: builder.latest }))
    .get("/folder", (context) => {
      requireKey(context, key);
      return context.json(listFolder(queryOf(context, { path: path.optional(), near: path.optional() })));
    })
    .post("/build", async (context) => {
      const shape = {
        text: chosenText,
        references: z.array(chosenText),
        alphabet: phrase,
        spelling: phrase.default(""),
      };
      const { text, references, alphabet, spelling }: BuildRequest = await bodyOf(context, shape);
      const inputs = workspace.status().settings?.inputs;
      const chosenBefore = inputs ? [inputs.text, ...inputs.reference] : [];
      if ([text, ...references].some(({ path }) => !chosenBefore.includes(path))) requireKey(context, key);
      builder.start({
        ...inputs,
        out: workspace.folder,
        text: text.path,
        language: text.language || undefined,
        reference: references.map(({ path }) => path),
        referenceLanguage: references.map(({ language }) => language),
        alphabet: alphabet.split(/[\s,;]+/).filter(Boolean),
        spelling,
      });
      return context.json({});
    })
    .post("/cancel", (context) => {
      builder.cancel();
      return context.json({});
    });
}
