"""Fits a default forest or boosting to four fifths of a gzipped table, whose rows are ready as float32.

Prints the least milliseconds of the fit, and its score on the other fifth: the accuracy, or R² for a target.
"""

import json
import sys
import time

import numpy
import pandas
from sklearn import ensemble

path, label, family = sys.argv[1:]
table = pandas.read_csv(path)
targets = table.pop(label).to_numpy()
regresses = label == "target"
if not regresses:
    targets = numpy.unique(targets, return_inverse=True)[1]
rows = pandas.get_dummies(table.dropna(axis="columns", how="all")).to_numpy(dtype="f4")
held = numpy.arange(len(rows)) % 5 == 0
training = numpy.ascontiguousarray(rows[~held]), targets[~held]
model = getattr(ensemble, family + ("Regressor" if regresses else "Classifier"))(random_state=0)

times = []
while len(times) < 3 and sum(times) < 2:
    start = time.perf_counter()
    model.fit(*training)
    times.append(time.perf_counter() - start)
print(json.dumps({"milliseconds": 1000 * min(times), "score": model.score(rows[held], targets[held])}))
