import type { JSX } from "preact";
import type { SketchedForm } from "../../src/grammar/sketch.js";
import { Vernacular } from "../parts/text.js";
import { linkTo } from "../shell/route.js";

/** A word's morphs above their glosses. It leads to the word's entry. */
export function GlossedForm({ form }: { form: SketchedForm }): JSX.Element {
  return (
    <a class="glossed-form" href={linkTo("dictionary", form.word)}>
      <Vernacular>{form.morphs}</Vernacular>
      <bdi>{form.glosses}</bdi>
    </a>
  );
}

export function GlossedForms({ forms }: { forms: readonly SketchedForm[] }): JSX.Element {
  return (
    <div class="glossed-forms">
      {forms.map((form) => (
        <GlossedForm key={form.word} form={form} />
      ))}
    </div>
  );
}

/** An affix, whose hyphen must stay on its side in a script of either direction. */
export function AffixName({ children }: { children: string }): JSX.Element {
  return (
    <strong class="affix">
      <Vernacular>{children}</Vernacular>
    </strong>
  );
}
