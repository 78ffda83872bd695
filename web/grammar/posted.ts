/** Replies to questions that are too long for an address. */
import { useEffect, useState } from "preact/hooks";
import { type Loaded, post } from "../shell/api.js";
import { useProject } from "../shell/project.js";

/** As `useQuery`, for a request that changes nothing and has a body. A request that is no longer wanted is stopped. */
export function usePosted<Reply>(path: string, body: object | undefined): Loaded<Reply> {
  const asked = JSON.stringify([useProject().revision, path, body]);
  const [loaded, setLoaded] = useState<{ data?: Reply; error?: string; asked?: string }>({});
  useEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    if (body) {
      post<Reply>(path, body, signal).then(
        (data) => signal.aborted || setLoaded({ data, asked }),
        (error: Error) => signal.aborted || setLoaded({ error: error.message, asked }),
      );
    }
    return () => request.abort();
  }, [asked]);
  return { data: loaded.data, error: loaded.error, isCurrent: loaded.asked === asked };
}
