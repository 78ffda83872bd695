"""Aligns the first lines of two files with SimAlign and multilingual BERT: sim_align.py SOURCE TARGET LINES LINKS

Writes LINKS.inter and LINKS.itermax, one for each way of matching. The model is downloaded at its first use.
"""
import sys
from itertools import islice

from simalign import SentenceAligner

*inputs, count, out = sys.argv[1:]
aligner = SentenceAligner(model="google-bert/bert-base-multilingual-cased", token_type="bpe", matching_methods="ai")
sides = (islice(open(path, encoding="utf-8"), int(count)) for path in inputs)
aligned = [aligner.get_word_aligns(source.split(), target.split()) for source, target in zip(*sides)]
for method in aligner.matching_methods:
    with open(f"{out}.{method}", "w") as file:
        for links in aligned:
            print(*(f"{i}-{j}" for i, j in links[method]), file=file)
