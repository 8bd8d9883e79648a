"""Does the work of a hebb command with pandas and scikit-learn, and prints the milliseconds without start and imports.

The last column holds the classes. The classifier is boosting, or a forest where many classes make that the faster.
"""

import os
import pickle
import sys
import time
from pathlib import Path

import numpy
import pandas
from sklearn.decomposition import PCA, IncrementalPCA
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.model_selection import cross_val_score

MOST_BOOSTED_CLASSES = 10


def classifier(labels):
    return HistGradientBoostingClassifier() if labels.nunique() <= MOST_BOOSTED_CLASSES else RandomForestClassifier()


command, source, model_file, components, solver = sys.argv[1:]
file = Path(model_file)
start = time.perf_counter()
table = pandas.read_csv(source)
rows = table.iloc[:, :-1].to_numpy("float32")
labels = table.iloc[:, -1]

match command:
    case "train pca":
        file.write_bytes(pickle.dumps(PCA(int(components), svd_solver=solver).fit(rows)))
    case "train lvq":
        file.write_bytes(pickle.dumps(classifier(labels).fit(rows, labels)))
    case "step":
        file.write_bytes(pickle.dumps(IncrementalPCA(int(components), batch_size=max(2000, rows.shape[1])).fit(rows)))
    case "eval":
        cross_val_score(classifier(labels), rows, labels)
    case "predict":
        Path(os.devnull).write_text("\n".join(pickle.loads(file.read_bytes()).predict(rows)))
    case "project":
        numpy.savetxt(os.devnull, pickle.loads(file.read_bytes()).transform(rows), "%.7g", ",")

print(1000 * (time.perf_counter() - start))
