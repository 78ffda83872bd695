import { useRef } from "preact/hooks";
import type { Saved } from "../../src/server/review-routes.js";
import { post } from "../shell/api.js";
import { useProject } from "../shell/project.js";

/** Stores one step, and says whether it was saved. A second call before the first has ended does nothing. */
export function useSave(): (label: string, path: string, body: object) => Promise<boolean> {
  const { save } = useProject();
  const isSaving = useRef(false);
  return async (label, path, body) => {
    if (isSaving.current) return false;
    isSaving.current = true;
    const isSaved = await save(label, () => post<Saved>(path, body));
    isSaving.current = false;
    return isSaved;
  };
}
