import { expect, test } from "vitest";
import { creditsOf } from "../../src/exchange/articles.js";

test("a project that stored the catalogue's flag does not pass it on as a licence", () => {
  const text = { name: "kua", credit: "Ombibeli.", licence: "© Ovatoloki (may be redistributed)" };
  expect(creditsOf({ text: { files: [text] }, references: [] })).toEqual(["kua: Ombibeli. Licence: © Ovatoloki"]);
});
