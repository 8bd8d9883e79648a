"""Takes the mixed table from its file to a saved logistic regression, and prints the milliseconds without imports.

It is told each column's type, skips the id, and builds the sparse one-hot matrix straight from the category codes.
That is faster than get_dummies or OneHotEncoder, and L-BFGS on it is faster than on dense rows or Newton's method.
"""

import pickle
import sys
import time
from pathlib import Path

import numpy
import pandas
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

source, model_file = sys.argv[1:]
start = time.perf_counter()

names = pandas.read_csv(source, nrows=0).columns.drop("id")
types = {name: "float32" if name.startswith("x") else "category" for name in names}
table = pandas.read_csv(source, usecols=names, dtype=types)
labels = table.pop("class").cat.codes
numbers = table.select_dtypes("number")

count, width = table.shape
values = numpy.ones((count, width), "float32")
features = numbers.shape[1]
values[:, :features] = ((numbers - numbers.mean()) / numbers.std()).fillna(0)
indices = numpy.tile(numpy.arange(width, dtype="int32"), (count, 1))
for j, (_, column) in enumerate(table.select_dtypes("category").items(), features):
    indices[:, j] = features + column.cat.codes.astype("int32")
    features += len(column.cat.categories)
starts = numpy.arange(0, count * width + 1, width, dtype="int32")
rows = csr_array((values.ravel(), indices.ravel(), starts), (count, features))

Path(model_file).write_bytes(pickle.dumps(LogisticRegression().fit(rows, labels)))
print(1000 * (time.perf_counter() - start))
