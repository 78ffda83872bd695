import { readText } from "../../src/corpus/read-text.js";
import { fileWith } from "../support/scratch.js";

/** A text's verses as `MAT 1:1 words`, with what was reported on the way. */
export async function opened(path) {
  const notices = [];
  const text = await readText(path, { onNotice: (notice) => notices.push(notice) });
  return { text, notices, verses: text.segments.map((segment) => `${segment.label} ${segment.text}`) };
}

export async function versesIn(name, content) {
  return (await opened(fileWith(name, content))).verses;
}

/** Paratext's Settings.xml with these elements. */
export function settings(fields) {
  const elements = Object.entries(fields).map(([name, value]) => `<${name}>${value}</${name}>`);
  return `<ScriptureText>${elements.join("")}</ScriptureText>`;
}

/** A vref file with text on these lines, which count from 1. */
export function vref(lines) {
  return Array.from({ length: 41_899 }, (_, index) => `${lines[index + 1] ?? ""}\n`).join("");
}
