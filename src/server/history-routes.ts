/** The list of all steps, and the bringing back of one. */
import { Hono } from "hono";
import { z } from "zod";
import { summarizeSteps } from "../tasks/exchange/history.js";
import { bodyOf, queryOf, wholeNumber } from "./input.js";
import { pageOf } from "./paging.js";
import { reversed } from "./review-routes.js";
import type { ServedFolder } from "./workspace.js";

const PAGE_SIZE = 15;

export function historyRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .get("/steps", (context) => {
      const { only, offset } = queryOf(context, {
        only: z.literal("imports").optional(),
        offset: wholeNumber.default(0),
      });
      const steps = summarizeSteps(workspace.current().log.steps()).filter(({ file }) => file || !only);
      return context.json(pageOf(steps.reverse(), offset, PAGE_SIZE));
    })
    .post("/redo", async (context) => {
      const { step } = await bodyOf(context, { step: wholeNumber });
      const project = workspace.current();
      return context.json(reversed(project, step, () => project.log.redo(step)));
    });
}
