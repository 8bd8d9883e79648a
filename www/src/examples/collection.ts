import type { WorkerHebb } from "hebb/worker";
import { countExamples, type Example, type ExampleKind } from "./example.js";
import { readExamples } from "./file.js";
import { resolveName } from "./names.js";
import { type Change, newId, Store } from "./store.js";

/** A page's examples, and the changes that a visitor can make and undo. Each change returns a sentence about it. */
export class Collection<Data> {
  readonly store: Store<Data>;
  readonly #hebb: WorkerHebb;
  readonly #kind: ExampleKind<Data>;
  readonly #history: { inverse: Change<Data>; news: string }[] = [];

  constructor(hebb: WorkerHebb, kind: ExampleKind<Data>, onChangeElsewhere: () => void) {
    this.#hebb = hebb;
    this.#kind = kind;
    this.store = new Store(kind, onChangeElsewhere);
  }

  get examples(): Example<Data>[] {
    return [...this.store.read().values()];
  }

  get labels(): string[] {
    return [...new Set(this.examples.map(({ label }) => label))];
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** The label under which an example would go. It throws if the name cannot be used. */
  async labelFor(typed: string, known = this.labels): Promise<string> {
    const reserved = this.#kind.reserved ?? [];
    const label = await resolveName(this.#hebb, typed, [...reserved, ...known]);
    if (reserved.includes(label)) throw new Error(`the page uses the name “${label}” itself, so choose another.`);
    return label;
  }

  async add(examples: Example<Data>[]): Promise<string> {
    const named = await this.#withLabels(examples);
    const what = named.length === 1 ? `an example of “${named[0]?.label ?? ""}”` : countExamples(named.length);
    return this.#insert(named, `Learned ${what}.`);
  }

  /** Adds those of a file's examples that are not here yet. */
  async load(file: File): Promise<string> {
    const examples = await this.#withLabels(await readExamples(file, this.#kind));
    const key = ({ label, data }: Example<Data>): string => JSON.stringify([label, data]);
    const present = new Set(this.examples.map(key));
    const fresh = examples.filter((example) => !present.has(key(example)));
    if (fresh.length === 0) return `${file.name} has no examples that are not here already.`;
    return this.#insert(fresh, `Added ${countExamples(fresh.length)} from ${file.name}.`);
  }

  /** Renames a label. If the new name is another label's, the two are joined. */
  async rename(from: string, typed: string): Promise<string> {
    const others = this.labels.filter((label) => label !== from);
    const label = await this.labelFor(typed, others);
    if (label === from) return `“${from}” keeps its name.`;
    const renamed = this.#withLabel(from).map(([id, { data }]) => [id, { label, data }] as const);
    const news = others.includes(label) ? `Joined “${from}” to “${label}”.` : `Renamed “${from}” to “${label}”.`;
    return this.#apply(new Map(renamed), news);
  }

  removeExample(id: string, label: string): string {
    return this.#remove([id], `Removed an example of “${label}”.`);
  }

  removeLabel(label: string): string {
    const ids = this.#withLabel(label).map(([id]) => id);
    return this.#remove(ids, `Removed “${label}”.`);
  }

  clear(): string {
    return this.#remove([...this.store.read().keys()], "Forgot everything.");
  }

  /** Takes back this tab's latest change, and leaves what other tabs have added. */
  undo(): string {
    const latest = this.#history.pop();
    if (!latest) return "There is nothing to undo.";
    this.store.write(latest.inverse);
    return `Undone: ${latest.news}`;
  }

  #withLabel(label: string): [string, Example<Data>][] {
    return [...this.store.read()].filter(([, example]) => example.label === label);
  }

  async #withLabels(examples: Example<Data>[]): Promise<Example<Data>[]> {
    const known = new Set(this.labels);
    const labels = new Map<string, string>();
    for (const typed of new Set(examples.map(({ label }) => label))) {
      const label = await this.labelFor(typed, [...known]);
      labels.set(typed, label);
      known.add(label);
    }
    return examples.map(({ label, data }) => ({ label: labels.get(label) ?? label, data }));
  }

  #insert(examples: Example<Data>[], news: string): string {
    return this.#apply(new Map(examples.map((example) => [newId(), example])), news);
  }

  #remove(ids: string[], news: string): string {
    return this.#apply(new Map(ids.map((id) => [id, undefined])), news);
  }

  #apply(change: Change<Data>, news: string): string {
    this.#history.push({ inverse: this.store.write(change), news });
    return news;
  }
}
