import type { WorkerHebb } from "hebb/worker";

/** Hebb joins a spelling to one that is this many times as common. */
const USUAL_RATIO = 5;
/** In any script, this many characters fit the 1024 bytes of a label. */
const MAX_LENGTH = 200;

/** A name without the characters that only hide in it. Joiners stay, since emoji and some scripts need them. */
function visibleName(typed: string): string {
  const name = typed
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (/^[\s\u2800\p{Default_Ignorable_Code_Point}]*$/u.test(name)) {
    throw new Error("type a name with at least one visible character.");
  }
  if (name.length > MAX_LENGTH) throw new Error(`a name can have at most ${MAX_LENGTH} characters.`);
  return name;
}

/**
 * The known name that `typed` is a spelling of, or else the new name. Hebb's table reader is the judge: it gets a
 * table in which the known names are common and the typed one is a stray.
 */
export async function resolveName(hebb: WorkerHebb, typed: string, known: readonly string[]): Promise<string> {
  const name = visibleName(typed);
  if (known.includes(name)) return name;
  // The last label makes a column of words, whatever the names are.
  const usual = [...known, "some word"].flatMap((label) => Array<object>(USUAL_RATIO).fill({ typed: 0, label }));
  const table = await hebb.readTable(JSON.stringify([{ typed: 1, label: name }, ...usual]), { label: "label" });
  // The reader drops a row whose label spells an empty cell, but "?" is a fine name for a symbol.
  const meant = table.data[0] === 1 ? table.labels?.[0] : name;
  return known.find((label) => label === meant) ?? name;
}
