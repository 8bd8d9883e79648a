/** Takes the files that a visitor drops or chooses. */

/** Copies a file's bytes at once, since a browser refuses to read a file that has changed after it was chosen. */
export async function snapshot(file: File): Promise<Blob> {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch (cause) {
    throw new Error("it is a folder, or a file that cannot be opened. Choose a single file, such as a CSV file.", {
      cause,
    });
  }
}

/** Calls `listener` with each file that is chosen in `chooser` or dropped on `area`. */
export function onFile(chooser: HTMLInputElement, area: HTMLElement, listener: (file: File) => void): void {
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) listener(file);
    chooser.value = ""; // so that the same file can be chosen again once it is corrected
  });
  area.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  area.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const file = event.dataTransfer?.files[0];
    if (file) listener(file);
  });
}

export const stemOf = (name: string): string => name.replace(/\.[^.]*$/, "");
