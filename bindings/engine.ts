import { ABI_VERSION, PIECE_BYTES, type Exports } from "./abi.js";
import { describe, HebbError, type ErrorCode } from "./errors.js";
import type { Piece } from "./fit.js";
import { finalizer, TextDecoder, TextEncoder } from "./platform.js";

export const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The input area that is kept between calls: room for a piece and its labels. */
const KEPT_BYTES = 2 * PIECE_BYTES;

/** One running instance of the module: its input area, its replies, and views of its memory. */
export class Engine {
  /** Views of the whole memory. They are current after `reserve` and after `check`. */
  u8 = new Uint8Array(0);
  i32 = new Int32Array(0);
  f32 = new Float32Array(0);
  f64 = new Float64Array(0);

  /** Where the last `reserve` put the input area. */
  inputAddress = 0;

  /** Frees the models that the collector finds forgotten. */
  readonly forgotten = finalizer((id) => this.exports.dispose(id));

  /** In a worker that has more threads, it lends them the tasks of a job as its pieces pass. */
  spread?: <Result>(pieces: Iterable<Piece<Result>>) => AsyncIterable<Piece<Result>>;

  private readonly replyIndex: number;
  private areaBytes = 0;

  constructor(
    readonly exports: Exports,
    private readonly memory: WebAssembly.Memory,
  ) {
    const version = exports.abi();
    if (version !== ABI_VERSION) {
      throw new HebbError(
        "module",
        `the module has interface ${version}, but this package needs ${ABI_VERSION}: use the hebb.wasm that came with it`,
      );
    }
    this.replyIndex = exports.reply() >>> 2;
  }

  /** Returns the address of an input area of at least this size. */
  reserve(bytes: number): number {
    if (bytes > KEPT_BYTES || this.areaBytes !== KEPT_BYTES) this.resize(Math.max(bytes, KEPT_BYTES));
    this.refresh();
    return this.inputAddress;
  }

  /** Puts `content` in the input area, after `prefix` if there is one, and returns the size of `content`. */
  put(content: string | Uint8Array, prefix?: Uint8Array): number {
    const skipped = prefix?.length ?? 0;
    // Short text is encoded in place, which spares it an allocation. A UTF-16 unit takes at most three bytes.
    const part = typeof content === "string" && 3 * content.length > PIECE_BYTES ? encoder.encode(content) : content;
    const room = typeof part === "string" ? 3 * part.length : part.length;
    const address = this.reserve(skipped + room);
    if (prefix) this.u8.set(prefix, address);
    const start = address + skipped;
    if (typeof part === "string") return encoder.encodeInto(part, this.u8.subarray(start, start + room)).written;
    this.u8.set(part, start);
    return room;
  }

  /** Passes on the result of a call, or throws the failure that it stands for. */
  check(result: number): number {
    this.refresh();
    if (result >= 0) return result;
    const { code, message } = this.replyJSON() as { code: ErrorCode; message: string };
    throw new HebbError(code, message);
  }

  get replyAddress(): number {
    return this.replyField(0);
  }

  /** The rows of the reply; 0 for a vector. */
  get replyRows(): number {
    return this.replyField(2);
  }

  /** A view of the reply, valid until the next call. */
  replyBytes(): Uint8Array {
    return this.u8.subarray(this.replyAddress, this.replyAddress + this.replyField(1));
  }

  /** A view of a reply of f64 values, valid until the next call. */
  replyNumbers(): Float64Array {
    const start = this.replyAddress >>> 3;
    return this.f64.subarray(start, start + (this.replyField(1) >>> 3));
  }

  replyText(): string {
    return decoder.decode(this.replyBytes());
  }

  replyJSON(): unknown {
    return JSON.parse(this.replyText());
  }

  private replyField(index: number): number {
    return (this.i32[this.replyIndex + index] as number) >>> 0;
  }

  private resize(bytes: number): void {
    this.areaBytes = 0;
    // A size past the range of an i32 would wrap. The module refuses the largest one too.
    this.inputAddress = this.exports.input(Math.min(bytes, 2 ** 31 - 1)) >>> 0;
    this.check(this.inputAddress === 0 ? -1 : 0);
    this.areaBytes = bytes;
  }

  /** Growing the memory empties every view of it. */
  private refresh(): void {
    if (this.i32.length !== 0) return;
    const { buffer } = this.memory;
    this.u8 = new Uint8Array(buffer);
    this.i32 = new Int32Array(buffer);
    this.f32 = new Float32Array(buffer);
    this.f64 = new Float64Array(buffer);
  }
}

/** What JSON would drop or turn into null is spelt out, for the module to judge. */
export function toJSON(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => {
    if (ArrayBuffer.isView(item)) return Array.from(item as Float64Array);
    if (typeof item === "number") return Number.isFinite(item) ? item : String(item);
    return ["bigint", "function", "symbol"].includes(typeof item) ? describe(item) : item;
  });
}

/** Under a test runner, Node's own buffers come from another realm, which `instanceof` does not recognise. */
export function isBytes(value: unknown): value is ArrayBuffer | ArrayBufferView {
  return ArrayBuffer.isView(value) || Object.prototype.toString.call(value) === "[object ArrayBuffer]";
}

/** Views any buffer as bytes. `wanted` starts the message for a value that is not one. */
export function asBytes(value: unknown, wanted: string): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (isBytes(value)) return new Uint8Array(value as ArrayBuffer);
  throw new HebbError("input", `${wanted}, not ${describe(value)}`);
}
