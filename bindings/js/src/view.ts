import type { Handle } from './handle.js';
import { type Layer, layerNumber } from './layers.js';
import { result, results } from './results.js';
import { finite, finiteRect, indexIn, type Point, positive, type Rect, refuse, wholeRect } from './values.js';
import { check, wasm, withCopy } from './wasm.js';

// In the order of twotri_filter.
const filters = ['nearest', 'smooth'] as const;

/** What a view fills: a canvas, or just the size of a framebuffer of yours. It is read at each use. */
export interface Surface {
  readonly width: number;
  readonly height: number;
}

export interface ViewOptions {
  /** The map pixel in the middle. */
  center: Point;
  /** Screen units for each map pixel. */
  zoom: number;
  /** Radians; the map turns clockwise. */
  rotation: number;
  /** Seconds; the only clock that animations have. */
  time: number;
  /** Each pixel takes the texel under its centre, or the average over its square. */
  filter: (typeof filters)[number];
  /** The surface's pixels in a screen unit. */
  pixelRatio: number;
  /** The part of the surface to draw on, in its pixels from its top left; all of it if undefined. */
  viewport: Rect | undefined;
  parallax: boolean;
  /** Rounds the centre, the layers and the sprites to whole map pixels. */
  snap: boolean;
  /** When zoomed in, keeps turned and scaled sprites on the map's pixel grid. */
  lowResolution: boolean;
}

/** A camera. Screen points are measured from the surface's top left, as a mouse event's `offsetX` and `offsetY` are. */
export class View implements ViewOptions {
  readonly surface: Surface;
  center: Point;
  zoom: number;
  rotation: number;
  time: number;
  filter: ViewOptions['filter'];
  pixelRatio: number;
  viewport: Rect | undefined;
  parallax: boolean;
  snap: boolean;
  lowResolution: boolean;

  constructor(surface: Surface, options: Partial<ViewOptions> = {}) {
    this.surface = surface;
    this.center = { x: options.center?.x ?? 0, y: options.center?.y ?? 0 };
    this.zoom = options.zoom ?? 1;
    this.rotation = options.rotation ?? 0;
    this.time = options.time ?? 0;
    this.filter = options.filter ?? 'nearest';
    this.pixelRatio = options.pixelRatio ?? 1;
    this.viewport = options.viewport;
    this.parallax = options.parallax ?? true;
    this.snap = options.snap ?? false;
    this.lowResolution = options.lowResolution ?? false;
  }

  /** Gives the canvas a pixel for each of the display's that it covers, and makes a screen unit one CSS pixel. */
  resizeCanvas(): void {
    const canvas = this.surface;
    if (typeof HTMLCanvasElement !== 'function' || !(canvas instanceof HTMLCanvasElement)) {
      refuse("the view's surface", 'a canvas in a page', canvas);
    }
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [Math.round(clientWidth * devicePixelRatio), Math.round(clientHeight * devicePixelRatio)];
    this.pixelRatio = devicePixelRatio;
    if (width > 0 && height > 0 && (canvas.width !== width || canvas.height !== height)) {
      canvas.width = width;
      canvas.height = height;
      // A canvas that CSS gives no size takes that of its pixels, and would grow at every call.
      if (canvas.clientWidth !== clientWidth) {
        canvas.style.width = `${clientWidth}px`;
      }
      if (canvas.clientHeight !== clientHeight) {
        canvas.style.height = `${clientHeight}px`;
      }
    }
  }

  screenToMap({ x, y }: Point): Point {
    setView(this);
    return result(() => wasm().screenToMap(finite(x, 'x'), finite(y, 'y')));
  }

  mapToScreen({ x, y }: Point): Point {
    setView(this);
    return result(() => wasm().mapToScreen(finite(x, 'x'), finite(y, 'y')));
  }

  /** Sets the centre, and the largest zoom at which all of `rect` shows. */
  fit(rect: Rect): void {
    const box = finiteRect(rect);
    this.#move(() => wasm().fit(...box));
  }

  /** Moves the centre so that as little as possible outside `rect` shows. */
  clamp(rect: Rect): void {
    const box = finiteRect(rect);
    this.#move(() => wasm().clamp(...box));
  }

  /** Moves the picture by so many screen units, as when the mouse drags it. */
  pan({ x, y }: Point): void {
    this.#move(() => wasm().pan(finite(x, 'x'), finite(y, 'y')));
  }

  /** Multiplies the zoom, within its range, and keeps what is under a screen point where it is. */
  zoomAbout({ x, y }: Point, factor: number): void {
    this.#move(() => wasm().zoomAbout(finite(x, 'x'), finite(y, 'y'), positive(factor, 'factor')));
  }

  #move(call: () => void): void {
    setView(this);
    const [x = 0, y = 0, zoom = 1] = results<number>(call);
    this.center = { x, y };
    this.zoom = zoom;
  }
}

function setView(view: View): void {
  if (!(view instanceof View)) {
    refuse('the view', 'a View', view);
  }
  const { surface, center } = view;
  const [x, y, width, height] = wholeRect(
    view.viewport ?? { x: 0, y: 0, width: surface.width, height: surface.height },
  );
  check(
    wasm().setView(
      x,
      surface.height - y - height,
      width,
      height,
      surface.height,
      center.x,
      center.y,
      positive(view.zoom, 'zoom'),
      view.rotation,
      view.time,
      positive(view.pixelRatio, 'pixelRatio'),
      indexIn(filters, view.filter, 'filter'),
      view.parallax,
      view.snap,
      view.lowResolution,
    ),
  );
}

/** Runs a call that uses the view. If `layers` is given, only those of the map count. */
export function withView<T>(view: View, map: Handle, layers: readonly Layer[] | undefined, call: () => T): T {
  const numbers = layers && Int32Array.from(layers, (layer) => layerNumber(layer, map));
  setView(view);
  if (!numbers) {
    return call();
  }
  return withCopy(numbers, (copy) => {
    wasm().setViewLayers(copy, numbers.length);
    return call();
  });
}
