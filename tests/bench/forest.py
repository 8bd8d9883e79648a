"""Prints the least milliseconds that a default random forest takes to fit four fifths of a gzipped table."""

import sys
import time

import numpy
import pandas
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

path, label = sys.argv[1:]
table = pandas.read_csv(path)
table = table[numpy.arange(len(table)) % 5 != 0]
targets = table.pop(label).to_numpy()
rows = pandas.get_dummies(table).to_numpy(dtype="f4")
forest = RandomForestRegressor() if label == "target" else RandomForestClassifier()

times = []
while len(times) < 3 and sum(times) < 2:
    start = time.perf_counter()
    forest.fit(rows, targets)
    times.append(time.perf_counter() - start)
print(1000 * min(times))
