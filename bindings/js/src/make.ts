// The ways to get a map or an image.
import { type FileOptions, load, sourceOf } from './files.js';
import { TwotriImage } from './image.js';
import { init } from './init.js';
import { type Orientation, orientations, TileMap } from './map.js';
import { results } from './results.js';
import { indexIn, type Rect, refuse, whole } from './values.js';
import { check, wasm, withCopy } from './wasm.js';

export interface LoadOptions extends FileOptions {
  /** LDtk: the level's name or iid. The default is the first. */
  level?: string | undefined;
  /** LDtk: all levels of that level's world, laid out as in the editor, each in a group. */
  wholeWorld?: boolean | undefined;
  /** LDtk: an entity with a picture becomes a tile object, and so is drawn. */
  drawEntities?: boolean | undefined;
  /** A `.tiled-project` file, whose classes give properties their defaults. It is found from the map's folder. */
  tiledProject?: string | undefined;
}

/** Loads a Tiled map (XML or JSON) or an LDtk level, with the tilesets, templates and images that it names. */
export async function loadMap(url: string | URL, options: LoadOptions = {}): Promise<TileMap> {
  const { level = '', tiledProject = '', wholeWorld = false, drawEntities = false } = options;
  const source = sourceOf(url, options);
  const project = /^(\/|$)/.test(tiledProject) ? tiledProject : source.path.replace(/[^/\\]*$/, '') + tiledProject;
  const attempt = (path: number): number =>
    withCopy(level, (levelText) =>
      withCopy(project, (projectText) => wasm().loadMap(path, levelText, projectText, wholeWorld, drawEntities)),
    );
  await init();
  return new TileMap(await load(source, attempt, wasm().destroyMap), source.locate);
}

export interface Level {
  name: string;
  /** Empty in a Tiled world. */
  iid: string;
  /** In the world's pixels. */
  bounds: Rect;
  /** What to give `loadMap()`: a map of a Tiled world, or the LDtk project, with `iid` as the `level`. */
  file: string;
}

/** Lists the levels of an LDtk project, or the maps of a Tiled world. */
export async function listLevels(url: string | URL, options: FileOptions = {}): Promise<Level[]> {
  const source = sourceOf(url, options);
  const attempt = (path: number): Level[] | 0 => {
    let done = 0;
    const levels = results<Level>(() => (done = wasm().listLevels(path)), source.locate);
    return done > 0 ? levels : 0;
  };
  await init();
  return load(source, attempt, () => undefined);
}

/** Loads a PNG, JPEG, GIF, BMP, WebP, AVIF or Aseprite file. */
export async function loadImage(url: string | URL, options: FileOptions = {}): Promise<TwotriImage> {
  const source = sourceOf(url, options);
  await init();
  return new TwotriImage(await load(source, wasm().loadImage, wasm().destroyImage));
}

/** RGBA with straight alpha, top row first, as in an `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export async function createImage({ width, height, data }: Pixels): Promise<TwotriImage> {
  await init();
  const size = 4 * whole(width, 'width') * whole(height, 'height');
  if (!ArrayBuffer.isView(data) || data.byteLength !== size) {
    refuse('data', `a typed array of ${size} bytes`, `${data.length} long`);
  }
  return new TwotriImage(withCopy(data, (copy) => check(wasm().createImage(copy, width, height))));
}

export interface MapOptions {
  /** In cells. Give both, or neither for an infinite map. */
  width?: number;
  height?: number;
  /** In pixels. */
  cellWidth: number;
  cellHeight: number;
  orientation?: Exclude<Orientation, 'oblique'>;
  /** Staggered and hexagonal maps, as in Tiled. */
  staggerAxis?: 'x' | 'y';
  staggerIndex?: 'odd' | 'even';
  hexSide?: number;
}

/** Makes a map without layers or tilesets. */
export async function createMap(options: MapOptions): Promise<TileMap> {
  await init();
  const { width, height, orientation = 'orthogonal', staggerAxis = 'y', staggerIndex = 'odd' } = options;
  const pointer = wasm().createMap(
    whole(width ?? 0, 'width'),
    whole(height ?? 0, 'height'),
    whole(options.cellWidth, 'cellWidth'),
    whole(options.cellHeight, 'cellHeight'),
    width === undefined && height === undefined,
    indexIn(orientations.slice(0, 4), orientation, 'orientation'),
    whole(options.hexSide ?? 0, 'hexSide'),
    indexIn(['y', 'x'], staggerAxis, 'staggerAxis') > 0,
    indexIn(['odd', 'even'], staggerIndex, 'staggerIndex') > 0,
  );
  return new TileMap(check(pointer));
}
