import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WeightedLink } from "../../src/align/alignment.js";
import { KNOWN_CONFIDENCE } from "../../src/lexicon/model.js";
import type { Translation, Verse } from "../../src/lexicon/verse.js";
import type { ShownWord } from "../../src/server/reading.js";
import { Vernacular } from "../parts/text.js";
import { linkTo } from "../shell/route.js";
import { type Block, blocksOf, spellings } from "./blocks.js";

/** The height in pixels of the band in which a block's links are drawn. Many crossing links need more room. */
function bandOf({ links }: Block): number {
  return Math.min(64, Math.max(24, 4 * links.length));
}

interface BlockProps {
  block: Block;
  language: string;
  source(place: number): JSX.Element;
  target(place: number): string;
}

function middles(row: HTMLElement | null): number[] {
  const words = [...(row?.children ?? [])] as HTMLElement[];
  return words.map(({ offsetLeft, offsetWidth }) => offsetLeft + offsetWidth / 2);
}

function LinkedBlock({ block, language, source, target }: BlockProps): JSX.Element {
  const [upper, lower] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [places, setPlaces] = useState<{ block: Block; upper: number[]; lower: number[] }>();
  const [pointed, setPointed] = useState<number>();
  useLayoutEffect(
    () => setPlaces({ block, upper: middles(upper.current), lower: middles(lower.current) }),
    [block, upper, lower],
  );
  const band = bandOf(block);
  const isLit = (link: WeightedLink): boolean => link.source === pointed;
  function curve(link: WeightedLink): string | undefined {
    if (places?.block !== block) return undefined;
    const [from, to] = [places.upper[link.source - block.source[0]], places.lower[link.target - block.target[0]]];
    return `M${from} 0C${from} ${band / 2} ${to} ${band / 2} ${to} ${band}`;
  }
  const classOf = (place: number): string => {
    const links = block.links.filter((link) => link.target === place);
    return links.some(isLit) ? "lit" : links.length ? "" : "unlinked";
  };
  return (
    <div class="block">
      <div class="block-content">
        <div class="words" ref={upper}>
          {block.source.map((place) => (
            <span key={place} onPointerEnter={() => setPointed(place)} onPointerLeave={() => setPointed(undefined)}>
              {source(place)}
            </span>
          ))}
        </div>
        <svg aria-hidden="true" height={band}>
          {block.links.map((link) => (
            <path key={`${link.source} ${link.target}`} d={curve(link)} class={isLit(link) ? "lit" : ""} />
          ))}
        </svg>
        <div class="words translation" ref={lower} dir="auto" lang={language}>
          {block.target.map((place) => (
            <span key={place} class={classOf(place)}>
              {target(place)}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}

/** A word over its gloss, which opens its entry. */
export function GlossedWord(props: ShownWord & { shown: string; isKnown: boolean }): JSX.Element {
  const { address, shown, gloss, label, isKnown } = props;
  const certainty = gloss?.status === "accepted" ? "accepted" : isKnown ? "sure" : "unsure";
  return (
    <a class={`glossed ${certainty}`} href={linkTo("dictionary", address)}>
      <Vernacular>{shown}</Vernacular>
      <small>
        <bdi>{label}</bdi>
      </small>
    </a>
  );
}

interface Props {
  verse: Verse & { words: ShownWord[] };
  translation?: Translation;
}

/** A verse with its glosses, over its translation, with the links drawn. */
export function Interlinear({ verse, translation }: Props): JSX.Element {
  const upper = spellings(verse.text, verse.tokens);
  const source = (place: number): JSX.Element => {
    const { word } = verse.tokens[place];
    const gloss = verse.words[place].gloss;
    const isKnown = gloss ? gloss.confidence >= KNOWN_CONFIDENCE : !/\p{L}/u.test(word);
    const { label } = verse.words[place];
    const doubted = isKnown || label === "…" ? label : `${label}?`;
    return <GlossedWord key={place} {...verse.words[place]} label={doubted} shown={upper[place]} isKnown={isKnown} />;
  };
  if (!translation) return <div class="interlinear">{upper.map((_, place) => source(place))}</div>;
  const lower = spellings(translation.text, translation.tokens);
  return (
    <div class="interlinear">
      {blocksOf(upper.length, translation.links).map((block) => (
        <LinkedBlock
          key={block.source[0]}
          block={block}
          language={translation.language}
          source={source}
          target={(place) => lower[place]}
        />
      ))}
    </div>
  );
}
