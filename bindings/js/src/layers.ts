import { TwotriError } from './error.js';
import { setFields } from './fields.js';
import type { Handle } from './handle.js';
import { type MapObject, ObjectList, type ObjectState } from './objects.js';
import { type Locate, result, results } from './results.js';
import {
  type Blend,
  blends,
  type Color,
  colorBits,
  finite,
  indexIn,
  type Labels,
  type Point,
  type Properties,
  type Rect,
  refuse,
  type Tile,
  tileBits,
  whole,
  wholeRect,
} from './values.js';
import { check, memory, wasm, withCopy } from './wasm.js';

// In the order of twotri_layer_kind.
export const layerKinds = ['tiles', 'objects', 'image'] as const;

export type LayerKind = (typeof layerKinds)[number];

/** Opacity, tint and parallax multiply with those of the groups above, and offsets add. */
export interface Style {
  visible: boolean;
  opacity: number;
  tint: Color;
  offset: Readonly<Point>;
  /** Tiled's parallax factor: 1 moves with the map, and 0 stays with the view. */
  parallax: Readonly<Point>;
}

export interface GroupData extends Labels {
  number: number;
  group: number;
  style: Style;
}

export interface LayerData extends GroupData {
  kind: number;
  blend: number;
}

/** Tiled's group layer, or a level of an LDtk world. It passes its style down to what is in it. */
export class Group implements Labels, Readonly<Style> {
  declare readonly name: string;
  declare readonly className: string;
  declare readonly properties: Properties;
  /** The group that this is in. */
  declare readonly group: Group | undefined;
  declare readonly visible: boolean;
  declare readonly opacity: number;
  declare readonly tint: Color;
  declare readonly offset: Readonly<Point>;
  declare readonly parallax: Readonly<Point>;
  readonly #map: Handle;
  readonly #number: number;

  /** @internal */
  constructor(map: Handle, { name, className, properties, number, style }: GroupData, group: Group | undefined) {
    this.#map = map;
    this.#number = number;
    setFields(this, { name, className, properties, group });
    this.#keep(style);
  }

  update(changes: Partial<Style>): void {
    const { visible = this.visible, opacity = this.opacity, tint = this.tint } = changes;
    const { offset = this.offset, parallax = this.parallax } = changes;
    const look = [visible, finite(opacity, 'opacity'), colorBits(tint)] as const;
    const motion = [offset.x, offset.y, parallax.x, parallax.y] as const;
    check(wasm().setStyle(this.#map.pointer, !(this instanceof Layer), this.#number, ...look, ...motion));
    this.#keep({ visible, opacity, tint, offset, parallax });
  }

  #keep({ offset, parallax, ...rest }: Style): void {
    const copy = ({ x, y }: Point): Point => Object.freeze({ x, y });
    setFields(this, { ...rest, offset: copy(offset), parallax: copy(parallax) });
  }
}

const places = new WeakMap<Layer, { map: Handle; number: number; objects: () => ObjectList }>();

/** The number by which C knows a layer of `map`. */
export function layerNumber(layer: Layer, map: Handle): number {
  const place = places.get(layer);
  return place?.map === map ? place.number : refuse('the layer', "one of this map's layers", layer);
}

export function objectAt(layer: Layer, index: number): MapObject | undefined {
  return places.get(layer)?.objects().items[index];
}

/** A layer of tiles, of objects or with an image. Cells are counted from the map's top left, and edits show at once. */
export class Layer extends Group {
  declare readonly kind: LayerKind;
  declare readonly blend: Blend;
  readonly #map: Handle;
  readonly #number: number;
  readonly #objects: () => ObjectList;

