/** Choosing texts and building from them. */
import { Hono } from "hono";
import { z } from "zod";
import type { ProjectInputs } from "../lexicon/settings.js";
import type { Builder } from "./builder.js";
import { listFolder } from "./folders.js";
import { bodyOf, phrase, queryOf } from "./input.js";
import { runJob } from "./jobs.js";
import type { ServedFolder, Status } from "./workspace.js";

export interface ChosenText {
  path: string;
  /** Empty to keep the tag that this language had, or to take it from the files. */
  language: string;
}

export interface BuildRequest {
  /** All in one language, whose tag the first gives. */
  texts: ChosenText[];
  /** What tiers or markers stand for, as `NAME=ROLE`. */
  tier: string[];
  references: ChosenText[];
  alphabet: string;
  spelling: string;
  encoding: string;
  /** The tag of the glosses, where there is no reference to take it from. */
  glossLanguage: string;
  /** Word lists, bridges, a sister's project or vectors of the last build, which this one goes without. */
  without: string[];
}

/** Windows puts quotation marks around a path that it copies. */
const path = phrase.min(1).transform((typed) => typed.replace(/^"(.+)"$/, "$1"));
const chosenText = z.object({ path, language: phrase });
const BUILD_REQUEST = {
  texts: z.array(chosenText).min(1),
  tier: z.array(phrase).default([]),
  references: z.array(chosenText),
  alphabet: phrase,
  spelling: phrase.default(""),
  encoding: phrase.default(""),
  glossLanguage: phrase.default(""),
  without: z.array(z.string()).default([]),
};

function keptOf(
  { bridge, wordlist, glossLanguage, related, vectors, excludeBook = [], seed }: ProjectInputs,
  without: string[],
): Partial<ProjectInputs> {
  const kept = (paths: (string | undefined)[]): string[] =>
    paths.flatMap((path) => (path && !without.includes(path) ? path : []));
  return {
    bridge: kept(bridge),
    wordlist: kept(wordlist),
    glossLanguage,
    related: kept([related])[0],
    vectors: kept([vectors])[0],
    excludeBook: kept(excludeBook),
    seed,
  };
}

export function buildRoutes(workspace: ServedFolder, builder: Builder): Hono {
  return new Hono()
    .get("/status", (context) => context.json<Status>({ ...workspace.status(), build: builder.latest }))
    .get("/folder", (context) =>
      context.json(listFolder(queryOf(context, { path: path.optional(), near: path.optional() }))),
    )
    .post("/build", async (context) => {
      const request: BuildRequest = await bodyOf(context, BUILD_REQUEST);
      const { texts, tier, references, alphabet, spelling, encoding, glossLanguage, without } = request;
      const inputs = workspace.status().settings?.inputs;
      builder.start({
        ...(inputs && keptOf(inputs, without)),
        out: workspace.folder,
        texts: texts.map(({ path }) => path),
        tier,
        language: texts[0].language || undefined,
        reference: references.map(({ path }) => path),
        referenceLanguage: references.length ? references.map(({ language }) => language) : [glossLanguage],
        alphabet: alphabet.split(/[\s,;]+/).filter(Boolean),
        spelling,
        encoding: encoding || undefined,
      });
      return context.json({});
    })
    .post("/tiers", async (context) => {
      const { tier, encoding } = BUILD_REQUEST;
      const query = await bodyOf(context, { paths: z.array(path), tier, encoding });
      return context.json(await runJob("tiers", { ...query, encoding: query.encoding || undefined }, {}));
    })
    .post("/build-anyway", (context) => {
      builder.insist();
      return context.json({});
    })
    .post("/cancel", (context) => {
      builder.cancel();
      return context.json({});
    });
}
