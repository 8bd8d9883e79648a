/** Plays, pauses, steps and restarts a stream of learning, with the buttons in the page's #player. */
import { taskQueue } from "../queue.js";
import { button, byId, clearError, showError, whileLoading } from "../shell.js";
import "./player.css";

/** One run of learning, from fresh models on. */
export interface Run {
  /** The number of rows learned so far. */
  seen(): number;
  /** The number of rows at which the run ends. */
  limit: number;
  /** The number of rows that the next frame shows. */
  pace(): number;
  learn(rows: number): Promise<void>;
  draw(): Promise<void>;
  dispose(): Promise<unknown>;
}

const FRAME_MS = 50;
const SKIPPED_FRAMES = 300;

export class Player {
  readonly #start: () => Promise<Run>;
  readonly #toggle: HTMLButtonElement;
  readonly #enqueue = taskQueue((error) => {
    this.#failed = true;
    this.#showPlaying(false);
    showError(error, "Learning stopped");
  });
  #run?: Run;
  #failed = false;
  #playing = false;
  #looping = false;
  /** What a fresh run does. Under reduced motion it skips ahead, until the visitor plays or steps. */
  #mode: "play" | "pause" | "skip" = matchMedia("(prefers-reduced-motion: reduce)").matches ? "skip" : "play";
  /** The change of settings that waits its turn. A dragged slider makes many, which are merged. */
  #change?: "restart" | "replay";

  constructor(start: () => Promise<Run>) {
    this.#start = start;
    this.#toggle = button("Play", this.#playOrPause);
    this.#toggle.className = "primary";
    byId("player", HTMLElement).append(
      this.#toggle,
      button("Step", this.#step),
      button("Restart", this.#rewind),
      button("Skip ahead", () => void this.#enqueue(this.#skip)),
    );
    addEventListener("resize", this.redraw);
    void whileLoading(this.#request("restart"));
  }

  /** Starts from the first row under new settings. */
  readonly restart = (): void => void this.#request("restart");

  /** Learns the rows seen so far again under new settings, and goes on from there. */
  readonly replay = (): void => void this.#request("replay");

  /** Shows a change that needs no learning. While playing, the next frame does so. */
  readonly redraw = (): void => {
    if (!this.#playing) void this.#enqueue(async () => this.#run?.draw());
  };

  async #request(change: "restart" | "replay"): Promise<void> {
    const waiting = this.#change;
    if (waiting !== "restart") this.#change = change;
    if (waiting) return;
    await this.#enqueue(async () => {
      const replayed = this.#change === "replay" ? this.#run?.seen() : undefined;
      this.#change = undefined;
      await this.#renew();
      if (replayed) await this.#advance(Infinity, replayed);
      else await (this.#mode === "skip" ? this.#skip() : this.#advance(1));
    });
  }

  readonly #rewind = (): void => {
    void this.#enqueue(async () => {
      await this.#renew();
      await this.#advance(1);
    });
  };

  readonly #playOrPause = (): void => {
    this.#mode = this.#playing ? "pause" : "play";
    if (this.#mode === "play" && this.#ended()) this.#rewind();
    else this.#showPlaying(this.#mode === "play");
  };

  /** Pauses, and learns one row. A run that has ended starts again. */
  readonly #step = (): void => {
    this.#mode = "pause";
    this.#showPlaying(false);
    void this.#enqueue(async () => {
      if (this.#ended()) await this.#renew();
      const seen = this.#run?.seen();
      await this.#advance(1, seen ? seen + 1 : Infinity);
    });
  };

  readonly #skip = (): Promise<void> => this.#advance(SKIPPED_FRAMES);

  #ended(): boolean {
    return this.#failed || !this.#run || this.#run.seen() >= this.#run.limit;
  }

  async #renew(): Promise<void> {
    clearError();
    const old = this.#run;
    this.#run = undefined;
    await old?.dispose();
    this.#run = await this.#start();
    this.#failed = false;
    this.#showPlaying(this.#mode === "play");
  }

  /** Learns for some frames, but not past row `last`. It draws how far the run got, even if that is a failure. */
  async #advance(frames: number, last = Infinity): Promise<void> {
    const run = this.#run;
    if (!run || this.#failed) return;
    const end = Math.min(last, run.limit);
    try {
      for (let frame = 0; frame < frames && run.seen() < end; frame++) {
        await run.learn(Math.min(run.pace(), end - run.seen()));
      }
    } finally {
      await run.draw();
    }
    if (this.#ended()) this.#showPlaying(false);
  }

  #showPlaying(playing: boolean): void {
    this.#playing = playing;
    this.#toggle.textContent = playing ? "Pause" : "Play";
    if (playing && !this.#looping) void this.#loop();
  }

  async #loop(): Promise<void> {
    this.#looping = true;
    do {
      // A hidden tab gets no animation frames, and so rests.
      await new Promise(requestAnimationFrame);
      await Promise.all([this.#enqueue(this.#frame), new Promise((wake) => setTimeout(wake, FRAME_MS))]);
    } while (this.#playing);
    this.#looping = false;
  }

  readonly #frame = async (): Promise<void> => {
    if (this.#playing) await this.#advance(1);
  };
}
