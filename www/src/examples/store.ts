import { type Example, type ExampleKind, isExample } from "./example.js";

/** New contents by id. `undefined` removes an example. */
export type Change<Data> = Map<string, Example<Data> | undefined>;

let latestTime = 0;

/** Ids sort by age, and differ between tabs. */
export function newId(): string {
  latestTime = Math.max(Date.now(), latestTime + 1);
  return `${latestTime}-${crypto.getRandomValues(new Uint32Array(1)).join()}`;
}

/**
 * Keeps examples in localStorage. Each has a key of its own, so two tabs never overwrite each other's examples.
 * What the browser will not take stays in memory, and is offered again with each change.
 */
export class Store<Data> {
  readonly #kind: ExampleKind<Data>;
  readonly #prefix: string;
  readonly #unsaved: Change<Data> = new Map();
  #writeProblem = "";
  #readProblem = "";

  constructor(kind: ExampleKind<Data>, onChangeElsewhere: () => void) {
    this.#kind = kind;
    this.#prefix = `hebb/${kind.name}/`;
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(this.#prefix)) onChangeElsewhere();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) onChangeElsewhere();
    });
    addEventListener("beforeunload", (event) => {
      if ([...this.#unsaved.values()].some(Boolean)) event.preventDefault();
    });
  }

  /** What the visitor should know about the storage. It is empty if all is well. */
  get problem(): string {
    return this.#writeProblem || this.#readProblem;
  }

  /** The examples by id, oldest first. */
  read(): Map<string, Example<Data>> {
    const examples = this.#readSaved();
    for (const [id, example] of this.#unsaved) {
      if (example) examples.set(id, example);
      else examples.delete(id);
    }
    return new Map([...examples].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /** Makes a change, and returns the change that undoes it. */
  write(change: Change<Data>): Change<Data> {
    const before = this.read();
    for (const [id, example] of change) this.#unsaved.set(id, example);
    this.#save();
    return new Map([...change.keys()].map((id) => [id, before.get(id)]));
  }

  #readSaved(): Map<string, Example<Data>> {
    const examples = new Map<string, Example<Data>>();
    this.#readProblem = "";
    try {
      for (const [key, text] of Object.entries<string>(localStorage)) {
        if (!key.startsWith(this.#prefix)) continue;
        const example = this.#parse(text);
        if (example) examples.set(key.slice(this.#prefix.length), example);
        else this.#readProblem = "Some examples in this browser’s storage cannot be read. They are left as they are.";
      }
    } catch (error) {
      this.#readProblem = describeFailure(error);
    }
    return examples;
  }

  #parse(text: string): Example<Data> | undefined {
    try {
      const value: unknown = JSON.parse(text);
      return isExample(value, this.#kind) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  #save(): void {
    this.#writeProblem = "";
    // Removals go first, since they make room.
    const entries = [...this.#unsaved].sort(([, a], [, b]) => Number(Boolean(a)) - Number(Boolean(b)));
    for (const [id, example] of entries) {
      try {
        if (example) localStorage.setItem(this.#prefix + id, JSON.stringify(example));
        else localStorage.removeItem(this.#prefix + id);
        this.#unsaved.delete(id);
      } catch (error) {
        this.#writeProblem = describeFailure(error);
      }
    }
  }
}

function describeFailure(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "This browser’s storage is full" : "This browser does not let the page store anything";
  return `${cause}, so new examples last only while this tab is open. Download the examples to keep them.`;
}
