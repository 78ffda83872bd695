/** The same two verses in every format, each with a heading and a note where the format has them. */
export const VERSES = ["MRK 1:1 ehovelo, é & ko", "MRK 1:2-3 elaka liwa"];

const usj = (type, fields, ...content) => ({ type, ...fields, content });

export const SAMPLES = {
  "a.usfm":
    "\\id MRK\n\\c 1\n\\s Head\n\\p\n\\v 1 ehovelo,\\f + \\ft note\\f* é\n\\q1 & ko\n\\v 2-3 elaka \\nd liwa\\nd*\n",
  "a.usx": `<usx version="3.0"><book code="MRK" style="id">x</book><chapter number="1"/><para style="p"><verse number="1"/>
    ehovelo,<note style="f">note</note> é</para><para style="s1">Head</para><para style="q1">&amp; ko<verse eid="MRK 1:1"/>
    <verse number="2-3"/>elaka <char style="nd">liwa</char></para></usx>`,
  "a.json": JSON.stringify(
    usj(
      "USJ",
      {},
      usj("book", { code: "MRK" }),
      usj("chapter", { number: "1" }),
      usj("para", { marker: "p" }, usj("verse", { number: "1" }), "ehovelo,", usj("note", {}, "note"), " é"),
      usj("para", { marker: "s1" }, "Head"),
      usj("para", { marker: "q1" }, "& ko", usj("verse", { number: "2-3" }), "elaka liwa"),
    ),
  ),
  "containers.xml": `<?xml version="1.0"?><!-- <usx> --><osis><osisText xml:lang="kj"><header><work><title>Ombibeli</title>
    <rights>CC0</rights></work></header><title>Head</title><verse osisID="Mark.1.1">ehovelo,<note>note</note> é<lb/>&amp; ko</verse>
    between<verse osisID="Bible:Mark.1.2 Mark.1.3"><w lemma="x">elaka</w> liwa</verse></osisText></osis>`,
  "milestones.osis": `<osis><p><verse sID="a" osisID="Mark.1.1"/>ehovelo, é</p><title>Head</title><l>&amp; ko<verse eID="a"/></l>
    between<verse sID="b" osisID="Mark.1.2 Mark.1.3"/>elaka liwa<verse eID="b"/></osis>`,
  "a.usfx.xml": `<usfx><book id="MRK"><h>Markus</h><c id="1"/><p><v id="1"/>ehovelo,<f>note</f> é</p><s>Head</s>
    <p sfm="r">Ref</p><q>&amp; ko<ve/><v id="2-3"/>elaka <w s="G1">liwa</w><ve/></q></book></usfx>`,
  "zefania.xml": `<XMLBIBLE><BIBLEBOOK bnumber="41"><CHAPTER cnumber="1"><CAPTION>Head</CAPTION><VERS vnumber="1">ehovelo,<DIV>
    <NOTE>note</NOTE></DIV> é<BR/>&amp; ko</VERS><VERS vnumber="2-3">elaka <STYLE>liwa</STYLE></VERS></CHAPTER></BIBLEBOOK></XMLBIBLE>`,
  "ces.xml": `<cesDoc><text><seg id="b.MAR.1.1"> ehovelo, é &amp; ko </seg><seg id="b.MAR.1.2-3">elaka liwa</seg></text></cesDoc>`,
  "spaces.txt": "# Markus\n\nMRK 1:1 ehovelo, é & ko\nMRK 1:2-3 elaka liwa\n",
  "brackets.txt": "[Mark\u00a01:1] ehovelo,\n  é & ko\n(Mk 1v2-3) - elaka liwa\n",
  "own-lines.txt": "Gospel of Mark 1:1.\nehovelo, é & ko\n\n$$$Markus 1 : 2-3\nelaka liwa\n",
  "no-colons.txt": "MRK 1 1 ehovelo, é & ko\nMRK 1 2-3 elaka liwa\n",
  "mrk.txt": "1:1 ehovelo, é & ko\n1:2-3 elaka liwa\n",
  "Mark.txt": "1:1 ehovelo, é & ko\n1:2-3 elaka liwa\n",
  "MRK.csv": 'Chapter, Verse, Text\n1, 1, "ehovelo, é & ko"\n1, 2-3, "elaka liwa"\n',
  "chapters.tsv": "Mark 1\t1\tehovelo, é & ko\nMark 1\t2-3\telaka liwa\n",
  "unbound.txt": "#name\tOmbibeli\n41N\t1\t1\tehovelo, é & ko\n41N\t1\t2-3\telaka liwa\n",
  "toolbox.db": "\\id MRK\n\\v 1\n\\vt ehovelo, é & ko\n\\btvt the start\n\\v 2-3\n\\nt ask\n\\vt elaka liwa\n",
  "tabs.txt": "MRK 1:1\tehovelo, é & ko\nMRK 1:2-3\telaka liwa\n",
  "commas.csv": 'Text,Reference\n"ehovelo,\né & ko",Mk 1:1\n,\nelaka liwa,Mark 1:2-3\n',
  "semicolons.csv": "sep=;\r\n\r\nRef;Text\r\nmrk 1:1;ehovelo, é & ko\r\nMRK 1.2-3;elaka liwa\r\n",
  "columns.csv": 'id,b,c,v,t\n1,41,1.0,1,"ehovelo, é & ko"\n2,41,1.0,2-3,elaka liwa\n',
  "merged.csv": 'Book,Chapter,Verse,Text\nMark,1,1.,"ehovelo, é & ko"\n,,2 - 3,elaka liwa\n',
  "broken-cell.txt": 'MRK 1:1\t"ehovelo,\né & ko"\nMRK 1:2-3\t"elaka\tliwa"\n',
  "reordered.tsv": "Verse\tText\tChapter\tBook\n1\tehovelo, é & ko\t1\tMark\n2-3\telaka liwa\t1\tMark\n",
};
