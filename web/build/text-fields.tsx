import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ChosenText } from "../../src/server/build-routes.js";
import { Field } from "../parts/controls.js";
import { languageName } from "../parts/format.js";
import { FileDialog } from "./file-dialog.js";

interface Props {
  /** What the text is to the project, such as "Text". */
  name: string;
  value: ChosenText;
  /** The tag that the last build gave the text at this path. */
  lastTag?: string;
  /** Where to start looking, while this text has no path. */
  near: string;
  isRequired?: boolean;
  /** A further text is in the language of the first, and needs no tag. */
  isTagged?: boolean;
  onChange(value: ChosenText): void;
  children?: ComponentChildren;
}

export function tagHint(tag: string): string {
  return languageName(tag) ?? "As in FLEx, such as sw or fr";
}

/** The place of one text and its language tag. */
export function TextFields({
  name,
  value,
  lastTag,
  near,
  isRequired,
  isTagged = true,
  onChange,
  children,
}: Props): JSX.Element {
  const [isChoosing, setIsChoosing] = useState(false);
  function choose(path: string): void {
    setIsChoosing(false);
    // The tag of the text that is being replaced may not fit the new one.
    onChange({ path, language: value.path && value.path !== path ? "" : value.language });
  }
  return (
    <div class="text-fields">
      <Field label={name} value={value.path} onInput={(path) => onChange({ ...value, path })} required={isRequired}>
        <button type="button" aria-label={`Choose the ${name.toLowerCase()}`} onClick={() => setIsChoosing(true)}>
          Choose…
        </button>
        {children}
      </Field>
      {isTagged && (
        <Field
          label="Language tag"
          value={value.language}
          placeholder={lastTag ?? "from the files"}
          hint={tagHint(value.language || (lastTag ?? ""))}
          onInput={(language) => onChange({ ...value, language })}
        />
      )}
      {isChoosing && (
        <FileDialog
          title={`Choose the ${name.toLowerCase()}`}
          near={value.path || near}
          onChoose={choose}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </div>
  );
}
