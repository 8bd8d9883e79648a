/** A place in the unit square: both coordinates run from 0 to 1, from the top left. */
export type Point = readonly [number, number];
export type Stroke = Point[];

/** The outline of an SVG path. The closing move of no length makes a single point show as a dot. */
export const pathOf = (lines: readonly Stroke[]): string => lines.map((line) => `M${line.join(" ")}h0`).join("");

/** A small picture of lines in the unit square, with one colour for each group of lines. */
export function picture(groups: readonly (readonly Stroke[])[]): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 1 1");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.classList.add("lines");
  groups.forEach((lines, i) => {
    const path = document.createElementNS(namespace, "path");
    path.setAttribute("d", pathOf(lines));
    path.style.stroke = `var(--series-${i})`;
    svg.append(path);
  });
  return svg;
}
