// Makes the maps, in the browser. Phaser's GPU layer takes one sheet of tiles that have the cells' size, so a map's tile
// layers are copied onto such a sheet, without their larger tiles, animations, offsets and opacity.
import { createMap, loadImage, loadMap, Renderer, Sprites, TILE_ID_MASK, type TileMap, View } from 'twotri';
import { SHEET_URL } from './runner.js';

const COLUMNS = 32;

export interface MapFiles {
  json: string;
  /** A data: URL. */
  sheet: string;
}

/** 256x256 cells: opaque ground, under layers that are each a fifth full of partly transparent tiles. */
async function madeUp(layerCount: number): Promise<TileMap> {
  const area = { x: 0, y: 0, width: 256, height: 256 };
  const map = await createMap({ ...area, cellWidth: 16, cellHeight: 16 });
  const ground = map.addTileset(await loadImage('/assets/terrain.png'), { tileWidth: 16, tileHeight: 16 });
  const scenery = map.addTileset(await loadImage('/assets/scenery.png'), { tileWidth: 16, tileHeight: 16 });
  let state = 1;
  const below = (limit: number): number => (state = (state * 48271) % 0x7fffffff) % limit;
  for (let layer = 0; layer < layerCount; layer++) {
    const { firstTile, tileCount } = layer ? scenery : ground;
    const tile = (): number => (layer && below(5) ? 0 : firstTile + below(tileCount));
    map.addLayer(`${layer}`).setTiles(area, Array.from({ length: area.width * area.height }, tile));
  }
  return map;
}

function drawSheet(map: TileMap, tiles: number[]): HTMLCanvasElement {
  const [width, height] = [COLUMNS * map.cellWidth, Math.ceil(tiles.length / COLUMNS) * map.cellHeight];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const sprites = new Sprites(map);
  tiles.forEach((tile, i) => {
    sprites.add({
      tile,
      x: (i % COLUMNS) * map.cellWidth,
      y: Math.floor(i / COLUMNS) * map.cellHeight,
      place: 'on-screen',
    });
  });
  new Renderer(canvas).draw(map, new View(canvas), { sprites, layers: [] });
  return canvas;
}

/** `source` is a URL, or the number of made-up layers. */
export async function makeMap(source: string | number): Promise<MapFiles> {
  const map = await (typeof source === 'string' ? loadMap(source) : madeUp(source));
  const { width, height, cellWidth: tilewidth, cellHeight: tileheight } = map;
  if (map.orientation !== 'orthogonal' || map.infinite) {
    throw new Error('The race needs a finite orthogonal map');
  }
  const ids = new Map<number, number>();
  const renumber = (tile: number): number => {
    const [id, info] = [tile & TILE_ID_MASK, map.tileInfo(tile)];
    if (info?.width !== tilewidth || info.height !== tileheight) {
      return 0;
    }
    ids.set(id, ids.get(id) ?? ids.size + 1);
    return tile - id + (ids.get(id) ?? 0);
  };
  const layers = map.layers
    .filter((layer) => layer.kind === 'tiles' && layer.visible)
    .map((layer) => Array.from(layer.getTiles({ x: 0, y: 0, width, height }), renumber))
    .filter((data) => data.some(Boolean))
    .map((data, i) => ({
      type: 'tilelayer',
      name: `${i}`,
      x: 0,
      y: 0,
      width,
      height,
      opacity: 1,
      visible: true,
      data,
    }));
  const sheet = drawSheet(map, [...ids.keys()]);
  const image = { image: SHEET_URL, imagewidth: sheet.width, imageheight: sheet.height, margin: 0, spacing: 0 };
  const tilesets = [{ name: 'sheet', firstgid: 1, columns: COLUMNS, tilewidth, tileheight, ...image }];
  const frame = { type: 'map', orientation: 'orthogonal', width, height, tilewidth, tileheight };
  return { json: JSON.stringify({ ...frame, tilesets, layers }), sheet: sheet.toDataURL() };
}
