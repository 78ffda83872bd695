/** What every page of a built project can reach. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ProjectSettings } from "../../src/lexicon/settings.js";
import { addressOf, type Loaded, type Parameters, useReply } from "./api.js";
import type { History } from "./history.js";

export interface OpenProject {
  settings: ProjectSettings;
  /** Changes with every decision and build. */
  revision: string;
  save: History["save"];
}

export const ProjectContext = createContext<OpenProject | undefined>(undefined);

export function useProject(): OpenProject {
  const project = useContext(ProjectContext);
  if (!project) throw new Error("This page needs a built project.");
  return project;
}

/** A reply of the server that stays up to date with the project. */
export function useQuery<Reply>(path: string, parameters?: Parameters): Loaded<Reply> {
  return useReply<Reply>(addressOf(path, parameters), useProject().revision);
}
