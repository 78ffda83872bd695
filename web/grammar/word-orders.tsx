import type { JSX } from "preact";
import { describeOrder } from "../../src/grammar/sketch.js";
import type { SketchedOrder } from "../../src/tasks/dictionary/grammar.js";
import { Pending } from "../parts/feedback.js";
import { VersePair } from "../parts/text.js";
import { useQuery } from "../shell/project.js";

export function WordOrders(): JSX.Element {
  const loaded = useQuery<SketchedOrder[]>("grammar/orders");
  if (!loaded.data) return <Pending loaded={loaded} />;
  return (
    <>
      <p class="note">
        {loaded.data.length
          ? "A translated text may keep the word order of its source."
          : "Word orders are learned through an English translation, or one in CoNLL-U, of a few hundred sentences or more."}
      </p>
      {loaded.data.map((order) => (
        <section key={order.order} class="card stack">
          <h2>{describeOrder(order)}</h2>
          <ol hidden={!order.examples.length}>
            {order.examples.map((example) => (
              <VersePair key={example.line} example={example} />
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
