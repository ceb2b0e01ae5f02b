import type { Pointer } from './exports.js';
import { Handle } from './handle.js';
import { results } from './results.js';
import { wasm } from './wasm.js';

/** Pixels for sprites and tilesets. */
export class TwotriImage {
  readonly width: number;
  readonly height: number;
  readonly #handle: Handle;

  /** @internal */
  constructor(pointer: Pointer) {
    this.#handle = new Handle(this, 'image', pointer, wasm().destroyImage);
    [this.width = 0, this.height = 0] = results<number>(() => wasm().describeImage(pointer));
  }

  /** Tilesets and queued sprites that use the image keep working. */
  destroy(): void {
    this.#handle.destroy();
  }
}
