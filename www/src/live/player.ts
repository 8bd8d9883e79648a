/** Plays, pauses and restarts a stream of learning, with the buttons in the page's #player. */
import { byId, clearError, element, showError } from "../shell.js";
import { inTurn } from "./turns.js";

/** One run of learning, from fresh models on. */
export interface Run {
  /** Learns from as many rows as one frame shows. */
  advance(): Promise<void>;
  draw(): Promise<void>;
  finished(): boolean;
  dispose(): Promise<unknown>;
}

const FRAME_MS = 50;
const SKIPPED_FRAMES = 300;

export class Player {
  readonly #start: () => Promise<Run>;
  readonly #toggle = element("button", { type: "button", className: "primary" }, "Play");
  readonly #turn = inTurn((error) => {
    this.#setPlaying(false);
    showError(error, "Learning stopped");
  });
  #run?: Run;
  #playing = false;
  #looping = false;
  #restartWaits = false;
  /** Whether a restart plays. Without motion it shows where the learning ends up. */
  #moving = !matchMedia("(prefers-reduced-motion: reduce)").matches;

  constructor(start: () => Promise<Run>) {
    this.#start = start;
    const restart = element("button", { type: "button", onclick: this.#rewind }, "Restart");
    const skip = element("button", { type: "button", onclick: () => void this.#turn(this.#skip) }, "Skip ahead");
    this.#toggle.onclick = this.#playOrPause;
    byId("player", HTMLElement).append(this.#toggle, restart, skip);
    addEventListener("resize", this.redraw);
    this.restart();
  }

  /** Starts again under new settings. A dragged slider asks many times, so requests that wait are merged. */
  readonly restart = (): void => {
    if (this.#restartWaits) return;
    this.#restartWaits = true;
    void this.#turn(async () => {
      this.#restartWaits = false;
      await this.#renew();
      await (this.#moving ? this.#run?.draw() : this.#skip());
    });
  };

  /** Shows a change that needs no learning. While playing, the next frame does so. */
  readonly redraw = (): void => {
    if (!this.#playing) void this.#turn(async () => this.#run?.draw());
  };

  readonly #rewind = (): void => {
    void this.#turn(async () => {
      await this.#renew();
      await this.#run?.draw();
    });
  };

  readonly #playOrPause = (): void => {
    this.#moving = !this.#playing;
    if (this.#moving && (this.#run?.finished() ?? true)) this.#rewind();
    else this.#setPlaying(this.#moving);
  };

  readonly #skip = async (): Promise<void> => {
    const run = this.#run;
    for (let frame = 0; frame < SKIPPED_FRAMES && run && !run.finished(); frame++) await run.advance();
    await run?.draw();
  };

  async #renew(): Promise<void> {
    clearError();
    await this.#run?.dispose();
    this.#run = undefined;
    this.#run = await this.#start();
    // A model that has seen nothing has nothing to draw.
    await this.#run.advance();
    this.#setPlaying(this.#moving);
  }

  #setPlaying(playing: boolean): void {
    this.#playing = playing;
    this.#toggle.textContent = playing ? "Pause" : "Play";
    if (playing && !this.#looping) void this.#loop();
  }

  async #loop(): Promise<void> {
    this.#looping = true;
    while (this.#playing) {
      await Promise.all([this.#turn(this.#frame), new Promise((wake) => setTimeout(wake, FRAME_MS))]);
      // A hidden tab gets no animation frames, and so rests.
      await new Promise(requestAnimationFrame);
    }
    this.#looping = false;
  }

  readonly #frame = async (): Promise<void> => {
    if (!this.#run || this.#run.finished()) {
      this.#setPlaying(false);
      return;
    }
    await this.#run.advance();
    await this.#run.draw();
  };
}
