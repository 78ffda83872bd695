import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FolderListing } from "../../src/server/folders.js";
import { Dialog, singleClicks } from "../parts/controls.js";
import { Pending } from "../parts/feedback.js";
import { addressOf, useReply } from "../shell/api.js";

interface Props {
  title: string;
  /** A file or folder to start beside. */
  near: string;
  onChoose(path: string): void;
  onClose(): void;
}

/** Chooses a file or folder where it lies, so that each build reads it afresh. A browser's own dialog gives a copy. */
export function FileDialog({ title, near, onChoose, onClose }: Props): JSX.Element {
  const [folder, setFolder] = useState<string>();
  const loaded = useReply<FolderListing>(addressOf("folder", folder ? { path: folder } : { near }));
  const listing = loaded.data;
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        {listing ? (
          <>
            <div class="buttons">
              {listing.places.map(({ name, path }) => (
                <button key={path} type="button" onClick={() => setFolder(path)}>
                  {name}
                </button>
              ))}
            </div>
            <div class="buttons path">
              <button type="button" disabled={!listing.parent} onClick={() => setFolder(listing.parent)}>
                ↑ Up
              </button>
              <bdi>{listing.path}</bdi>
            </div>
            <ul class="files" onClickCapture={singleClicks} key={listing.path}>
              {listing.items.map(({ name, path, kind }) => (
                <li key={path}>
                  <button
                    type="button"
                    class={kind}
                    onClick={() => (kind === "folder" ? setFolder(path) : onChoose(path))}
                  >
                    <bdi>{name}</bdi>
                    {kind === "paratext" && <span class="badge">Paratext project</span>}
                  </button>
                </li>
              ))}
              {listing.items.length === 0 && <li class="more muted">{listing.problem ?? "This folder is empty."}</li>}
            </ul>
          </>
        ) : (
          <Pending loaded={loaded} />
        )}
        <footer class="buttons">
          <button type="button" disabled={!listing} onClick={() => listing && onChoose(listing.path)}>
            Choose this whole folder
          </button>
          <button type="button" class="quiet" onClick={onClose}>
            Cancel
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
