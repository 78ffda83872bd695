/** A passage word by word: its morphs, their glosses, and the words of its translation with the links drawn. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { WeightedLink } from "../../src/align/alignment.js";
import type { ShownPassage, ShownWord } from "../../src/server/passages.js";
import { directionOf } from "../../src/text/direction.js";
import { Vernacular } from "../parts/text.js";
import { useProject } from "../shell/project.js";
import { type Block, blocksOf, spellings, wholeBlock } from "./blocks.js";

const VOUCHED: Record<NonNullable<ShownWord["vouched"]>, string> = {
  token: "Your analysis of this token",
  spelling: "Your analysis of this spelling",
  lexeme: "An accepted gloss",
  file: "As the text's file has it",
};

/** The height in pixels of the band in which a block's links are drawn. Many crossing links need more room. */
function bandOf({ links }: Block): number {
  return Math.min(64, Math.max(24, 4 * links.length));
}

/** The middle of each word of a row, or nothing if the row takes several lines. */
function middles(row: HTMLElement | null): number[] | undefined {
  const words = [...(row?.children ?? [])] as HTMLElement[];
  const isWrapped = words.some(({ offsetTop }) => offsetTop !== words[0].offsetTop);
  return isWrapped ? undefined : words.map(({ offsetLeft, offsetWidth }) => offsetLeft + offsetWidth / 2);
}

interface BlockProps {
  block: Block;
  translation: { language: string; direction: "ltr" | "rtl"; words: string[] };
  source(place: number): JSX.Element;
  /** The word that is being corrected. */
  chosen?: number;
}

/** A block that is wider than the page wraps. Its links are then not drawn, and show for the word that is pointed at. */
function LinkedBlock({ block, translation, source, chosen }: BlockProps): JSX.Element {
  const [upper, lower] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [places, setPlaces] = useState<{ block: Block; upper?: number[]; lower?: number[] }>();
  const [pointed, setPointed] = useState<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      setPlaces({ block, upper: middles(upper.current), lower: middles(lower.current) }),
    );
    if (upper.current) observer.observe(upper.current);
    return () => observer.disconnect();
  }, [block, upper, lower]);
  const isWrapped = places && !(places.upper && places.lower);
  const band = isWrapped ? 6 : bandOf(block);
  const isLit = (link: WeightedLink): boolean => link.source === (pointed ?? chosen);
  function curve(link: WeightedLink): string | undefined {
    if (places?.block !== block || !places.upper || !places.lower) return undefined;
    const [from, to] = [places.upper[link.source - block.source[0]], places.lower[link.target - block.target[0]]];
    return `M${from} 0C${from} ${band / 2} ${to} ${band / 2} ${to} ${band}`;
  }
  const classOf = (place: number): string => {
    const links = block.links.filter((link) => link.target === place);
    return links.some(isLit) ? "lit" : links.length ? "" : "unlinked";
  };
  return (
    <div class={isWrapped ? "block wrapped" : "block"}>
      <div
        class="words"
        ref={upper}
        onPointerLeave={() => setPointed(undefined)}
        onFocusOut={() => setPointed(undefined)}
      >
        {block.source.map((place) => (
          <span key={place} onPointerEnter={() => setPointed(place)} onFocusIn={() => setPointed(place)}>
            {source(place)}
          </span>
        ))}
      </div>
      <svg aria-hidden="true" height={band}>
        {block.links.map((link) => (
          <path key={`${link.source} ${link.target}`} d={curve(link)} class={isLit(link) ? "lit" : ""} />
        ))}
      </svg>
      <div class="words translation" ref={lower} dir={translation.direction} lang={translation.language}>
        {block.target.map((place) => (
          <span key={place} class={classOf(place)}>
            {translation.words[place]}
          </span>
        ))}
      </div>
    </div>
  );
}

interface Props {
  passage: ShownPassage;
  chosen?: number;
  onChoose(place: number): void;
}

export function Interlinear({ passage, chosen, onChoose }: Props): JSX.Element {
  const { text, words, translation } = passage;
  const { language } = useProject().settings.text;
  const direction = directionOf(text);
  const upper = spellings(
    text,
    words.map(({ start, end }) => [start, end]),
  );
  const source = (place: number): JSX.Element => {
    const { start, end, morphs, glosses, standing, vouched } = words[place];
    const isCut = morphs.toLowerCase() !== text.slice(start, end).toLowerCase().replace(/[\s-]/g, "_");
    return (
      <button
        key={place}
        type="button"
        class={`glossed ${vouched && standing === "known" ? "accepted" : standing === "known" ? "sure" : "unsure"}`}
        data-vouched={vouched}
        title={vouched && VOUCHED[vouched]}
        tabIndex={place === (chosen ?? 0) ? 0 : -1}
        aria-expanded={place === chosen}
        onClick={() => onChoose(place)}
      >
        <span class="vernacular written" lang={language}>
          {upper[place]}
        </span>
        <span class="cut">{isCut && <Vernacular>{morphs}</Vernacular>}</span>
        <small dir="auto">{glosses}</small>
      </button>
    );
  };
  const linked = useMemo(() => {
    if (!translation?.words.length) return undefined;
    const lower = spellings(translation.text, translation.words);
    const own = directionOf(translation.text);
    const sizes = [words.length, lower.length, translation.links] as const;
    const blocks = own === direction ? blocksOf(...sizes) : [wholeBlock(...sizes)];
    return { blocks, translation: { language: translation.language, direction: own, words: lower } };
  }, [translation, words, direction]);
  return (
    <>
      <div class="interlinear" dir={direction}>
        {linked?.blocks.map((block) => (
          <LinkedBlock
            key={block.source[0] ?? `to ${block.target[0]}`}
            {...{ block, source, chosen }}
            translation={linked.translation}
          />
        )) ?? upper.map((_, place) => source(place))}
        {!words.length && <Vernacular>{text}</Vernacular>}
      </div>
      {translation && linked && linked.blocks.length > 1 && (
        <p class="translation" dir={linked.translation.direction} lang={translation.language}>
          {translation.text}
        </p>
      )}
    </>
  );
}
