/** Hebb's notes and errors name options and kinds of model. This says the same in the words of the page's controls. */

/** Each pattern passes over quoted text, which is the visitor's own. */
const QUOTED = /"(?:[^"\\]|\\.)*"/;

/** Phrases of the Go core, each with the page's words for it. A longer phrase comes before one that it contains. */
export const phrases: [RegExp, string][] = [
  [/name it in keep or categorical/, "change it under Columns"],
  [/name it in keep/, "change it under Columns"],
  [/name it in categorical/, "change it under Columns"],
  [/name the column in ignore or categorical/, "change its column under Columns"],
  [/train with the column in categorical or ignore/, "change its column under Columns"],
  [/name it in ignore/, "leave it out under Columns"],
  [/ignore the column/, "leave the column out under Columns"],
  [/set decimal to "," or "\."/, "choose the decimal mark under File format"],
  [/set header to false, or the separator to ;/, "choose no header or the semicolon under File format"],
  [/set header to false/, "choose no header under File format"],
  [/set encoding to the file's own, such as "[^"]*"/, "choose its encoding under File format"],
  [/set encoding to "[^"]*"/, "choose its encoding under File format"],
  [/use regressor to predict it/, "choose the task Predict a number"],
  [/use regressor/, "choose the task Predict a number"],
  [/use lvq to predict classes/, "choose the task Classify"],
  [/set option scale, or leave out the options that are in the data's units/, "choose a task that scales the columns"],
];

export function inPageWords(message: string): string {
  return phrases.reduce((text, [phrase, words]) => {
    const pattern = new RegExp(`(${QUOTED.source})|${phrase.source}`, "g");
    return text.replace(pattern, (_, quoted?: string) => quoted ?? words);
  }, message);
}
