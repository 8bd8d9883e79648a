"""Checks the ONNX files that are its arguments, and prints their metadata."""

import json
import sys

import onnx

metadata = []
for path in sys.argv[1:]:
    model = onnx.load(path)
    onnx.checker.check_model(model, full_check=True)
    assert all(node.domain == "" for node in model.graph.node), "an operator is not a standard one"
    metadata.append({entry.key: entry.value for entry in model.metadata_props})
print(json.dumps(metadata))