  /** @internal */
  constructor(map: Handle, data: LayerData, group: Group | undefined, locate: Locate | undefined) {
    super(map, data, group);
    let objects: ObjectList | undefined;
    this.#map = map;
    this.#number = data.number;
    this.#objects = () => (objects ??= new ObjectList(map, data.number, locate));
    setFields(this, { kind: layerKinds[data.kind], blend: blends[data.blend] });
    places.set(this, { map, number: data.number, objects: this.#objects });
  }

  override update(changes: Partial<Style & { blend: Blend }>): void {
    const { blend = this.blend } = changes;
    const mode = indexIn(blends, blend, 'blend');
    super.update(changes);
    if (blend !== this.blend) {
      check(wasm().setBlend(this.#map.pointer, this.#number, mode));
      setFields(this, { blend });
    }
  }

  /** 0 for a cell that is empty or outside the map. */
  getTile(x: number, y: number): Tile {
    return wasm().getTile(this.#map.pointer, this.#number, whole(x, 'x'), whole(y, 'y')) >>> 0;
  }

  setTile(x: number, y: number, tile: Tile): void {
    check(wasm().setTile(this.#map.pointer, this.#number, whole(x, 'x'), whole(y, 'y'), tileBits(tile)));
  }

  /** A copy of the tiles in `area`, row by row. */
  getTiles(area: Rect): Uint32Array {
    const box = wholeRect(area);
    const count = cellCount(box[2], box[3]);
    const tiles = check(wasm().allocate(count, 4));
    try {
      check(wasm().getTiles(this.#map.pointer, this.#number, ...box, tiles));
      return new Uint32Array(memory(), tiles, count).slice();
    } finally {
      wasm().release(tiles);
    }
  }

  setTiles(area: Rect, tiles: ArrayLike<Tile>): void {
    const box = wholeRect(area);
    const count = cellCount(box[2], box[3]);
    if (tiles.length !== count) {
      refuse('the number of tiles', `${count}, to fill the area`, tiles.length);
    }
    const words = tiles instanceof Uint32Array ? tiles : Uint32Array.from(tiles, tileBits);
    withCopy(words, (copy) => check(wasm().setTiles(this.#map.pointer, this.#number, ...box, copy)));
  }

  fill(area: Rect, tile: Tile): void {
    const box = wholeRect(area);
    check(wasm().fill(this.#map.pointer, this.#number, ...box, tileBits(tile)));
  }

  /** Tints one cell. White takes the tint off. */
  setTint(x: number, y: number, tint: Color): void {
    check(wasm().setTint(this.#map.pointer, this.#number, whole(x, 'x'), whole(y, 'y'), colorBits(tint)));
  }

  /** The cell's number for the game, which is never drawn. A map from LDtk has its IntGrid values here. */
  getValue(x: number, y: number): number {
    return wasm().getValue(this.#map.pointer, this.#number, whole(x, 'x'), whole(y, 'y'));
  }

  setValue(x: number, y: number, value: number): void {
    check(wasm().setValue(this.#map.pointer, this.#number, whole(x, 'x'), whole(y, 'y'), whole(value, 'value')));
  }

  /** The cell whose outline holds a map pixel, on any grid. It may lie outside the map. */
  cellAt({ x, y }: Point): Point {
    return result(() => wasm().cellAt(this.#map.pointer, this.#number, finite(x, 'x'), finite(y, 'y')));
  }

  /** The middle of a cell, in map pixels. */
  cellCenter({ x, y }: Point): Point {
    return result(() => wasm().cellCenter(this.#map.pointer, this.#number, whole(x, 'x'), whole(y, 'y')));
  }

  /** A cell's 4 or 6 corners, clockwise, in map pixels. */
  cellOutline({ x, y }: Point): Point[] {
    return results(() => wasm().cellOutline(this.#map.pointer, this.#number, whole(x, 'x'), whole(y, 'y')));
  }

  /** A new list of the layer's objects, so you can add and remove while you go through it. */
  objects(): MapObject[] {
    return this.#objects().items.slice();
  }

  /** The objects, hidden ones too, whose shape overlaps a rectangle of map pixels. */
  objectsTouching(rect: Rect): MapObject[] {
    return this.#objects().touching(rect);
  }

  addObject(state: Partial<ObjectState>): MapObject {
    return this.#objects().add(state);
  }
}

function cellCount(width: number, height: number): number {
  if (width < 0 || height < 0 || width * height > 2 ** 28) {
    throw new TwotriError('argument', `an area of ${width}x${height} cells is negative or too large`);
  }
  return width * height;
}
