"""Prints the least milliseconds that MiniRocket with a ridge classifier takes to train or to predict."""

import sys
import time

import numpy
import pandas
from sklearn.linear_model import RidgeClassifierCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sktime.transformations.panel.rocket import MiniRocket, MiniRocketMultivariate


def read(path):
    """Returns recordings × channels × samples, and a label for each recording."""
    table = pandas.read_csv(path)
    labels = table.pop("label").to_numpy(dtype=str)
    if "recording" not in table:
        return table.to_numpy(dtype="f4")[:, None], labels
    count = table.pop("recording").nunique()
    recordings = table.to_numpy(dtype="f4").reshape(count, -1, table.shape[1]).transpose(0, 2, 1)
    return numpy.ascontiguousarray(recordings), labels[:: len(labels) // count]


call, train_path, test_path = sys.argv[1:]
train, labels = read(train_path)
test, _ = read(test_path)
rocket = MiniRocket() if train.shape[1] == 1 else MiniRocketMultivariate()
model = make_pipeline(rocket, StandardScaler(with_mean=False), RidgeClassifierCV(alphas=numpy.logspace(-3, 3, 10)))
model.fit(train, labels).predict(test)  # This compiles numba's functions.

times = []
for _ in range(3):
    start = time.perf_counter()
    model.fit(train, labels) if call == "train" else model.predict(test)
    times.append(time.perf_counter() - start)
print(1000 * min(times))
