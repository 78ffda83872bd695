/** Requests about the grammar: its sketch, what a change would do, and the decisions on it. */
import { type Context, Hono } from "hono";
import { z } from "zod";
import { ElakaError } from "../core/errors.js";
import type { CitationRule } from "../grammar/teaching.js";
import { WORD_CLASSES } from "../lexicon/categories.js";
import type { Decision } from "../review/decisions.js";
import { effectOfVerdicts, judgeAffixes } from "../review/grammar/affix-edits.js";
import type { HeadwordChange, RuleEffect } from "../review/grammar/citation-preview.js";
import { wordsOfClass } from "../review/grammar-decisions.js";
import { ordersOf } from "../tasks/dictionary/grammar.js";
import { affixDetails, affixList, citedClasses, currentGrammar } from "./grammar-view.js";
import { bodyOf, phrase, queryOf, wholeNumber } from "./input.js";
import { runJob } from "./jobs.js";
import { judgePairs, proposals } from "./merge-proposals.js";
import { questionRoutes } from "./question-routes.js";
import type { Saved } from "./review-routes.js";
import type { ServedFolder } from "./workspace.js";

export interface RulePreview {
  /** How many entries the rule is about, how many of their headwords change, and how many of those to a form that the text lacks. */
  entries: number;
  changed: number;
  unattested: number;
  /** The commonest changes, and then some from among the rest. */
  changes: HeadwordChange[];
}

const PREVIEWED = { commonest: 30, others: 30 };

const text = phrase.min(1);
const merged = z.enum(["affixes", "entries"]);
const edits = z
  .array(
    z.object({
      affix: text,
      verdict: z.enum(["accepted", "rejected", "merged", "divided", "open"]),
      gloss: phrase.optional(),
      into: phrase.optional(),
      parts: phrase.optional(),
    }),
  )
  .min(1);
const rule = {
  wordClass: z.enum(WORD_CLASSES).optional(),
  cell: text.optional(),
  examples: z.array(z.tuple([text, text])),
};

function previewOf({ changes, entries }: RuleEffect): RulePreview {
  const rest = changes.slice(PREVIEWED.commonest);
  const step = Math.ceil(rest.length / PREVIEWED.others);
  return {
    entries,
    changed: changes.length,
    unattested: changes.filter(({ isAttested }) => !isAttested).length,
    changes: [...changes.slice(0, PREVIEWED.commonest), ...rest.filter((_, place) => place % step === 0)],
  };
}

export function grammarRoutes(workspace: ServedFolder): Hono {
  let tried: { asked: string; effect: RuleEffect } | undefined;

  /** Learning a rule takes seconds, and so a process of its own. A rule that is saved as it was previewed is not learned twice. */
  async function effectOf(citation: CitationRule, { req }: Context): Promise<RuleEffect> {
    const asked = JSON.stringify([workspace.status().revision, citation]);
    if (tried?.asked === asked) return tried.effect;
    const effect = await runJob("citation", { folder: workspace.folder, rule: citation }, { signal: req.raw.signal });
    tried = { asked, effect };
    return effect;
  }
  const record = (context: Context, decisions: Decision[]): Response =>
    context.json<Saved>({ step: workspace.current().log.record(decisions) });

  return new Hono()
    .get("/grammar/affixes", async (context) => context.json(affixList(await currentGrammar(workspace))))
    .get("/grammar/affix", async (context) => {
      const { id } = queryOf(context, { id: text });
      return context.json(affixDetails(await currentGrammar(workspace), id));
    })
    .post("/grammar/affixes/preview", async (context) => {
      const body = await bodyOf(context, { edits });
      const state = await currentGrammar(workspace);
      return context.json(effectOfVerdicts(state, judgeAffixes(state.dictionary, body.edits)));
    })
    .post("/grammar/affixes", async (context) => {
      const body = await bodyOf(context, { edits });
      return record(context, judgeAffixes(workspace.current().dictionary, body.edits));
    })
    .get("/grammar/merges", async (context) => {
      const query = queryOf(context, { merged, offset: wholeNumber.default(0) });
      return context.json(proposals(await currentGrammar(workspace), query.merged, query.offset));
    })
    .post("/grammar/merges", async (context) => {
      const pairs = z.array(z.object({ one: text, into: text })).min(1);
      const body = await bodyOf(context, { merged, pairs, isOne: z.boolean() });
      return record(context, judgePairs(workspace.current().dictionary, body.merged, body.pairs, body.isOne));
    })
    .get("/grammar/classes", async (context) => context.json(citedClasses(await currentGrammar(workspace))))
    .post("/grammar/rules/preview", async (context) =>
      context.json(previewOf(await effectOf(await bodyOf(context, rule), context))),
    )
    .post("/grammar/rules", async (context) => {
      const citation = await bodyOf(context, rule);
      if (!citation.cell && !citation.examples.length) {
        const word = wordsOfClass(citation.wordClass);
        return record(context, [{ kind: "citation-rule", word, ...citation, built: "", headwords: [] }]);
      }
      const { decision } = await effectOf(citation, context);
      if (decision.built !== workspace.status().settings?.built) {
        throw new ElakaError("The project was built again meanwhile. Set the rule once more.");
      }
      return record(context, [decision]);
    })
    .get("/grammar/orders", (context) => context.json(ordersOf(workspace.current().results)))
    .route("/", questionRoutes(workspace));
}
