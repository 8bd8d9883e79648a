import type { WorkerHebb } from "hebb/worker";
import { taskQueue } from "../queue.js";
import { button, byId, download, element, showError } from "../shell.js";
import { Collection } from "./collection.js";
import { countExamples, type Example, type ExampleKind } from "./example.js";
import { writeExamples } from "./file.js";
import { type ListActions, listItems } from "./list.js";
import { showNews, showProblem } from "./status.js";
import "./examples.css";

/**
 * The card `#kept`, in which a page's examples are shown and changed. The page also has the list of names `#known`,
 * and the line `#storage` for trouble with the browser's storage.
 */
export class Panel<Data> {
  readonly collection: Collection<Data>;
  readonly #kind: ExampleKind<Data>;
  readonly #onChange: (examples: Example<Data>[]) => void;
  readonly #enqueue = taskQueue(showError);
  readonly #news = element("p", { id: "changes", className: "note", role: "status", tabIndex: -1 });
  readonly #list = element("ul", { id: "classes" });
  readonly #chooser = element("input", { type: "file", accept: ".json,application/json", hidden: true });
  readonly #undo = button("Undo", () => {
    this.#change("Not undone", () => this.collection.undo());
  });
  readonly #forget = button("Forget everything", () => {
    this.#change("Not removed", () => this.collection.clear());
  });
  readonly #download = button("Download examples", () => {
    download(`${this.#kind.name.replaceAll(" ", "-")}.json`, writeExamples(this.collection.examples, this.#kind));
  });
  readonly #actions: ListActions = {
    rename: (from, to) => {
      this.#change("Not renamed", () => this.collection.rename(from, to));
    },
    removeLabel: (label) => {
      this.#change("Not removed", () => this.collection.removeLabel(label));
    },
    removeExample: (id, label) => {
      this.#change("Not removed", () => this.collection.removeExample(id, label));
    },
  };
  #refreshPending = false;

  /** `onChange` gets all the examples at the start, and after each change. */
  constructor(hebb: WorkerHebb, kind: ExampleKind<Data>, onChange: (examples: Example<Data>[]) => void) {
    this.#kind = kind;
    this.#onChange = onChange;
    this.collection = new Collection(hebb, kind, () => {
      this.#followOtherTab();
    });
    this.#chooser.onchange = () => {
      const file = this.#chooser.files?.[0];
      this.#chooser.value = "";
      if (file) this.#change("Nothing was loaded", () => this.collection.load(file));
    };
    const load = button("Load examples", () => {
      this.#chooser.click();
    });
    byId("kept", HTMLElement).append(
      element("div", { className: "row" }, this.#download, load, this.#forget, this.#chooser),
      element("div", { className: "latest" }, this.#news, this.#undo),
      this.#list,
    );
    const { length } = this.collection.examples;
    this.#show(length > 0 ? `Found ${countExamples(length)} in this browser.` : "There are no examples yet.");
  }

  /** Adds examples, and says how that went in the page's own line. It resolves to whether they were added. */
  async add(examples: Example<Data>[], line: HTMLElement): Promise<boolean> {
    let added = false;
    await this.#enqueue(async () => {
      try {
        const news = await this.collection.add(examples);
        added = true;
        this.#show(news);
        showNews(line, news);
      } catch (error) {
        showProblem(line, "Not learned", error);
      }
    });
    return added;
  }

  #change(failure: string, task: () => string | Promise<string>): void {
    void this.#enqueue(async () => {
      try {
        this.#show(await task());
      } catch (error) {
        showProblem(this.#news, failure, error);
      }
    });
  }

  /** One change in another tab comes as an event for each example, so those that come close together are merged. */
  #followOtherTab(): void {
    if (this.#refreshPending) return;
    this.#refreshPending = true;
    setTimeout(() => {
      this.#refreshPending = false;
      this.#show("The examples were changed in another tab.");
    }, 100);
  }

  #show(news: string): void {
    const { store, labels, canUndo } = this.collection;
    const examples = store.read();
    const hadFocus = this.#list.contains(document.activeElement);
    this.#list.replaceChildren(...listItems(examples, this.#kind, this.#actions));
    if (hadFocus) this.#news.focus({ preventScroll: true });
    this.#undo.disabled = !canUndo;
    this.#download.disabled = examples.size === 0;
    this.#forget.disabled = examples.size === 0;
    byId("known", HTMLElement).replaceChildren(...labels.map((label) => new Option(label)));
    byId("storage", HTMLElement).textContent = store.problem;
    showNews(this.#news, news);
    this.#onChange([...examples.values()]);
  }
}
