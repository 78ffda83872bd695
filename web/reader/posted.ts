/** Replies of the server that stay on the page while the next is on its way, or fails. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Loaded, post } from "../shell/api.js";
import { useProject } from "../shell/project.js";

export interface Posted<Body, Reply> {
  /** The latest reply and what it answers. They stay while the next one is on its way. */
  answer?: { body: Body; data: Reply };
  error?: string;
}

/** As `useQuery`, for a question that is too long for an address. It is asked once it has stayed the same for `pause` ms. */
export function usePosted<Body extends object, Reply>(path: string, body: Body, pause = 0): Posted<Body, Reply> {
  const { revision } = useProject();
  const [posted, setPosted] = useState<Posted<Body, Reply>>({});
  const asked = JSON.stringify(body);
  useEffect(() => {
    const canceller = new AbortController();
    const { signal } = canceller;
    const sent: Body = JSON.parse(asked);
    const timer = setTimeout(() => {
      post<Reply>(path, sent, signal).then(
        (data) => signal.aborted || setPosted({ answer: { body: sent, data } }),
        (error: Error) => signal.aborted || setPosted((earlier) => ({ ...earlier, error: error.message })),
      );
    }, pause);
    return () => {
      canceller.abort();
      clearTimeout(timer);
    };
  }, [path, asked, pause, revision]);
  return posted;
}

/** `loaded` with its last good reply in place of none, so that a failure does not take away what is being typed. */
export function useLasting<Reply>(loaded: Loaded<Reply>): Loaded<Reply> {
  const last = useRef<Reply>();
  last.current = loaded.data ?? last.current;
  return { ...loaded, data: last.current };
}
