import { CompositeTilemap, settings } from '@pixi/tilemap';
import { Assets, Container, groupD8, Rectangle, type Texture, WebGLRenderer } from 'pixi.js';
import { type Open, SHEET_URL } from '../runner.js';

const CHUNK = 32;

const { E, N, S, W, MAIN_DIAGONAL, REVERSE_DIAGONAL, MIRROR_VERTICAL, MIRROR_HORIZONTAL } = groupD8;
const rotationOfFlips = [E, MAIN_DIAGONAL, MIRROR_VERTICAL, S, MIRROR_HORIZONTAL, N, W, REVERSE_DIAGONAL];

/** Pixi reads no map format. This is it at its best: one sampler, and chunks that are left out when out of view. */
export const open: Open = async (canvas, map) => {
  settings.TEXTURES_PER_TILEMAP = 1;
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, width: canvas.width, height: canvas.height, antialias: false, background: 0 });
  const sheet = await Assets.load<Texture>(SHEET_URL);
  sheet.source.scaleMode = 'nearest';

  const { tilewidth: tileWidth, tileheight: tileHeight } = map;
  const [{ columns }] = map.tilesets;
  const stage = new Container();
  const world = stage.addChild(new Container());
  const chunks = new Map<string, { tilemap: CompositeTilemap; box: Rectangle }>();
  for (const { data } of map.layers) {
    data.forEach((tile, cell) => {
      const [x, y, id] = [cell % map.width, Math.floor(cell / map.width), (tile & 0xfffffff) - 1];
      const [left, top] = [x - (x % CHUNK), y - (y % CHUNK)];
      if (id < 0) {
        return;
      }
      const chunk = chunks.get(`${left} ${top}`) ?? {
        tilemap: world.addChild(new CompositeTilemap()),
        box: new Rectangle(left * tileWidth, top * tileHeight, CHUNK * tileWidth, CHUNK * tileHeight),
      };
      chunks.set(`${left} ${top}`, chunk);
      const [u, v] = [(id % columns) * tileWidth, Math.floor(id / columns) * tileHeight];
      const rotate = rotationOfFlips[tile >>> 29] ?? E;
      chunk.tilemap.tile(sheet, x * tileWidth, y * tileHeight, { u, v, tileWidth, tileHeight, rotate });
    });
  }
  return {
    gl: renderer.gl,
    draw(x, y, zoom) {
      const [width, height] = [canvas.width / zoom, canvas.height / zoom];
      const inView = new Rectangle(x - width / 2, y - height / 2, width, height);
      world.scale.set(zoom);
      world.position.set(-inView.x * zoom, -inView.y * zoom);
      for (const { tilemap, box } of chunks.values()) {
        tilemap.visible = box.intersects(inView);
      }
      renderer.render(stage);
    },
  };
};
