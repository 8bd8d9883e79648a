/** The extra workers, as the worker that holds the models sees them. They start on demand, and end when idle. */
import { nextTask } from "../platform.js";
import type { PoolRequest, Work } from "./protocol.js";

/** How long an extra worker outlives its last work. */
const IDLE_MS = 5000;
/** How often a busy job looks for results. */
const POLL_MS = 1;
/** How often a job that waits for results reports its progress, and sees whether it has been stopped. */
const WAKE_MS = 50;

export interface Loan {
  work: Work;
  transfer: Transferable[];
  /** Takes the result, or null if there is none and the job must do the work itself. */
  settle: (result: unknown) => void;
}

/** A job that has work to lend. */
export interface Lender {
  /** The number of further workers that are worth starting. */
  spare: () => number;
  lend: () => Loan | null;
}

interface Extra {
  port: MessagePort;
  started: boolean;
  /** What it has been sent and has not yet answered, in order. */
  loans: { lender: Lender; loan: Loan }[];
  timer?: ReturnType<typeof setTimeout>;
}

export class Pool {
  private readonly extras = new Map<number, Extra>();
  /** For each job in progress, the calls that settle the loans which have come back. */
  private readonly returned = new Map<Lender, (() => void)[]>();
  private readonly sleepers = new Set<() => void>();
  private lastExtra = 0;
  private lastPoll = 0;
  /** Workers that were lost are not replaced while any job is in progress, since they would likely be lost again. */
  private lost = 0;

  constructor(
    /** The most extra workers. */
    readonly size: number,
    private readonly ask: (request: PoolRequest, transfer: Transferable[]) => void,
  ) {}

  /** Follows each slice of a job: it settles the job's loans and makes new ones. A job that is `waiting` sleeps first. */
  async exchange(lender: Lender, waiting: boolean): Promise<void> {
    const returned = this.returned.get(lender) ?? [];
    this.returned.set(lender, returned);
    if (waiting && returned.length === 0) await this.sleep();
    else if (this.expectsMessage && performance.now() > this.lastPoll + POLL_MS) await this.poll();
    for (const settle of returned.splice(0)) settle();
    this.lendAll(lender);
    const wanted = Math.min(lender.spare() - this.starting, this.size - this.lost - this.extras.size);
    for (let i = 0; i < wanted; i++) this.start();
  }

  /** Follows a job, whether finished or not. It ends the workers that are still busy with it. */
  withdraw(lender: Lender): void {
    this.returned.delete(lender);
    for (const [id, { loans }] of this.extras) if (loans.some((held) => held.lender === lender)) this.end(id);
    if (this.returned.size === 0) this.lost = 0;
  }

  /** Hears from the page that an extra worker could not start, or has died. */
  lose(id: number): void {
    if (this.extras.has(id)) this.lost++;
    this.end(id);
  }

  private get starting(): number {
    return [...this.extras.values()].filter(({ started }) => !started).length;
  }

  private get expectsMessage(): boolean {
    return [...this.extras.values()].some(({ started, loans }) => !started || loans.length > 0);
  }

  private async poll(): Promise<void> {
    await nextTask();
    this.lastPoll = performance.now();
  }

  private sleep(): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, WAKE_MS);
      this.sleepers.add(wake);
    });
  }

  /**
   * Gives each idle worker a loan. Once no more workers can come, each also gets its next, so that it need not wait
   * for that. The last of the work is not promised ahead, since the job itself may be free first.
   */
  private lendAll(lender: Lender): void {
    const ready = [...this.extras.values()].filter(({ started }) => started);
    for (const extra of ready) if (extra.loans.length === 0) this.lendTo(extra, lender);
    if (ready.length < this.size - this.lost) return;
    for (const extra of ready) if (extra.loans.length === 1 && lender.spare() > 1) this.lendTo(extra, lender);
  }

  private lendTo(extra: Extra, lender: Lender): void {
    const loan = lender.lend();
    if (!loan) return;
    clearTimeout(extra.timer);
    extra.loans.push({ lender, loan });
    extra.port.postMessage(loan.work, loan.transfer);
  }

  private start(): void {
    const id = ++this.lastExtra;
    const { port1, port2 } = new MessageChannel();
    const extra: Extra = { port: port1, started: false, loans: [] };
    port1.onmessage = ({ data }) => {
      this.receive(id, extra, data);
    };
    port1.onmessageerror = () => {
      this.lose(id);
    };
    this.extras.set(id, extra);
    this.ask({ extra: id, port: port2 }, [port2]);
  }

  private receive(id: number, extra: Extra, result: unknown): void {
    extra.started = true;
    this.returnLoan(extra, result);
    if (extra.loans.length > 0) return;
    extra.timer = setTimeout(() => {
      this.end(id);
    }, IDLE_MS);
  }

  /** Keeps the result of a worker's oldest loan for its job. */
  private returnLoan(extra: Extra, result: unknown): void {
    const held = extra.loans.shift();
    if (held) {
      this.returned.get(held.lender)?.push(() => {
        held.loan.settle(result);
      });
    }
    for (const wake of this.sleepers) wake();
  }

  private end(id: number): void {
    const extra = this.extras.get(id);
    if (!extra) return;
    while (extra.loans.length > 0) this.returnLoan(extra, null);
    clearTimeout(extra.timer);
    extra.port.onmessage = null;
    extra.port.close();
    this.extras.delete(id);
    this.ask({ extra: id }, []);
  }
}
