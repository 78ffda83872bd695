"""map.py SOURCE TARGET WORDLIST < WORDS: an orthogonal map by gensim and numpy; prints each word's ten nearest."""
import sys

import numpy as np
from gensim.models import KeyedVectors

source, target = (KeyedVectors.load_word2vec_format(path) for path in sys.argv[1:3])
source.unit_normalize_all()
target.unit_normalize_all()
words, glosses = zip(*(line.split() for line in open(sys.argv[3], encoding="utf-8")))
u, _, vt = np.linalg.svd(source[list(words)].T @ target[list(glosses)])
queries = source[sys.stdin.read().split()] @ (u @ vt)
for block in np.array_split(queries, 6):
    for scores in block @ target.vectors.T:
        best = np.argpartition(-scores, 10)[:10]
        print(*(target.index_to_key[row] for row in best[np.argsort(-scores[best])]))
