import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BuildPage } from "../pages/build.js";
import { CheckPage } from "../pages/check.js";
import { DictionaryPage } from "../pages/dictionary.js";
import { ExchangePage } from "../pages/exchange.js";
import { GlossPage } from "../pages/gloss.js";
import { GrammarPage } from "../pages/grammar.js";
import { OverviewPage } from "../pages/overview.js";
import { ReaderPage } from "../pages/reader.js";
import { ReviewPage } from "../pages/review.js";
import { TranslatePage } from "../pages/translate.js";
import { Problem } from "../parts/feedback.js";
import { useHistory } from "./history.js";
import { useKeys } from "./keys.js";
import { ProjectContext } from "./project.js";
import { linkTo, type PageName, useRoute } from "./route.js";
import { useStatus } from "./status.js";
import { Toast } from "./toast.js";

const TITLES: Record<PageName, string> = {
  dictionary: "Dictionary",
  review: "Review",
  grammar: "Grammar",
  read: "Read",
  gloss: "Gloss",
  translate: "Translate",
  check: "Check",
  overview: "Overview",
  exchange: "Import & export",
  build: "Build",
};
const PAGE_NAMES = Object.keys(TITLES) as PageName[];

const PAGES: Record<Exclude<PageName, "build">, (props: { parts: string[] }) => JSX.Element> = {
  dictionary: DictionaryPage,
  review: ReviewPage,
  grammar: GrammarPage,
  read: ReaderPage,
  gloss: GlossPage,
  translate: TranslatePage,
  check: CheckPage,
  overview: OverviewPage,
  exchange: ExchangePage,
};

export function App(): JSX.Element {
  const { status, error, returns, refresh } = useStatus();
  const history = useHistory(refresh);
  const [asked, ...parts] = useRoute();
  const settings = status?.settings;
  const page = settings ? (PAGE_NAMES.find((name) => name === asked) ?? "dictionary") : "build";
  const Page = page === "build" ? undefined : PAGES[page];
  const { undo, redo, save } = history;
  useKeys({ u: undo, "Ctrl+z": undo, "Shift+u": redo, "Ctrl+Shift+z": redo, "Ctrl+y": redo });
  useEffect(() => {
    document.title = status ? `${TITLES[page]} · ${status.name} · Elaka` : "Elaka";
  }, [page, status]);
  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="icon.svg" alt="Elaka" width="26" height="26" />
          <bdi>{status?.name}</bdi>
        </span>
        {settings && (
          <>
            <nav aria-label="Pages">
              {PAGE_NAMES.map((name) => (
                <a key={name} href={linkTo(name)} aria-current={name === page && "page"}>
                  {TITLES[name]}
                  {name === "build" && status.build?.state === "running" && <span class="spinner" />}
                </a>
              ))}
            </nav>
            <span class="buttons">
              <button type="button" class="quiet" disabled={!undo} onClick={undo} title="Undo (U)">
                Undo
              </button>
              <button type="button" class="quiet" disabled={!redo} onClick={redo} title="Redo (Shift+U)">
                Redo
              </button>
            </span>
          </>
        )}
      </header>
      <Problem message={error ?? status?.warning} />
      <main key={page}>
        {status && !Page && <BuildPage status={status} refresh={refresh} />}
        {settings && Page && (
          <ProjectContext.Provider value={{ settings, revision: `${status.revision} ${returns}`, save }}>
            <Page parts={parts} />
          </ProjectContext.Provider>
        )}
      </main>
      <Toast notice={history.notice} />
    </>
  );
}
