import { Handle } from './handle.js';
import type { TwotriImage } from './image.js';
import { type Layer, layerNumber } from './layers.js';
import type { TileMap } from './map.js';
import {
  type Blend,
  blends,
  type Color,
  colorBits,
  type Four,
  indexIn,
  type Point,
  positive,
  type Rect,
  type Tile,
  tileBits,
  wholeRect,
} from './values.js';
import { check, wasm, withCopy } from './wasm.js';

// In the order of twotri_sprite_place.
const places = ['on-top', 'above-layer', 'in-layer', 'on-screen', 'above-layer-by-foot'] as const;

export interface SpriteOptions {
  /** In map pixels; or in screen units from the viewport's top left, for a sprite on the screen. */
  x?: number;
  y?: number;
  /** The point of the picture that lies at (x, y), in pixels from its top left. */
  origin?: Point;
  scale?: number | Point;
  /** Radians, clockwise about the origin. */
  rotation?: number;
  opacity?: number;
  flipX?: boolean;
  flipY?: boolean;
  tint?: Color;
  /** The colour moves towards this one by its alpha. */
  flash?: Color;
  blend?: Blend;
  /**
   * `in-layer` sorts the sprite among the layer's tiles or objects by its foot, so that it can walk behind them.
   * `above-layer-by-foot` puts it over the layer, sorted by its foot among other such sprites.
   * The default is `above-layer` with a `layer`, and `on-top` without.
   */
  place?: (typeof places)[number];
  layer?: Layer;
  /** The foot is at `y + footOffset`. */
  footOffset?: number;
}

/** One of the map's tiles, flipped and animated; or an image, or the `source` part of it. */
export type Sprite = SpriteOptions &
  ({ tile: Tile; image?: never } | { image: TwotriImage; source?: Rect; tile?: never });

export interface ShapeOptions extends SpriteOptions {
  /** In screen units, at any zoom. Without it, the polygon is filled. */
  lineWidth?: number;
  /** The line returns to its first point. */
  closed?: boolean;
}

const WHOLE_IMAGE: Four = [0, 0, 0, 0];

/** A queue of sprites for one map. Clear it and fill it again for each frame in which they change. */
export class Sprites {
  readonly #handle: Handle;
  readonly #map: Handle;

  constructor(map: TileMap) {
    this.#map = Handle.of(map, 'map');
    const destroy = (): void => this.#handle.destroy();
    this.#handle = new Handle(this, 'sprite queue', check(wasm().createSprites(this.#map.pointer)), (pointer) => {
      this.#map.onDestroy.delete(destroy);
      wasm().destroySprites(pointer);
    });
    this.#map.onDestroy.add(destroy);
  }

  add(sprite: Sprite): void {
    const tile = tileBits(sprite.tile ?? 0);
    const image = sprite.image && Handle.of(sprite.image, 'image');
    const source = sprite.image && sprite.source ? wholeRect(sprite.source) : WHOLE_IMAGE;
    this.#set(sprite);
    check(wasm().addPicture(this.#handle.pointer, tile, image?.pointer ?? 0, ...source));
  }

  /** Adds white text in the built-in font, which has Latin-1. `tint` gives it a colour. */
  addText(text: string, options: SpriteOptions = {}): void {
    this.#set(options);
    withCopy(text, (copy) => check(wasm().addText(this.#handle.pointer, copy)));
  }

  /** Adds a white polygon or line, whose points are measured from (x, y). `tint` gives it a colour. */
  addShape(points: readonly Point[], options: ShapeOptions = {}): void {
    const { lineWidth, closed = false } = options;
    const width = lineWidth === undefined ? 0 : positive(lineWidth, 'lineWidth');
    const numbers = new Float64Array(points.flatMap(({ x, y }) => [x, y]));
    this.#set(options);
    withCopy(numbers, (copy) => check(wasm().addShape(this.#handle.pointer, copy, numbers.length / 2, width, closed)));
  }

  clear(): void {
    wasm().clearSprites(this.#handle.pointer);
  }

  /** Destroying the map does this too. */
  destroy(): void {
    this.#handle.destroy();
  }

  #set(options: SpriteOptions): void {
    const { origin, scale = 1, tint, flash, blend, layer, place = layer ? 'above-layer' : 'on-top' } = options;
    wasm().setSprite(
      options.x ?? 0,
      options.y ?? 0,
      origin?.x ?? 0,
      origin?.y ?? 0,
      typeof scale === 'number' ? scale : scale.x,
      typeof scale === 'number' ? scale : scale.y,
      options.rotation ?? 0,
      options.opacity ?? 1,
      options.flipX ?? false,
      options.flipY ?? false,
      tint === undefined ? 0xffffffff : colorBits(tint),
      flash === undefined ? 0 : colorBits(flash),
      blend === undefined ? 0 : indexIn(blends, blend, 'blend'),
      indexIn(places, place, 'place'),
      layer ? layerNumber(layer, this.#map) : -1,
      options.footOffset ?? 0,
    );
  }
}
