// DruidJS's PCA, in Node or in a page. A page cannot resolve the package's name, hence the path.
import { best } from "./measure.js";
import { Matrix, PCA } from "./node_modules/@saehrimnir/druidjs/dist/druid.js";
import { forms } from "./work.js";

export function druid(rows, components) {
  const matrix = Matrix.from(rows);
  return best(() => new PCA(matrix, { d: components }).principal_components());
}

/** For inChromium, whose sets are flat. */
export const timeJob = (_, { train, options }) => ({ warm: druid(forms.nested(train), options.components) });
