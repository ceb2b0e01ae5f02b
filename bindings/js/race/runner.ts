// What every runner gets and gives.

/** Tiled's JSON, in the form that all the runners can draw: tile layers of plain arrays, and one sheet. */
export interface RaceMap {
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  tilesets: [{ name: string; image: string; columns: number }];
  layers: { data: number[] }[];
}

export interface Runner {
  gl: WebGLRenderingContext | WebGL2RenderingContext;
  /** Clears to black and draws the map with (x, y) in the middle. */
  draw(x: number, y: number, zoom: number): void;
}

export type Open = (canvas: HTMLCanvasElement, map: RaceMap, variant: string | undefined) => Promise<Runner>;

export const MAP_URL = '/map.json';
export const SHEET_URL = '/sheet.png';
