import type { JSX } from "preact";
import { INTERLINEAR_FILES, INTERLINEAR_FORMATS, type InterlinearFormat } from "../../src/exchange/interlinear/text.js";
import type { PassageSource } from "../../src/server/passages.js";
import { download } from "../parts/download.js";
import { Problem } from "../parts/feedback.js";
import { addressOf, request, useAction } from "../shell/api.js";

/** Offers glossed passages in each interlinear format. */
export function SaveAs({ source, title }: { source: PassageSource; title: string }): JSX.Element {
  const action = useAction(async (format: InterlinearFormat) => {
    const body = JSON.stringify({ source, title, format });
    await download(await request(addressOf("interlinear"), { method: "POST", body }));
  });
  return (
    <fieldset class="buttons save-as" aria-label="Download" disabled={action.isBusy}>
      <span class="muted">
        Download <bdi>{title}</bdi> as
      </span>
      {INTERLINEAR_FORMATS.map((format) => (
        <button key={format} type="button" class="quiet" onClick={() => action.run(format)}>
          {INTERLINEAR_FILES[format].name}
        </button>
      ))}
      <Problem message={action.error} />
    </fieldset>
  );
}
