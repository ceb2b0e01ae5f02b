import { TwotriError } from './error.js';
import type { Pointer } from './exports.js';
import { setFields } from './fields.js';
import { Handle } from './handle.js';
import type { TwotriImage } from './image.js';
import { Group, type GroupData, Layer, type LayerData, layerKinds, layerNumber, objectAt } from './layers.js';
import type { MapObject, ObjectData } from './objects.js';
import { type Locate, result, results } from './results.js';
import {
  type Color,
  finite,
  indexIn,
  type Labels,
  type Point,
  type Properties,
  type Rect,
  type Tile,
  tileBits,
  whole,
} from './values.js';
import { type View, withView } from './view.js';
import { check, wasm, withCopy } from './wasm.js';

// In the order of twotri_orientation.
export const orientations = ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'] as const;

export type Orientation = (typeof orientations)[number];

export interface Tileset extends Labels {
  /** The tileset's tile number `id` is `firstTile + id` in this map. */
  readonly firstTile: Tile;
  readonly tileCount: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
}

export interface TilesetOptions {
  tileWidth: number;
  tileHeight: number;
  margin?: number;
  spacing?: number;
  name?: string;
}

export interface TileInfo {
  readonly tileset: Tileset;
  /** Its number in the tileset. */
  readonly id: number;
  readonly className: string;
  readonly properties: Properties;
  readonly width: number;
  readonly height: number;
  /** Collision shapes, in pixels from the tile's top left. */
  readonly shapes: readonly ObjectData[];
}

export interface Hit {
  layer: Layer;
  /** 0 in an image layer. */
  tile: Tile;
  /** In a tile layer. */
  cell: Point | undefined;
  /** In an object layer. */
  object: MapObject | undefined;
}

interface MapData {
  orientation: number;
  layerCount: number;
  groupCount: number;
}

/** A map, from `loadMap()` or `createMap()`. It needs no canvas. Map pixels are Tiled's: x to the right, y down. */
export class TileMap implements Labels {
  declare readonly name: string;
  declare readonly className: string;
  declare readonly properties: Properties;
  declare readonly orientation: Orientation;
  /** In cells. */
  declare readonly width: number;
  declare readonly height: number;
  /** In pixels. */
  declare readonly cellWidth: number;
  declare readonly cellHeight: number;
  declare readonly infinite: boolean;
  /** The editor's background colour, for `Renderer.clear()`. */
  declare readonly background: Color;
  /** What in the files is not drawn as the editor draws it. */
  declare readonly warnings: readonly string[];
  /** From the back to the front, those in groups too. */
  declare readonly layers: readonly Layer[];
  declare readonly groups: readonly Group[];
  declare readonly tilesets: readonly Tileset[];
  readonly #handle: Handle;
  readonly #locate: Locate | undefined;
  readonly #tiles = new Map<Tile, TileInfo>();

  /** @internal */
  constructor(pointer: Pointer, locate?: Locate) {
    this.#handle = new Handle(this, 'map', pointer, wasm().destroyMap);
    this.#locate = locate;
    const { orientation, layerCount, groupCount, ...rest } = result<MapData>(() => wasm().describeMap(pointer), locate);
    const groups: Group[] = [];
    for (let number = 1; number <= groupCount; number++) {
      const data = result<GroupData>(() => wasm().describeGroup(pointer, number), locate);
      groups.push(new Group(this.#handle, data, groups[data.group - 1]));
    }
    setFields(this, { ...rest, orientation: orientations[orientation], groups: Object.freeze(groups) });
    setFields(this, {
      layers: Object.freeze(Array.from({ length: layerCount }, (_, position) => this.#readLayer(position))),
      tilesets: Object.freeze(this.#readTilesets()),
    });
  }

  /** The whole map in map pixels. */
  bounds(): Rect {
    return result(() => wasm().mapBounds(this.#handle.pointer));
  }

  /** The rearmost layer of that name. It throws if there is none. */
  layer(name: string): Layer {
    const found = this.layers.find((layer) => layer.name === name);
    if (!found) {
      const names = this.layers.map((layer) => JSON.stringify(layer.name)).join(', ');
      throw new TwotriError('argument', `the map has no layer ${JSON.stringify(name)}; it has ${names || 'none'}`);
    }
    return found;
  }

  /** Adds an empty layer in front of the others. */
  addLayer(name: string, kind: 'tiles' | 'objects' = 'tiles'): Layer {
    const number = indexIn(layerKinds.slice(0, 2), kind, 'kind');
    withCopy(name, (text) => check(wasm().addLayer(this.#handle.pointer, text, number)));
    const layer = this.#readLayer(this.layers.length);
    setFields(this, { layers: Object.freeze([...this.layers, layer]) });
    return layer;
  }

  /** Cuts a sheet into tiles, which are numbered row by row after all those that the map has. */
  addTileset(
    image: TwotriImage,
    { tileWidth, tileHeight, margin = 0, spacing = 0, name = '' }: TilesetOptions,
  ): Tileset {
    const size = [whole(tileWidth, 'tileWidth'), whole(tileHeight, 'tileHeight')] as const;
    const gaps = [whole(margin, 'margin'), whole(spacing, 'spacing')] as const;
    const sheet = Handle.of(image, 'image');
    withCopy(name, (text) => check(wasm().addTileset(this.#handle.pointer, sheet.pointer, text, ...size, ...gaps)));
    const [tileset] = this.#readTilesets().slice(-1) as [Tileset];
    setFields(this, { tilesets: Object.freeze([...this.tilesets, tileset]) });
    return tileset;
  }

  /** What the tileset says of a tile, however it is flipped; undefined if it is empty or not one of the map's. */
  tileInfo(tile: Tile): TileInfo | undefined {
    const map = this.#handle.pointer;
    let info = this.#tiles.get(tileBits(tile));
    if (!info) {
      const [data] = results<TileInfo & { firstTile: Tile }>(() => wasm().describeTile(map, tile), this.#locate);
      const tileset = this.tilesets.find(({ firstTile }) => firstTile === data?.firstTile);
      if (data && tileset) {
        const { id, className, properties, width, height, shapes } = data;
        info = Object.freeze({ tileset, id, className, properties, width, height, shapes });
        this.#tiles.set(tile, info);
      }
    }
    return info;
  }

  /** The frontmost tile, tile object or image that is not transparent at a screen point. Sprites are not picked. */
  pick(view: View, { x, y }: Point, { layers }: { layers?: readonly Layer[] } = {}): Hit | undefined {
    const [hit] = withView(view, this.#handle, layers, () =>
      results<{ layer: number; tile: Tile; cell: Point; object: number }>(() =>
        wasm().pick(this.#handle.pointer, finite(x, 'x'), finite(y, 'y')),
      ),
    );
    const layer = hit && this.layers.find((candidate) => layerNumber(candidate, this.#handle) === hit.layer);
    return (
      layer && {
        layer,
        tile: hit.tile,
        cell: layer.kind === 'tiles' ? hit.cell : undefined,
        object: objectAt(layer, hit.object),
      }
    );
  }

  /** Frees the map, its sprite queues, and what renderers hold for it. */
  destroy(): void {
    this.#handle.destroy();
  }

  #readLayer(position: number): Layer {
    const data = result<LayerData>(() => wasm().describeLayer(this.#handle.pointer, position), this.#locate);
    return new Layer(this.#handle, data, this.groups[data.group - 1], this.#locate);
  }

  #readTilesets(): Tileset[] {
    const tilesets = results<Tileset>(() => wasm().describeTilesets(this.#handle.pointer), this.#locate);
    return tilesets.map((tileset) => Object.freeze(tileset));
  }
}
