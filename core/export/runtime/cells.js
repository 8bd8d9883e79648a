/** Reads text in ISO 8601, where a time without a zone is UTC. */
function readDate(cell) {
  const [, day, time = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[-+][\d:]+)?)?$/.exec(spell(cell)) ?? [];
  const milliseconds = Date.parse(`${day}T${time}${zone}`);
  return day && !Number.isNaN(milliseconds) ? milliseconds : cell;
}

const usualSpelling = (cell) =>
  spell(cell)
    .replace(/^(true|false)$/i, (truth) => truth.toLowerCase())
    .replace(/^([-\d]+)\.0+$/, "$1");

const fold = (word) =>
  word
    .replace(/[\uff00-\uffef]/g, (wide) => wide.normalize("NFKC"))
    .normalize("NFD")
    .replace(/(?<=.)\.$/s, "")
    .replace(/./gsu, (letter) =>
      letter.toUpperCase().length > letter.length ? letter : letter.toUpperCase().toLowerCase(),
    );

/** The spellings of a category have one key. Letter case counts only in a code of one or two letters. */
function keyOf(cell) {
  const word = usualSpelling(cell);
  const folded = fold(word);
  return [...folded].length > 2 || folded === "no" ? folded : word.normalize("NFD");
}

function looseKeyOf(cell) {
  const word = usualSpelling(cell);
  return /^-?(\d+\.?\d*|\.\d+)$/.test(word) ? String(Number(word)) : fold(word);
}

function findWord(words, cell) {
  if (words.includes(cell)) return words.indexOf(cell);
  for (const key of [keyOf, looseKeyOf]) {
    const wanted = key(cell);
    const matches = words.filter((word) => key(word) === wanted);
    if (matches.length === 1) return words.indexOf(matches[0]);
  }
  return -1;
}
