"""Times the job on standard input in scikit-learn, and prints the least milliseconds."""

import json
import pkgutil
import sys
import time

import numpy
from sklearn.preprocessing import scale


def read(part):
    return numpy.fromfile(part["path"], "<f4").reshape(part["rows"], part["cols"])


def work(job):
    model = pkgutil.resolve_name("sklearn." + job["estimator"])(**job["parameters"])
    rows, labels = read(job["train"]), job["train"]["labels"]
    if job["standardize"]:
        rows = scale(rows.astype(float))
    if job["call"] == "train":
        return lambda: model.fit(rows, labels)
    model.fit(rows, labels)
    test = read(job["test"])
    answer = getattr(model, {"project": "transform", "score": "kneighbors"}.get(job["call"], job["call"]))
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
print(best(work(job), job["budget"]))
