"""Does what `hebb train pca` does: reads a CSV file, fits its features and saves the model."""

import pickle
import sys

import pandas
from sklearn.decomposition import PCA

source, components, target = sys.argv[1:]
model = PCA(int(components)).fit(pandas.read_csv(source).iloc[:, :-1])
with open(target, "wb") as file:
    pickle.dump(model, file)
