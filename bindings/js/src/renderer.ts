import { TwotriError } from './error.js';
import type { Pointer } from './exports.js';
import { Handle } from './handle.js';
import type { Layer } from './layers.js';
import type { TileMap } from './map.js';
import type { Sprites } from './sprites.js';
import { type Color, colorBits } from './values.js';
import { type View, withView } from './view.js';
import { check, wasm } from './wasm.js';
import { Names } from './webgl.js';

export interface RendererOptions {
  /**
   * For a context of yours: whether each draw leaves its state as it found it, which is the default. That takes
   * queries, which make the page wait for the GPU. Turn it off if your engine can reset its own state.
   */
  restoreState?: boolean;
}

export interface DrawOptions {
  sprites?: Sprites | undefined;
  /** The only layers to draw, hidden or not. They keep the map's order. */
  layers?: readonly Layer[] | undefined;
}

/** What lives and dies with the context. */
interface Resources {
  names: Names;
  renderer: Pointer;
  scenes: Map<Handle, { scene: Pointer; destroy: () => void }>;
}

function contextOf(target: HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext): WebGL2RenderingContext {
  const { getContext, texImage3D } = Object(target) as Partial<OffscreenCanvas & WebGL2RenderingContext>;
  if (texImage3D) {
    return target as WebGL2RenderingContext;
  }
  if (!getContext) {
    throw new TwotriError('argument', 'a renderer needs a canvas or a WebGL2 context');
  }
  const gl = (target as OffscreenCanvas).getContext('webgl2', { antialias: false, depth: false });
  if (!gl) {
    throw new TwotriError('unsupported', 'the browser has no WebGL2, or the canvas has a context of another kind');
  }
  return gl;
}

/** Throws if either has been destroyed. */
function pointersOf(map: Handle, sprites: DrawOptions['sprites']): [map: Pointer, queue: Pointer] {
  return [map.pointer, sprites ? Handle.of(sprites, 'sprite queue').pointer : 0];
}

/** Draws maps on a canvas, which becomes its own; or into the bound framebuffer of a WebGL2 context of yours. */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #ownsCanvas: boolean;
  readonly #restoresState: boolean;
  #resources: Resources | undefined;
  #destroyed = false;

  constructor(target: HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext, options: RendererOptions = {}) {
    this.#gl = contextOf(target);
    this.#ownsCanvas = this.#gl !== target;
    this.#restoresState = !this.#ownsCanvas && (options.restoreState ?? true);
    this.#gl.canvas.addEventListener('webglcontextlost', this.#onLost);
  }

  /** Fills the bound framebuffer with a colour. The default is transparent. */
  clear(color: Color = '#0000'): void {
    this.#checkAlive();
    const bits = colorBits(color);
    const alpha = (bits & 255) / 255;
    const channel = (shift: number): number => (((bits >>> shift) & 255) / 255) * alpha;
    this.#gl.clearBufferfv(this.#gl.COLOR, 0, [channel(24), channel(16), channel(8), alpha]);
  }

  /** Draws the map over what is there. It draws nothing while the context is lost, and goes on when that is back. */
  draw(map: TileMap, view: View, options: DrawOptions = {}): void {
    this.#draw(map, view, options, false);
  }

  /** For a loading screen: does the work of a draw and compiles the shaders that it can need, but changes no pixel. */
  prepare(map: TileMap, view: View, options: DrawOptions = {}): void {
    this.#draw(map, view, options, true);
  }

  /**
   * The earliest `view.time` at which an edit or an animation makes the picture differ from the last draw, which may be
   * now or `Infinity`. A moved view or sprite is not counted. Give it that draw's options.
   */
  nextChange(map: TileMap, view: View, { sprites, layers }: DrawOptions = {}): number {
    this.#checkAlive();
    const handle = Handle.of(map, 'map');
    const [, queue] = pointersOf(handle, sprites);
    const entry = this.#resources?.scenes.get(handle);
    return entry ? withView(view, handle, layers, () => wasm().nextChange(entry.scene, queue)) : view.time;
  }

  /** Frees all that the renderer holds on the GPU. Its maps can still be drawn by others. */
  destroy(): void {
    this.#gl.canvas.removeEventListener('webglcontextlost', this.#onLost);
    this.#release();
    this.#destroyed = true;
  }

  // The browser restores a context only if the event's default is prevented. The next draw then starts afresh.
  readonly #onLost = (event: Event): void => {
    event.preventDefault();
    this.#abandon();
  };

  #checkAlive(): void {
    if (this.#destroyed) {
      throw new TwotriError('state', 'the renderer has been destroyed');
    }
  }

  #draw(map: TileMap, view: View, { sprites, layers }: DrawOptions, onlyPrepares: boolean): void {
    this.#checkAlive();
    const handle = Handle.of(map, 'map');
    withView(view, handle, layers, () => {
      const [pointer, queue] = pointersOf(handle, sprites);
      try {
        const resources = this.#acquire();
        if (resources) {
          const scene = sceneOf(resources, handle, pointer);
          resources.names.use(() => check(wasm().draw(scene, queue, this.#ownsCanvas, onlyPrepares)));
        }
      } catch (error) {
        // The event comes later than the loss.
        if (!this.#gl.isContextLost()) {
          throw error;
        }
        this.#abandon();
      }
    });
  }

  #acquire(): Resources | undefined {
    if (!this.#resources && !this.#gl.isContextLost()) {
      const names = new Names(this.#gl);
      const renderer = names.use(() => check(wasm().createRenderer(this.#restoresState)));
      this.#resources = { names, renderer, scenes: new Map() };
    }
    return this.#resources;
  }

  #abandon(): void {
    if (this.#resources) {
      wasm().abandonRenderer(this.#resources.renderer);
    }
    this.#release();
  }

  #release(): void {
    const resources = this.#resources;
    this.#resources = undefined;
    resources?.scenes.forEach(({ destroy }) => destroy());
    resources?.names.use(() => wasm().destroyRenderer(resources.renderer));
  }
}

/** A scene is made at a map's first draw, and goes with the map or the renderer, whichever goes first. */
function sceneOf({ names, renderer, scenes }: Resources, map: Handle, pointer: Pointer): Pointer {
  const known = scenes.get(map);
  if (known) {
    return known.scene;
  }
  const scene = check(wasm().createScene(renderer, pointer));
  const destroy = (): void => {
    scenes.delete(map);
    map.onDestroy.delete(destroy);
    names.use(() => wasm().destroyScene(scene));
  };
  scenes.set(map, { scene, destroy });
  map.onDestroy.add(destroy);
  return scene;
}
