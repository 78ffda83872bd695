/** Which USFM markers hold verse text. USX, USJ and USFX use the same names as styles. */

export type MarkerKind =
  /** A paragraph or table cell of verse text. */
  | "body"
  /** A paragraph that is no part of a verse: a heading, an introduction or a remark. */
  | "heading"
  /** A stretch within a paragraph that is no part of the verse: a note, a figure or a printed number. */
  | "aside"
  /** A stretch whose text stays, such as a name or words of Jesus. */
  | "inline";

const KINDS: [MarkerKind, string][] = [
  [
    "body",
    "p m po pr cls pmo pm pmc pmr pi mi nb pc ph b q qr qc qm lh li lf lim lit ps psi phi tr th thr thc tc tcr tcc vt",
  ],
  [
    "heading",
    `id ide usfm sts rem restore h toc toca mt mte ms mr s sr r d sp sd qa qd cl cp cd periph
    imt imte is ip ipi ipc im imi ipq imq ipr iq ib ili iot io iex ie`,
  ],
  ["aside", "f fe ef efe x ex fig va vp ca rq fm cat pro ndx esb"],
  [
    "inline",
    `c v add addpn bk dc k nd ord pn png qac qs qt sig sls tl wj em bd it bdit no sc sup pb w wa wg wh wl wr rb jmp ref
    lik liv litl ior iqt ts fr ft fk fq fqa fl fw fp fv fdc xo xop xt xta xk xq xot xnt xdc zaln-s zaln-e`,
  ],
];

const KIND_OF = new Map(KINDS.flatMap(([kind, markers]) => markers.split(/\s+/).map((marker) => [marker, kind])));

/** Toolbox's fields for back translations, notes and record keys, which older projects keep between the verses. */
const TOOLBOX_FIELD = /^(?:bt\w*|nt|ntck|rcrd|dt)$/;

/** The kind of a marker such as `q2`, `s` or `tc1-2`. Nothing for a project's own marker. */
export function standardKind(marker: string): MarkerKind | undefined {
  const kind = KIND_OF.get(marker) ?? KIND_OF.get(/^[a-z]+(?=\d[\d-]*$)/.exec(marker)?.[0] ?? "");
  return kind ?? (TOOLBOX_FIELD.test(marker) ? "heading" : undefined);
}
