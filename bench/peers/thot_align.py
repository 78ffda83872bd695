"""Aligns two files both ways with one of SIL's aligners: thot_align.py fast_align|hmm|eflomal SOURCE TARGET LINKS"""
import sys

from thot import alignment


def fit(model, sources, targets, iterations=None):
    for source, target in zip(sources, targets):
        model.add_sentence_pair(source, target)
    model.start_training()
    for _ in range(iterations or model.scheduled_iterations):
        model.train()
    model.end_training()
    return model


def trained(name, sources, targets):
    if name == "fast_align":
        return fit(alignment.FastAlignModel(), sources, targets, 5)
    if name == "eflomal":
        return fit(alignment.EflomalAlignmentModel(), sources, targets)
    return fit(alignment.HmmAlignmentModel(fit(alignment.Ibm1AlignmentModel(), sources, targets, 5)), [], [], 5)


name, *inputs, out = sys.argv[1:]
sources, targets = ([line.lower().split() for line in open(path, encoding="utf-8")] for path in inputs)
aligner = alignment.SymmetrizedAligner(trained(name, sources, targets), trained(name, targets, sources))
aligner.heuristic = alignment.SymmetrizationHeuristic.GROW_DIAG_FINAL_AND
with open(out, "w") as file:
    for _, matrix in aligner.get_best_alignments(sources, targets):
        print(*(f"{i}-{j}" for i, j in zip(*matrix.to_numpy().nonzero())), file=file)
