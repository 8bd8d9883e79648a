"""Times the job on standard input in scikit-learn, and prints the least milliseconds of any of its variants."""

import json
import pkgutil
import sys
import time

import numpy
from sklearn.pipeline import make_pipeline

METHODS = {"project": "transform", "score": "kneighbors"}


def read(part):
    return numpy.fromfile(part["path"], "<f4").reshape(part["rows"], part["cols"])


def build(variant):
    """A variant maps the name of each of its steps to that step's parameters."""
    steps = [pkgutil.resolve_name("sklearn." + name)(**parameters) for name, parameters in variant.items()]
    return steps[0] if len(steps) == 1 else make_pipeline(*steps)


def work(job, model):
    rows = read(job["train"])
    labels = job["train"]["labels"] and numpy.array(job["train"]["labels"])
    if job["call"] == "train":
        return lambda: model.fit(rows, labels)
    model.fit(rows, labels)
    test = read(job["test"] or job["train"])
    answer = getattr(model, METHODS.get(job["call"], job["call"]))
    return lambda: answer(test)


def best(run, budget):
    end = time.perf_counter() + budget / 1000
    times = []
    while time.perf_counter() < end:
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


job = json.load(sys.stdin)
print(min(best(work(job, build(variant)), job["budget"]) for variant in job["variants"]))
