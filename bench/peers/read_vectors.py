"""read_vectors.py TEXT_VEC BINARY_VEC WORD: the word's vector as gensim reads it from each, and as fastText reads the first."""
import sys
import tempfile
from pathlib import Path

import fasttext
from gensim.models import KeyedVectors

text, binary, word = sys.argv[1:]
vector = KeyedVectors.load_word2vec_format(text)[word]
print(*vector)
print(*KeyedVectors.load_word2vec_format(binary, binary=True)[word])
with tempfile.TemporaryDirectory() as folder:
    examples = Path(folder) / "examples"
    examples.write_text("__label__a a\n")
    print(*fasttext.train_supervised(str(examples), pretrainedVectors=text, dim=len(vector), epoch=0, verbose=0)[word])
