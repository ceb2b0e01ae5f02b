#version 330 core
// Runs once for each pixel of the screen, and finds the texel that belongs there.

const int TILE_SIZE = 16;

uniform mat3 pixel_to_map; // The camera.
uniform usampler2D tiles;  // The map: each texel is a cell, and holds the number of a tile.
uniform sampler2D atlas;   // The tiles' pictures, row by row.

out vec4 color;

void main() {
    // 1. Pixel to map point.
    vec2 point = (pixel_to_map * vec3(gl_FragCoord.xy, 1.0)).xy;

    // 2. Map point to cell.
    ivec2 cell = ivec2(floor(point / TILE_SIZE));
    if (any(lessThan(cell, ivec2(0))) || any(greaterThanEqual(cell, textureSize(tiles, 0)))) {
        discard;
    }

    // 3. Cell to tile.
    int tile = int(texelFetch(tiles, cell, 0).r);

    // 4. Tile to texel: the tile's corner in the atlas, plus the point's place within its cell.
    int columns = textureSize(atlas, 0).x / TILE_SIZE;
    ivec2 corner = ivec2(tile % columns, tile / columns) * TILE_SIZE;
    color = texelFetch(atlas, corner + ivec2(point) % TILE_SIZE, 0);
}
