import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Page } from "../../src/server/paging.js";
import type { Parameters } from "../shell/api.js";
import { useQuery } from "../shell/project.js";
import { Problem } from "./feedback.js";
import { formatCount } from "./format.js";

interface Props<Item> {
  /** What has been loaded so far. The rest comes from `path`. */
  page: Page<Item>;
  path: string;
  parameters: Parameters;
  children(item: Item): JSX.Element;
}

function LaterPage<Item>({ offset, ...props }: Omit<Props<Item>, "page"> & { offset: number }): JSX.Element {
  const { data, error } = useQuery<Page<Item>>(props.path, { ...props.parameters, offset });
  return data ? <Paged {...props} page={data} /> : <Problem message={error} />;
}

/** The items of a list, with a button that loads the next page. */
export function Paged<Item>({ page, ...props }: Props<Item>): JSX.Element {
  const listed = JSON.stringify(props.parameters);
  const [extended, setExtended] = useState<string>();
  const { next, total, items } = page;
  return (
    <>
      {items.map(props.children)}
      {next !== undefined &&
        (extended === listed ? (
          <LaterPage {...props} offset={next} />
        ) : (
          <li class="more">
            <button type="button" onClick={() => setExtended(listed)}>
              Show more{total !== undefined && ` (${formatCount(total - next)} left)`}
            </button>
          </li>
        ))}
    </>
  );
}
