// Pointers are kept here, out of the user's reach, so that no call can pass on one that is stale or of the wrong kind.
import { TwotriError } from './error.js';
import type { Pointer } from './exports.js';
import { refuse } from './values.js';

type Kind = 'map' | 'image' | 'sprite queue';

const handles = new WeakMap<object, Handle>();

export class Handle {
  /** Called before the pointer is freed, to free what depends on it. */
  readonly onDestroy = new Set<() => void>();
  readonly #kind: Kind;
  readonly #free: (pointer: Pointer) => void;
  #pointer: Pointer;

  constructor(owner: object, kind: Kind, pointer: Pointer, free: (pointer: Pointer) => void) {
    this.#kind = kind;
    this.#pointer = pointer;
    this.#free = free;
    handles.set(owner, this);
  }

  static of(owner: object, kind: Kind): Handle {
    const handle = handles.get(owner);
    return handle && handle.#kind === kind ? handle : refuse(`the ${kind}`, `twotri's ${kind}`, owner);
  }

  get pointer(): Pointer {
    if (!this.#pointer) {
      throw new TwotriError('state', `the ${this.#kind} has been destroyed`);
    }
    return this.#pointer;
  }

  destroy(): void {
    if (this.#pointer) {
      for (const callback of this.onDestroy) {
        callback();
      }
      this.#free(this.#pointer);
      this.#pointer = 0;
    }
  }
}
