"""Does the work of a hebb command with pandas and scikit-learn. The last column holds the classes.

Linear discriminant analysis stands in for lvq, since it too learns a projection that parts the classes.
"""

import pickle
import sys
from pathlib import Path

import pandas
from sklearn.decomposition import PCA, IncrementalPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import cross_val_score

command, source, model_file, components = sys.argv[1:]
table = pandas.read_csv(source)
rows, labels, file = table.iloc[:, :-1], table.iloc[:, -1], Path(model_file)

match command:
    case "train pca":
        file.write_bytes(pickle.dumps(PCA(int(components)).fit(rows)))
    case "train lvq":
        file.write_bytes(pickle.dumps(LinearDiscriminantAnalysis().fit(rows, labels)))
    case "step":
        file.write_bytes(pickle.dumps(IncrementalPCA(int(components)).fit(rows)))
    case "eval":
        print(cross_val_score(LinearDiscriminantAnalysis(), rows, labels).mean())
    case "predict" | "project":
        model = pickle.loads(file.read_bytes())
        answer = model.predict(rows) if command == "predict" else model.transform(rows)
        pandas.DataFrame(answer).to_csv(sys.stdout, index=False)
