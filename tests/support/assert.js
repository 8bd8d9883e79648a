import assert from "node:assert/strict";
import { HebbError } from "hebb";

/** A check for assert.throws and assert.rejects. */
export function hebbError(code, message = /./) {
  return (error) => {
    assert.ok(error instanceof HebbError, error);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  };
}

/** Asserts that `call` fails so, and that it leaves the model as it was. */
export function refuses(model, call, code, message) {
  const before = model.save();
  assert.throws(call, hebbError(code, message));
  assert.deepEqual(model.save(), before);
}

export function near(actual, expected, tolerance) {
  assert.equal(actual.length, expected.length);
  actual.forEach((value, i) => assert.ok(Math.abs(value - expected[i]) <= tolerance, `${actual} is not ${expected}`));
}
