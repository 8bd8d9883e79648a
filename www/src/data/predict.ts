/** The card that answers for the rows of a second file. */
import { byId, element } from "../shell.js";
import { offerFile } from "./downloads.js";
import { onFile, snapshot, stemOf } from "./files.js";
import { run } from "./job.js";
import type { AnswerJob, Answers } from "./messages.js";
import { count, spellAnswer } from "./words.js";

type Trained = Omit<AnswerJob, "type" | "file">;

const card = byId("predict", HTMLElement);
const status = byId("predict-status", HTMLElement);
const result = byId("predictions", HTMLElement);

let trained: Trained | undefined;
let source: { name: string; file: Promise<Blob> } | undefined;
let running = new AbortController();

function say(text: string, failed = false): void {
  status.textContent = text;
  status.className = failed ? "failure" : "note";
}

function showAnswers(name: string, { rows, preview, csv }: Answers): void {
  const lines = preview.map((line, i) =>
    element("tr", {}, ...line.map((cell) => element(i ? "td" : "th", {}, spellAnswer(cell)))),
  );
  byId("preview", HTMLTableElement).replaceChildren(...lines);
  const shown = preview.length - 1;
  say(`${name}: ${count(rows, "row")}${shown < rows ? `, of which these are the first ${shown}` : ""}.`);
  offerFile("save-predictions", `${stemOf(name)}-answers.csv`, csv);
  result.hidden = false;
}

async function answer(): Promise<void> {
  running.abort();
  const { signal } = (running = new AbortController());
  card.hidden = !trained;
  result.hidden = true;
  say("");
  if (!trained || !source) return;
  const { name, file } = source;
  say(`Reading ${name}…`);
  try {
    for await (const reply of run({ type: "answer", ...trained, file: await file }, signal)) {
      if (reply.type === "answers") showAnswers(name, reply.answers);
    }
  } catch (error) {
    if (!signal.aborted) say(`Cannot answer for ${name}: ${(error as Error).message}`, true);
  }
}

/** Answers with this model from now on, also for a file that is already there. Without one, the card is hidden. */
export function predictWith(model?: Trained): void {
  trained = model;
  void answer();
}

export function forgetNewRows(): void {
  source = undefined;
}

onFile(byId("new-file", HTMLInputElement), card, (file) => {
  source = { name: file.name, file: snapshot(file) };
  void answer();
});
