import type { Panel } from "../examples/panel.js";
import { showNews, showProblem } from "../examples/status.js";
import { byId } from "../shell.js";
import { Recorder } from "./recorder.js";
import type { Sample, Source } from "./source.js";

/** The controls with which a visitor names a gesture and records an example of it. */
export class RecordingForm {
  readonly #button = byId("record", HTMLButtonElement);
  readonly #progress = byId("progress", HTMLProgressElement);
  readonly #news = byId("news", HTMLElement);
  readonly #source: Source;
  readonly #panel: Panel<Sample[]>;
  #recording: { label: string; recorder: Recorder } | undefined;
  #hasSamples = false;

  constructor(source: Source, panel: Panel<Sample[]>) {
    this.#source = source;
    this.#panel = panel;
    byId("lesson", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      if (this.#recording) this.#cancel();
      else void this.#start();
    };
    // The second tap of a double tap would cancel the recording that the first began.
    this.#button.onclick = (event) => {
      if (event.detail > 1) event.preventDefault();
    };
    showNews(this.#news, "Waiting for the sensor.");
  }

  push(sample: Sample): void {
    if (!this.#hasSamples) {
      this.#hasSamples = true;
      this.#showControls();
      showNews(this.#news, "Ready to record.");
    }
    if (!this.#recording) return;
    const { label, recorder } = this.#recording;
    const data = recorder.push(sample);
    this.#progress.value = recorder.progress;
    if (!data) return;
    this.#stop();
    void this.#panel.add([{ label, data }], this.#news);
  }

  showUnavailable(reason: string): void {
    showProblem(this.#news, "No motion sensor", reason);
  }

  /** Checks the name first, so that no recording is wasted. */
  async #start(): Promise<void> {
    try {
      const label = await this.#panel.collection.labelFor(byId("label", HTMLInputElement).value);
      this.#recording = { label, recorder: new Recorder(this.#source) };
      this.#showControls();
      this.#button.focus(); // puts a phone's keyboard away
      showNews(this.#news, `${this.#source.instruction}, repeating the gesture without a pause until the bar is full.`);
    } catch (error) {
      showProblem(this.#news, "Not recording", error);
    }
  }

  #cancel(): void {
    this.#stop();
    showNews(this.#news, "The recording was cancelled.");
  }

  #stop(): void {
    this.#recording = undefined;
    this.#showControls();
  }

  #showControls(): void {
    this.#button.disabled = false;
    this.#button.textContent = this.#recording ? "Cancel" : "Record";
    this.#progress.value = 0;
  }
}
