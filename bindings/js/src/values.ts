// The small values of the API, and the checks that keep JavaScript from rounding or wrapping them in silence.
import { TwotriError } from './error.js';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, as in CSS. */
export type Color = string;

/** Tiled's global id, with its flip bits. 0 is empty. */
export type Tile = number;

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
/** `tile & TILE_ID_MASK` is the tile without its flips. */
export const TILE_ID_MASK = 0x0fffffff;

/** A colour is a `Color`, a file is its URL, and an object is its `id` (Tiled) or its `name` (LDtk). */
export type PropertyValue = string | number | boolean | null | readonly PropertyValue[] | Properties;

export interface Properties {
  readonly [name: string]: PropertyValue | undefined;
}

export interface Labels {
  readonly name: string;
  readonly className: string;
  readonly properties: Properties;
}

// In the order of twotri_blend.
export const blends = [
  'normal',
  'add',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
] as const;

export type Blend = (typeof blends)[number];

export function refuse(what: string, wanted: string, value: unknown): never {
  const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new TwotriError('argument', `${what} must be ${wanted}, but is ${shown}`);
}

export function whole(value: number, what: string): number {
  return (value | 0) === value ? value : refuse(what, 'a whole number of 32 bits', value);
}

export function finite(value: number, what: string): number {
  return Number.isFinite(value) ? value : refuse(what, 'a finite number', value);
}

export function positive(value: number, what: string): number {
  return finite(value, what) > 0 ? value : refuse(what, 'more than 0', value);
}

/** `id | FLIP_X` is negative in JavaScript, so both signs are taken. */
export function tileBits(tile: Tile): number {
  return (tile | 0) === tile || tile >>> 0 === tile ? tile : refuse('a tile', 'a whole number of 32 bits', tile);
}

export function indexIn<T extends string>(choices: readonly T[], value: T, what: string): number {
  const index = choices.indexOf(value);
  return index >= 0 ? index : refuse(what, `one of ${choices.join(', ')}`, value);
}

/** As 0xRRGGBBAA. */
export function colorBits(color: Color): number {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    refuse('a colour', '#rgb, #rgba, #rrggbb or #rrggbbaa', color);
  }
  const digits = color.length < 7 ? color.slice(1).replace(/./g, '$&$&') : color.slice(1);
  return parseInt(digits.padEnd(8, 'f'), 16);
}

export type Four = [number, number, number, number];

export function wholeRect({ x, y, width, height }: Rect): Four {
  return [whole(x, 'x'), whole(y, 'y'), whole(width, 'width'), whole(height, 'height')];
}

export function finiteRect({ x, y, width, height }: Rect): Four {
  return [finite(x, 'x'), finite(y, 'y'), finite(width, 'width'), finite(height, 'height')];
}
