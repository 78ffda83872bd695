import type { JSX } from "preact";
import { Field } from "./controls.js";
import { BOXES } from "./options.js";

export function EncodingField(props: { value: string; onInput(value: string): void }): JSX.Element {
  const hint = "If letters come out wrong, name the encoding that was used to save them, such as windows-1252";
  return <Field {...props} label={BOXES.encoding} placeholder="detected" hint={hint} />;
}
