import { TwotriError } from './error.js';
import { setFields } from './fields.js';
import type { Handle } from './handle.js';
import { type Locate, result, results } from './results.js';
import {
  finite,
  finiteRect,
  type Labels,
  type Point,
  type Properties,
  type Rect,
  type Tile,
  tileBits,
} from './values.js';
import { check, wasm } from './wasm.js';

export type Shape = 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text';

/** What can be changed of an object. Positions are as Tiled stores them: on an isometric map, along the grid's axes. */
export interface ObjectState extends Rect {
  /** Radians, clockwise about (x, y). */
  rotation: number;
  opacity: number;
  visible: boolean;
  /** Only objects with a tile are drawn. */
  tile: Tile;
}

export interface ObjectData extends Labels, Readonly<ObjectState> {
  readonly id: number;
  readonly shape: Shape;
  /** Of a polygon or polyline, from (x, y). */
  readonly points: readonly Readonly<Point>[];
  readonly text: string;
}

const blank: ObjectState = { x: 0, y: 0, width: 0, height: 0, rotation: 0, opacity: 1, visible: true, tile: 0 };

/** The objects of one layer. C knows them by an index, which falls when an earlier one is removed. */
export class ObjectList {
  readonly items: MapObject[] = [];
  readonly #indexes = new Map<MapObject, number>();
  readonly #map: Handle;
  readonly #layer: number;
  readonly #locate: Locate | undefined;

  constructor(map: Handle, layer: number, locate: Locate | undefined) {
    this.#map = map;
    this.#layer = layer;
    this.#locate = locate;
    for (let left = wasm().objectCount(map.pointer, layer); left > 0; left--) {
      this.#adoptNext();
    }
  }

  add(state: Partial<ObjectState>): MapObject {
    this.#write(this.items.length, blank, state);
    return this.#adoptNext();
  }

  update(object: MapObject, changes: Partial<ObjectState>): ObjectData {
    const index = this.#indexOf(object);
    this.#write(index, object, changes);
    return this.#read(index);
  }

  remove(object: MapObject): void {
    const index = this.#indexOf(object);
    check(wasm().removeObject(this.#map.pointer, this.#layer, index));
    this.#indexes.delete(object);
    this.items.splice(index, 1);
    this.items.slice(index).forEach((later, i) => this.#indexes.set(later, index + i));
  }

  outline(object: MapObject): Point[] {
    return results(() => check(wasm().objectOutline(this.#map.pointer, this.#layer, this.#indexOf(object))));
  }

  touching(rect: Rect): MapObject[] {
    const box = finiteRect(rect);
    const indexes = results<number>(() => check(wasm().objectsTouching(this.#map.pointer, this.#layer, ...box)));
    return indexes.flatMap((index) => this.items[index] ?? []);
  }

  #indexOf(object: MapObject): number {
    const index = this.#indexes.get(object);
    if (index === undefined) {
      throw new TwotriError('state', 'the object has been removed');
    }
    return index;
  }

  #read(index: number): ObjectData {
    return result(() => wasm().describeObject(this.#map.pointer, this.#layer, index), this.#locate);
  }

  #write(index: number, old: Readonly<ObjectState>, changes: Partial<ObjectState>): void {
    const { x = old.x, y = old.y, width = old.width, height = old.height } = changes;
    const { rotation = old.rotation, opacity = old.opacity, visible = old.visible, tile = old.tile } = changes;
    const box = finiteRect({ x, y, width, height });
    const look = [finite(rotation, 'rotation'), finite(opacity, 'opacity'), visible, tileBits(tile)] as const;
    check(wasm().setObject(this.#map.pointer, this.#layer, index, ...box, ...look));
  }

  #adoptNext(): MapObject {
    const object = new MapObject(this, this.#read(this.items.length));
    this.#indexes.set(object, this.items.push(object) - 1);
    return object;
  }
}

/** An item of an object layer, or an LDtk entity, whose `name` is its iid. Change it through `update()`. */
export class MapObject implements ObjectData {
  declare readonly id: number;
  declare readonly name: string;
  declare readonly className: string;
  declare readonly properties: Properties;
  declare readonly shape: Shape;
  declare readonly points: readonly Readonly<Point>[];
  declare readonly text: string;
  declare readonly x: number;
  declare readonly y: number;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly rotation: number;
  declare readonly opacity: number;
  declare readonly visible: boolean;
  declare readonly tile: Tile;
  readonly #list: ObjectList;

  /** @internal */
  constructor(list: ObjectList, data: ObjectData) {
    this.#list = list;
    setFields(this, data);
  }

  update(changes: Partial<ObjectState>): void {
    setFields(this, this.#list.update(this, changes));
  }

  /** The outline in map pixels, on any grid. Curves become polygons, and a point has one point. */
  outline(): Point[] {
    return this.#list.outline(this);
  }

  remove(): void {
    this.#list.remove(this);
  }
}
