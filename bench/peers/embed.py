"""embed.py gensim|fasttext TEXT OUT: trains with the settings of the suite `embedding`."""
import sys

peer, text, out = sys.argv[1:]
if peer == "gensim":
    from gensim.models import Word2Vec

    Word2Vec(corpus_file=text, sg=1, vector_size=300, min_count=1, workers=2).wv.save_word2vec_format(out)
else:
    import fasttext

    fasttext.train_unsupervised(text, dim=300, minCount=1, t=0.001, thread=2, bucket=200000, verbose=0).save_model(out)
