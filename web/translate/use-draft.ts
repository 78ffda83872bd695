/** Asks the server for a draft, and follows its progress. */
import { useEffect, useState } from "preact/hooks";
import type { Progress } from "../../src/core/run.js";
import type { DraftRequest, PageDraft } from "../../src/server/draft-jobs.js";
import { addressOf, get, post } from "../shell/api.js";
import { useProject } from "../shell/project.js";

/** How long typing must pause, and how often a draft that keeps the user waiting is asked about. */
const PAUSE_MS = 120;
const PROGRESS_MS = 300;

export interface DraftState {
  /** The latest draft in this direction of this book, or of pasted text. */
  draft?: PageDraft;
  /** Whether it is of the text and the dictionary as they are now. */
  isCurrent: boolean;
  error?: string;
  progress?: Progress;
}

/** No `request` asks for nothing. */
export function useDraft(request: DraftRequest | undefined): DraftState {
  const { revision } = useProject();
  const subject = JSON.stringify([request?.from, request?.book]);
  const asked = JSON.stringify([request, revision]);
  const [answer, setAnswer] = useState<{ draft?: PageDraft; error?: string; subject?: string; asked?: string }>({});
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    setProgress(undefined);
    if (!request) return;
    const canceller = new AbortController();
    const { signal } = canceller;
    const follow = setInterval(async () => {
      const reply = await get<{ progress?: Progress }>(addressOf("translate/progress")).catch(() => undefined);
      if (!signal.aborted) setProgress(reply?.progress);
    }, PROGRESS_MS);
    const timer = setTimeout(async () => {
      const reply = await post<PageDraft>("translate", request, signal).then(
        (draft) => ({ draft }),
        (error: Error) => ({ error: error.message }),
      );
      clearInterval(follow);
      if (!signal.aborted) setAnswer({ ...reply, subject, asked });
    }, PAUSE_MS);
    return () => {
      canceller.abort();
      clearTimeout(timer);
      clearInterval(follow);
    };
  }, [asked]);
  const isCurrent = answer.asked === asked;
  return {
    draft: answer.subject === subject ? answer.draft : undefined,
    isCurrent,
    error: isCurrent ? answer.error : undefined,
    progress: isCurrent ? undefined : progress,
  };
}
