// The one instance of the WebAssembly module, and its memory.
import { type ErrorCode, TwotriError } from './error.js';
import type { Exports, Pointer } from './exports.js';

let instance: Exports | undefined;

export function setInstance(exports: Exports): void {
  instance = exports;
}

export function wasm(): Exports {
  if (!instance) {
    throw new TwotriError('state', 'twotri has not loaded yet: await loadMap() or init() first');
  }
  return instance;
}

/** Any call that allocates may replace it. */
export function memory(): ArrayBuffer {
  return wasm().memory.buffer;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const encoder = new TextEncoder();

export function readText(text: Pointer): string {
  const bytes = new Uint8Array(memory(), text);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

export function textBytes(text: string): Uint8Array {
  return encoder.encode(`${text}\0`);
}

export function writeInteger(at: Pointer, value: number): void {
  new Int32Array(memory(), at, 1)[0] = value;
}

// In the order of twotri_error_code, from 1.
const codes: ErrorCode[] = ['argument', 'memory', 'file', 'format', 'unsupported', 'limit', 'shader', 'gl'];

export function lastError(): TwotriError {
  return new TwotriError(codes[wasm().errorCode() - 1] ?? 'argument', readText(wasm().errorMessage()));
}

export function check(result: number): number {
  if (!result) {
    throw lastError();
  }
  return result;
}

/** A copy for the caller to release, or 0 if memory has run out. */
export function copyIn(data: ArrayBufferView): Pointer {
  // A larger size could wrap round, so that asks for the impossible, which sets the error.
  const block = data.byteLength < 2 ** 31 ? wasm().allocate(data.byteLength, 1) : wasm().allocate(-1, -1);
  if (block) {
    new Uint8Array(memory(), block).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  }
  return block;
}

export function withCopy<T>(data: ArrayBufferView | string, use: (copy: Pointer) => T): T {
  const copy = check(copyIn(ArrayBuffer.isView(data) ? data : textBytes(data)));
  try {
    return use(copy);
  } finally {
    wasm().release(copy);
  }
}
