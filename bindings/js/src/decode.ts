// Has the browser decode images, so that the module needs few decoders.

const SQUARE = 2048; // Every WebGL2 context takes a texture of this size.

/**
 * JPEG, GIF, BMP, WebP or AVIF. An Aseprite file starts with its size, which may spell anything. A BMP with runs stays
 * with the module, since browsers fill the pixels that it skips otherwise than Tiled does.
 */
export function isForBrowser(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const hasRuns = start.startsWith('BM') && bytes[14] !== 12 && (bytes[30] === 1 || bytes[30] === 2);
  return !hasRuns && /^(?!.{4}\xe0\xa5)(\xff\xd8\xff|GIF8|BM|RIFF.{4}WEBP|.{4}ftypavi)/s.test(start);
}

/** Null if the file is damaged. */
export async function decode(bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap | null> {
  try {
    return await createImageBitmap(new Blob([bytes]), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
  } catch {
    return null;
  }
}

let context: WebGL2RenderingContext | null = null;

function makeContext(): WebGL2RenderingContext | null {
  const canvas = typeof document === 'object' ? document.createElement('canvas') : new OffscreenCanvas(1, 1);
  const gl = (canvas as OffscreenCanvas).getContext('webgl2', { antialias: false, depth: false });
  if (gl) {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  }
  return gl;
}

/** Goes through a texture, because a 2D canvas would premultiply the colours and so round them. */
export function readPixels(bitmap: ImageBitmap, pixels: Uint8Array): boolean {
  const gl = (context = context && !context.isContextLost() ? context : makeContext());
  if (!gl) {
    return false;
  }
  gl.pixelStorei(gl.PACK_ROW_LENGTH, bitmap.width);
  for (let y = 0; y < bitmap.height; y += SQUARE) {
    for (let x = 0; x < bitmap.width; x += SQUARE) {
      const [width, height] = [Math.min(SQUARE, bitmap.width - x), Math.min(SQUARE, bitmap.height - y)];
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, x);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, y);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels, 4 * (y * bitmap.width + x));
    }
  }
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  return gl.getError() === gl.NO_ERROR;
}
