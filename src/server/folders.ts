/** The folders that the page's file dialog shows. Only names are read here. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { explained } from "../core/errors.js";

export interface FolderItem {
  name: string;
  path: string;
  kind: "paratext" | "folder" | "file";
}

export interface FolderListing {
  path: string;
  parent?: string;
  /** Where people keep texts on this computer. */
  places: Pick<FolderItem, "name" | "path">[];
  items: FolderItem[];
  /** Why there are no items, if the folder could not be read. */
  problem?: string;
}

function places(): FolderListing["places"] {
  const isWindows = process.platform === "win32";
  const paratext = [9, 8].map((version) =>
    isWindows ? `C:\\My Paratext ${version} Projects` : join(homedir(), `Paratext${version}Projects`),
  );
  const disks = isWindows ? Array.from("CDEFGH", (letter) => `${letter}:\\`) : ["/Volumes", "/media"];
  return [
    { name: "Paratext projects", path: paratext.find(existsSync) ?? paratext[0] },
    { name: "Current folder", path: process.cwd() },
    { name: "Home", path: homedir() },
    ...["Desktop", "Documents", "Downloads"].map((name) => ({ name, path: join(homedir(), name) })),
    ...disks.map((path) => ({ name: isWindows ? path : "Other disks", path })),
  ].filter(({ path }) => existsSync(path));
}

function itemsOf(folder: string): FolderItem[] {
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .map((item): FolderItem => {
      const path = join(folder, item.name);
      const isFolder = item.isSymbolicLink() ? existsSync(path) && statSync(path).isDirectory() : item.isDirectory();
      if (!isFolder) return { name: item.name, path, kind: "file" };
      return { name: item.name, path, kind: existsSync(join(path, "Settings.xml")) ? "paratext" : "folder" };
    })
    .sort((a, b) => Number(a.kind === "file") - Number(b.kind === "file") || byName(a.name, b.name));
}

/** Lists `path`; or else the folder that holds `near`; or else the likeliest place. */
export function listFolder({ path, near }: { path?: string; near?: string }): FolderListing {
  const known = places();
  const folder = resolve(path ?? (near && existsSync(near) ? dirname(resolve(near)) : known[0].path));
  const listing = { path: folder, parent: dirname(folder) === folder ? undefined : dirname(folder), places: known };
  try {
    return { ...listing, items: itemsOf(folder) };
  } catch (error) {
    return { ...listing, items: [], problem: (explained(error) as Error).message };
  }
}
