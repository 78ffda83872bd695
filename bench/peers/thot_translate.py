"""Trains SIL's phrase-based Thot and translates with it: thot_translate.py SOURCE TARGET TEST...

Each TEST is translated into TEST.thot. Prints the seconds that training took, and then those of each test, as JSON.
Thot's weights are tuned on a sixth of its usual verses for 30 rounds, since its full tuning takes a quarter of an hour
or more. THOT_FULL=1 asks for that.
"""
import json
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import machine
from machine.corpora import TextFileTextCorpus
from machine.tokenization import LatinWordDetokenizer, LatinWordTokenizer
from machine.translation.thot import ThotSmtModel, ThotSmtModelTrainer

SETTINGS = dict(source_tokenizer=LatinWordTokenizer(), target_tokenizer=LatinWordTokenizer(), lowercase_source=True, lowercase_target=True)


class QuickTrainer(ThotSmtModelTrainer):
    def _tune_translation_model(self, tables, language_model, sources, targets, progress):
        self._model_weight_tuner.max_function_evaluations = 30
        super()._tune_translation_model(tables, language_model, sources[::6], targets[::6], progress)


source, target, *tests = sys.argv[1:]
with tempfile.TemporaryDirectory() as folder:
    shutil.copytree(Path(machine.__file__).parent / "jobs" / "thot" / "thot-new-model", folder, dirs_exist_ok=True)
    config = Path(folder, "smt.cfg")
    start = time.perf_counter()
    corpus = TextFileTextCorpus(source).align_rows(TextFileTextCorpus(target))
    with (ThotSmtModelTrainer if os.environ.get("THOT_FULL") else QuickTrainer)("hmm", corpus, config, **SETTINGS) as trainer:
        trainer.train()
        trainer.save()
    seconds = [time.perf_counter() - start]
    with ThotSmtModel("hmm", config, target_detokenizer=LatinWordDetokenizer(), **SETTINGS) as model:
        for test in tests:
            start = time.perf_counter()
            results = model.translate_batch(Path(test).read_text(encoding="utf-8").splitlines())
            seconds.append(time.perf_counter() - start)
            Path(f"{test}.thot").write_text("".join(f"{result.translation}\n" for result in results), encoding="utf-8")
print(json.dumps(seconds))
