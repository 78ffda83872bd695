"""Aligns two files with one of SIL's aligners, in both directions: thot_align.py fast_align|hmm SOURCE TARGET LINKS"""
import sys

from thot import alignment


def fit(model, sources, targets, iterations):
    for source, target in zip(sources, targets):
        model.add_sentence_pair(source, target)
    model.start_training()
    for _ in range(iterations):
        model.train()
    model.end_training()
    return model


def trained(name, sources, targets):
    if name == "fast_align":
        return fit(alignment.FastAlignModel(), sources, targets, 5)
    return fit(alignment.HmmAlignmentModel(fit(alignment.Ibm1AlignmentModel(), sources, targets, 5)), [], [], 5)


name, *inputs, out = sys.argv[1:]
sources, targets = ([line.lower().split() for line in open(path, encoding="utf-8")] for path in inputs)
aligner = alignment.SymmetrizedAligner(trained(name, sources, targets), trained(name, targets, sources))
aligner.heuristic = alignment.SymmetrizationHeuristic.GROW_DIAG_FINAL_AND
with open(out, "w") as file:
    for _, matrix in aligner.get_best_alignments(sources, targets):
        print(*(f"{i}-{j}" for i, j in zip(*matrix.to_numpy().nonzero())), file=file)
