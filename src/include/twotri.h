/// twotri: tile maps drawn by two triangles and one fragment shader. This header is the API reference.
///
/// These rules hold for every function:
/// - Constructors return NULL on failure and other calls that can fail return false. They fill in `error`, which may be
///   NULL, and change nothing. The library never prints, exits or aborts.
/// - In every struct that you fill in, zero means the default, and a NULL struct means all defaults. Fields are only
///   ever added. Strings, arrays and pixels are copied.
/// - Destroy accepts NULL. Objects keep alive what they use, so you can destroy your handles in any order.
/// - A NULL handle is an error when making or drawing a scene or editing cells, and is not allowed elsewhere.
/// - A pointer that a getter returns lives until the thing it describes is changed or destroyed. Stored strings are
///   never NULL.
/// - A function that lists things returns how many there are, and the list is whole if that is at most `capacity`.
/// - There is no global state. Any number of threads may read or draw an object while none changes it. A renderer, its
///   scenes and its hooks are for the thread on which their GL context is current.
/// - Map pixels are Tiled's: x to the right, y down. Angles are radians, clockwise. Text and paths are UTF-8.
#ifndef TWOTRI_H
#define TWOTRI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TWOTRI_VERSION "1.1.0"

#if defined(_WIN32) && defined(TWOTRI_EXPORTS)
#define TWOTRI_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(TWOTRI_EXPORTS)
#define TWOTRI_API __attribute__((visibility("default")))
#else
#define TWOTRI_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct twotri_image twotri_image;       ///< Pixels that tilesets, image layers, sprites and fonts share.
typedef struct twotri_tileset twotri_tileset;   ///< Tiles that any number of maps share.
typedef struct twotri_map twotri_map;           ///< Layers of cells, objects and images. Needs no GL context.
typedef struct twotri_assets twotri_assets;     ///< The files that loads have read, kept for later loads.
typedef struct twotri_project twotri_project;   ///< An open LDtk project or Tiled world.
typedef struct twotri_sprites twotri_sprites;   ///< A queue of sprites for one map.
typedef struct twotri_font twotri_font;         ///< A glyph atlas.
typedef struct twotri_renderer twotri_renderer; ///< The programs and tile images of one GL context.
typedef struct twotri_scene twotri_scene;       ///< One map on one renderer.
typedef struct twotri_hook twotri_hook;         ///< A GLSL function of yours that recolours pixels.

/// The TWOTRI_VERSION of the library that is running, which may be newer than the header that you compiled with.
TWOTRI_API const char *twotri_version(void);

// ---- Errors, memory and small values --------------------------------------------------------------------------------

typedef enum twotri_error_code {
    TWOTRI_OK,
    TWOTRI_ERROR_ARGUMENT,    ///< A value is out of range, or names something that does not exist.
    TWOTRI_ERROR_MEMORY,      ///< The allocator or GL ran out of memory.
    TWOTRI_ERROR_FILE,        ///< A file is missing, unreadable, unwritable or outside the root.
    TWOTRI_ERROR_FORMAT,      ///< A file's content is broken.
    TWOTRI_ERROR_UNSUPPORTED, ///< A valid file or context that twotri cannot use.
    TWOTRI_ERROR_LIMIT,       ///< A limit or budget, which the message names, would be passed.
    TWOTRI_ERROR_SHADER,      ///< A shader did not compile; the message holds the driver's log.
    TWOTRI_ERROR_GL,          ///< GL reported an error, or the renderer was abandoned.
} twotri_error_code;

/// Written only when a call fails.
typedef struct twotri_error {
    twotri_error_code code;
    char message[1024];
} twotri_error;

/// Give both functions, or neither for malloc and free. `allocate` aligns as malloc does and may return NULL.
/// `user` must outlive every object made with it, and every scene that has drawn such an object.
typedef struct twotri_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *block);
    void *user;
} twotri_allocator;

/// sRGB with straight alpha.
typedef struct twotri_color {
    uint8_t r, g, b, a;
} twotri_color;

typedef struct twotri_point {
    double x, y;
} twotri_point;

typedef struct twotri_rect {
    double x, y, width, height;
} twotri_rect;

typedef struct twotri_cell {
    int32_t x, y;
} twotri_cell;

/// A rectangle of whole cells or pixels.
typedef struct twotri_area {
    int32_t x, y, width, height;
} twotri_area;

/// Tiled's global id with its flip bits; 0 is empty. The diagonal flip comes first, then the other two.
typedef uint32_t twotri_tile;

#define TWOTRI_FLIP_X 0x80000000u
#define TWOTRI_FLIP_Y 0x40000000u
#define TWOTRI_FLIP_DIAGONAL 0x20000000u ///< In a hexagonal map's cells: a turn of 60 degrees, after the flips.
#define TWOTRI_TURN_120 0x10000000u      ///< Ignored outside a hexagonal map's cells.
#define TWOTRI_TILE_ID_MASK 0x0FFFFFFFu

#define TWOTRI_MAX_CELL 0x40000000 ///< Cells lie within plus and minus this.
#define TWOTRI_MAX_SIDE 32767      ///< The longest side of an image, tile or cell, and the most steps of elevation.
#define TWOTRI_MAX_OVERLAP 4096    ///< A draw fails where more tiles of one pass than this touch one cell.
#define TWOTRI_MAX_SHAPE_POINTS 65536
#define TWOTRI_MIN_ZOOM (1.0 / 65536)
#define TWOTRI_MAX_ZOOM 1024.0

// ---- Properties and objects -----------------------------------------------------------------------------------------

typedef enum twotri_property_type {
    TWOTRI_PROPERTY_STRING, ///< `string`. An enum's value too, with the enum in `class_name`.
    TWOTRI_PROPERTY_INT,    ///< `integer`
    TWOTRI_PROPERTY_FLOAT,  ///< `number`
    TWOTRI_PROPERTY_BOOL,   ///< `boolean`
    TWOTRI_PROPERTY_COLOR,  ///< `color`
    TWOTRI_PROPERTY_FILE,   ///< `string`, as the file wrote it
    TWOTRI_PROPERTY_OBJECT, ///< An object's `id` in `integer` (Tiled), or its `name` in `string` (LDtk).
    TWOTRI_PROPERTY_CLASS,  ///< Named `members`.
    TWOTRI_PROPERTY_LIST,   ///< Unnamed `members`.
    TWOTRI_PROPERTY_NULL,   ///< A field without a value.
} twotri_property_type;

typedef struct twotri_properties {
    const struct twotri_property *items;
    size_t count;
} twotri_properties;

/// Members nest at most 64 deep.
typedef struct twotri_property {
    const char *name;
    const char *class_name;
    twotri_property_type type;
    bool boolean;
    twotri_color color;
    const char *string;
    int64_t integer;
    double number; ///< An integer's value too, so that any number can be read here.
    twotri_properties members;
    /// A file, as a reader would get it: joined to the folder of the file that holds the property, or of the LDtk
    /// project.
    const char *path;
    bool is_default; ///< It comes from a class of the Tiled project, and not from the map's files.
} twotri_property;

/// The first property of that name, or NULL.
TWOTRI_API const twotri_property *twotri_properties_find(twotri_properties properties, const char *name);

typedef enum twotri_shape {
    TWOTRI_SHAPE_RECTANGLE, ///< Tile objects and LDtk entities too.
    TWOTRI_SHAPE_ELLIPSE,
    TWOTRI_SHAPE_CAPSULE,
    TWOTRI_SHAPE_POINT,
    TWOTRI_SHAPE_POLYGON,
    TWOTRI_SHAPE_POLYLINE,
    TWOTRI_SHAPE_TEXT,
} twotri_shape;

/// The point of a tile object that lies at its position, or where a text lies in its box.
typedef enum twotri_alignment {
    TWOTRI_ALIGN_DEFAULT, ///< Bottom on isometric maps, bottom left on others.
    TWOTRI_ALIGN_TOP_LEFT,
    TWOTRI_ALIGN_TOP,
    TWOTRI_ALIGN_TOP_RIGHT,
    TWOTRI_ALIGN_LEFT,
    TWOTRI_ALIGN_CENTER,
    TWOTRI_ALIGN_RIGHT,
    TWOTRI_ALIGN_BOTTOM_LEFT,
    TWOTRI_ALIGN_BOTTOM,
    TWOTRI_ALIGN_BOTTOM_RIGHT,
} twotri_alignment;

/// An item of an object layer, or a tile's collision shape. Only objects with a `tile` are drawn.
typedef struct twotri_object { // NOLINT(*.Padding): released fields keep their order.
    const char *name;          ///< An LDtk entity's iid.
    const char *class_name;
    twotri_properties properties;
    int32_t id;
    twotri_shape shape;
    double x, y;          ///< As Tiled stores them; see twotri_map_object_point().
    double width, height; ///< A tile object without a size has its tile's.
    double rotation;      ///< About (x, y).
    double transparency;  ///< 0 is opaque and 1 invisible.
    twotri_tile tile;
    bool hidden;
    const twotri_point *points; ///< Of a polygon or polyline, from (x, y).
    size_t point_count;
    const char *text;
    /// The rest is never drawn, and is for a host that draws what the editor does. `color` is that of the outline or
    /// the text: the text's own, or else that of the object's class or layer.
    twotri_color color, fill;
    double text_size; ///< In pixels.
    twotri_alignment text_alignment;
    bool text_wraps;
    twotri_tile picture; ///< An LDtk entity's picture, for a sprite; 0 if it has none.
} twotri_object;

// ---- Images and tilesets --------------------------------------------------------------------------------------------

typedef struct twotri_image_desc {
    const uint8_t *pixels; ///< RGBA with straight alpha, top row first.
    int32_t width, height;
    size_t stride;      ///< Bytes from row to row; 0 for width * 4, which is how an image stores them.
    bool has_color_key; ///< Opaque pixels with the red, green and blue of `color_key` become transparent.
    twotri_color color_key;
    twotri_allocator allocator;
} twotri_image_desc;

/// Copies the pixels. Fails without pixels, or unless each side is from 1 to TWOTRI_MAX_SIDE.
TWOTRI_API twotri_image *twotri_image_create(const twotri_image_desc *desc, twotri_error *error);
/// Gives up your handle. The pixels are freed once no tileset, layer, font or queued sprite uses them.
TWOTRI_API void twotri_image_destroy(twotri_image *image);
/// The image's size and its stored pixels, to which the colour key has already been applied.
TWOTRI_API const twotri_image_desc *twotri_image_describe(const twotri_image *image);
/// Replaces the pixels in `area` with `area.width * area.height` RGBA pixels, row by row, in every layer, sprite and
/// collection's tile that shows the image. No colour key is applied. Fails unless the area lies in the image.
TWOTRI_API bool twotri_image_set_pixels(twotri_image *image, twotri_area area, const uint8_t *pixels,
                                        twotri_error *error);

typedef struct twotri_tileset_desc {
    const char *name;
    const char *class_name;
    twotri_properties properties;
    /// The sheet to cut into tiles, numbered from 0 row by row. The tiles are copied, so this reads back as NULL.
    /// Without a sheet the tileset is a collection, which twotri_tileset_set_tile() fills.
    const twotri_image *image;
    int32_t tile_width, tile_height;
    int32_t margin, spacing;
    /// 0 for as many whole tiles as the sheet holds. Tiles that run past its edge repeat the edge's pixels.
    int32_t columns, rows;
    int32_t offset_x, offset_y; ///< Moves every tile where it is drawn.
    twotri_alignment object_alignment;
    bool fit_to_cell; ///< Tiles in cells are stretched to the cell's box.
    bool keep_aspect; ///< Stretched tiles and tile objects keep their shape and are centred.
    twotri_allocator allocator;
    /// If not 0, collision shapes lie along the axes of an isometric cell of this size, at the tile's bottom left.
    int32_t isometric_grid_width, isometric_grid_height;
} twotri_tileset_desc;

typedef struct twotri_frame {
    uint32_t id;           ///< Of a tile in the same tileset. It is drawn at the size of the animated tile.
    uint32_t milliseconds; ///< 0 ends the animation on this frame.
} twotri_frame;

typedef struct twotri_tile_desc {
    const char *class_name;
    twotri_properties properties;
    /// Where the pixels are. A collection's tile needs `image`, and an empty `source` is all of it.
    /// For a sheet's tile both are filled in when read, and ignored when written.
    const twotri_image *image;
    twotri_area source;
    const twotri_frame *frames;
    size_t frame_count;
    const twotri_object *shapes; ///< Collision shapes, in pixels from the tile's top left, or on its isometric grid.
    size_t shape_count;
} twotri_tile_desc;

/// Cuts a sheet into tiles, or makes an empty collection. Fails if a number is out of range, or if the tiles of a sheet
/// come to 2^28 pixels or more.
TWOTRI_API twotri_tileset *twotri_tileset_create(const twotri_tileset_desc *desc, twotri_error *error);
/// Gives up your handle. The tileset is freed once no map uses it.
TWOTRI_API void twotri_tileset_destroy(twotri_tileset *tileset);
/// The description, with a sheet's `columns` and `rows` filled in.
TWOTRI_API const twotri_tileset_desc *twotri_tileset_describe(const twotri_tileset *tileset);
/// How many tiles there are. For a collection that may be fewer than its highest id suggests.
TWOTRI_API size_t twotri_tileset_tile_count(const twotri_tileset *tileset);
/// The id of the tile at `index`, in rising order; UINT32_MAX past the end. A collection's ids may have gaps.
TWOTRI_API uint32_t twotri_tileset_tile_id(const twotri_tileset *tileset, size_t index);
/// Fills in `desc` with a tile's description, whose pointers are the tileset's own. False if there is no such tile.
TWOTRI_API bool twotri_tileset_get_tile(const twotri_tileset *tileset, uint32_t id, twotri_tile_desc *desc);
/// Replaces a tile's description, or adds a tile to a collection. Fails if a frame names a tile that does not exist.
TWOTRI_API bool twotri_tileset_set_tile(twotri_tileset *tileset, uint32_t id, const twotri_tile_desc *desc,
                                        twotri_error *error);
/// Replaces a tile's pixels with as many tightly packed RGBA pixels, in every map that uses the tileset.
/// Whatever uses the tile's image as an image keeps the old pixels.
TWOTRI_API bool twotri_tileset_set_pixels(twotri_tileset *tileset, uint32_t id, const uint8_t *pixels,
                                          twotri_error *error);

// ---- Maps -----------------------------------------------------------------------------------------------------------

typedef enum twotri_orientation {
    TWOTRI_ORTHOGONAL,
    TWOTRI_ISOMETRIC,
    TWOTRI_STAGGERED,
    TWOTRI_HEXAGONAL,
    TWOTRI_OBLIQUE,
} twotri_orientation;

/// Only orthogonal and oblique maps obey it. The others draw rows of the screen downwards, each to the right.
typedef enum twotri_render_order {
    TWOTRI_RIGHT_DOWN,
    TWOTRI_RIGHT_UP,
    TWOTRI_LEFT_DOWN,
    TWOTRI_LEFT_UP,
} twotri_render_order;

typedef struct twotri_map_desc {
    const char *name;
    const char *class_name;
    twotri_properties properties;
    int32_t width, height;           ///< In cells. An infinite map needs none, but `height` shifts an isometric one.
    int32_t cell_width, cell_height; ///< In pixels; required.
    bool infinite;                   ///< Cells may lie anywhere within TWOTRI_MAX_CELL.
    bool stagger_x;                  ///< Staggered and hexagonal: columns are shifted, not rows.
    bool stagger_even;               ///< The even ones are shifted, not the odd.
    twotri_orientation orientation;
    twotri_render_order render_order;
    int32_t hex_side;
    int32_t skew_x, skew_y; ///< Oblique: pixels that each row moves right, and each column down.
    int32_t elevation_step; ///< Pixels that a block rises with each step of z.
    twotri_point parallax_origin;
    twotri_color background; ///< Reported, never drawn.
    twotri_rect canvas;      ///< If not empty, what twotri_map_canvas() returns.
    twotri_allocator allocator;
} twotri_map_desc;

/// Makes a map without layers or tilesets. Fails without a cell size, or without a size unless the map is infinite.
TWOTRI_API twotri_map *twotri_map_create(const twotri_map_desc *desc, twotri_error *error);
/// Gives up your handle. The map is freed once no scene or sprite queue uses it.
TWOTRI_API void twotri_map_destroy(twotri_map *map);
/// The description that the map was made with. Only its `elevation_step` can change.
TWOTRI_API const twotri_map_desc *twotri_map_describe(const twotri_map *map);
/// Sets how far blocks and sprites rise, from 0 to TWOTRI_MAX_SIDE. Scenes then build what they show anew.
TWOTRI_API bool twotri_map_set_elevation_step(twotri_map *map, int32_t step, twotri_error *error);

typedef struct twotri_memory {
    size_t map_bytes;   ///< Cells, layers, objects and properties.
    size_t image_bytes; ///< Tilesets and images, which other maps may share. An image counts for each of its uses.
} twotri_memory;

/// The CPU memory that the map holds now. For GPU memory, see twotri_scene_stats().
TWOTRI_API twotri_memory twotri_map_memory(const twotri_map *map);

typedef enum twotri_note_kind {
    TWOTRI_NOTE_WARNING, ///< Something in the files that is not drawn as the editor draws it.
    TWOTRI_NOTE_FILE,    ///< The path of a file that was read to make the map.
} twotri_note_kind;

/// Adds a note after the others of its kind. The loaders do this; a loader of your own can too.
TWOTRI_API bool twotri_map_add_note(twotri_map *map, twotri_note_kind kind, const char *text, twotri_error *error);
/// The note of that kind at `index`, or NULL past the last.
TWOTRI_API const char *twotri_map_note(const twotri_map *map, twotri_note_kind kind, size_t index);

/// Gives the tileset's tiles the global ids from `first_id` on; 0 takes the first id after all tiles so far.
/// An id belongs to the tileset with the largest first id not above it. Fails if `first_id` is taken.
TWOTRI_API bool twotri_map_add_tileset(twotri_map *map, twotri_tileset *tileset, uint32_t first_id,
                                       twotri_error *error);
TWOTRI_API size_t twotri_map_tileset_count(const twotri_map *map);
/// The tileset at `index`, in order of first id, or NULL past the last. `first_id` may be NULL.
TWOTRI_API twotri_tileset *twotri_map_tileset(const twotri_map *map, size_t index, uint32_t *first_id);
/// The tileset that has `tile`, with the tile's id there in `id` (which may be NULL); NULL if there is no such tile.
TWOTRI_API twotri_tileset *twotri_map_find_tile(const twotri_map *map, twotri_tile tile, uint32_t *id);
/// The tile's property of that name; NULL if it has none, or is empty or no tile of the map.
TWOTRI_API const twotri_property *twotri_map_tile_property(const twotri_map *map, twotri_tile tile, const char *name);

// ---- Layers and groups ----------------------------------------------------------------------------------------------

#define TWOTRI_NO_LAYER (-1)

/// What a layer inherits from its groups. Opacity, tint and parallax factors multiply, and offsets add.
/// Opacity and tint apply to each tile, not to the finished layer.
typedef struct twotri_style {
    bool hidden;
    bool has_tint;
    twotri_color tint;
    double transparency; ///< 1 - opacity.
    twotri_point offset;
    /// 1 - Tiled's parallax factor. The layer moves by lag * (view centre - parallax origin).
    twotri_point parallax_lag;
} twotri_style;

typedef enum twotri_layer_kind {
    TWOTRI_TILE_LAYER,
    TWOTRI_OBJECT_LAYER,
    TWOTRI_IMAGE_LAYER,
} twotri_layer_kind;

/// Each tile is blended with all that is behind it, the framebuffer's content included.
typedef enum twotri_blend {
    TWOTRI_BLEND_NORMAL,
    TWOTRI_BLEND_ADD,
    TWOTRI_BLEND_MULTIPLY,
    TWOTRI_BLEND_SCREEN,
    // The rest are slower, because they need a copy of what is behind. So does a sprite that tiles cover, in any mode
    // but normal.
    TWOTRI_BLEND_OVERLAY,
    TWOTRI_BLEND_DARKEN,
    TWOTRI_BLEND_LIGHTEN,
    TWOTRI_BLEND_COLOR_DODGE,
    TWOTRI_BLEND_COLOR_BURN,
    TWOTRI_BLEND_HARD_LIGHT,
    TWOTRI_BLEND_SOFT_LIGHT,
    TWOTRI_BLEND_DIFFERENCE,
    TWOTRI_BLEND_EXCLUSION,
} twotri_blend;

typedef struct twotri_layer_desc {
    const char *name;
    const char *class_name;
    twotri_properties properties;
    twotri_layer_kind kind;
    int group; ///< 0 for none.
    twotri_style style;
    twotri_blend blend;
    /// A tile layer repeats its cells every map width or height, which must not be 0. Cells and loose tiles that start
    /// outside that span are not drawn. An image layer repeats its image.
    bool wrap_x, wrap_y;
    bool index_order;                ///< Object layer: draw in the order added, not by y.
    int32_t cell_width, cell_height; ///< Tile layer of an orthogonal map: a grid of its own over the map's pixels.
    const twotri_image *image;       ///< Image layer: drawn with its top left at the offset. May be NULL.
    twotri_area source;              ///< The part of the image to draw; empty for all.
    twotri_point scale;              ///< Of the image; 0 is 1. A scaled image cannot wrap.
    bool interpolate;                ///< A scaled image is sampled bilinearly between its pixels' centres.
    bool no_hook;                    ///< The view's hook leaves the layer alone.
    /// If not empty, the layer is cut at this rectangle of map pixels, which neither offset nor parallax moves.
    /// Sprites are not cut.
    twotri_area clip;
    twotri_point parallax_origin; ///< Added to the map's, for this layer.
} twotri_layer_desc;

typedef struct twotri_group_desc {
    const char *name;
    const char *class_name;
    twotri_properties properties;
    int parent; ///< An earlier group, or 0 for none.
    twotri_style style;
} twotri_group_desc;

/// Adds a layer in front of the others and puts its number in `layer`, which may be NULL. Numbers count up from 0, stay
/// with their layer and are not used again.
TWOTRI_API bool twotri_map_add_layer(twotri_map *map, const twotri_layer_desc *desc, int *layer, twotri_error *error);
/// Removes a layer with all its cells or objects. Fails if there is no such layer.
TWOTRI_API bool twotri_map_remove_layer(twotri_map *map, int layer, twotri_error *error);
/// Moves a layer to `position` in the drawing order, where 0 is at the back.
TWOTRI_API bool twotri_map_move_layer(twotri_map *map, int layer, size_t position, twotri_error *error);
/// How many layers there are, of all kinds. Groups are not layers.
TWOTRI_API size_t twotri_map_layer_count(const twotri_map *map);
/// The layer at `position` in the drawing order, or TWOTRI_NO_LAYER past the last.
TWOTRI_API int twotri_map_layer_at(const twotri_map *map, size_t position);
/// The rearmost layer of that name, or TWOTRI_NO_LAYER.
TWOTRI_API int twotri_map_find_layer(const twotri_map *map, const char *name);
/// A layer's own description, without what it inherits from its groups. NULL if there is no such layer.
TWOTRI_API const twotri_layer_desc *twotri_map_layer(const twotri_map *map, int layer);
/// Replaces a layer's description: copy it, change it and pass it back. Its kind and cell size cannot change.
TWOTRI_API bool twotri_map_set_layer(twotri_map *map, int layer, const twotri_layer_desc *desc, twotri_error *error);

/// Adds a group and puts its number in `group`, which may be NULL. Numbers count up from 1. A group passes its style
/// down to the layers and groups that name it, and does not affect the drawing order.
TWOTRI_API bool twotri_map_add_group(twotri_map *map, const twotri_group_desc *desc, int *group, twotri_error *error);
/// How many groups there are, which is also the number of the last.
TWOTRI_API size_t twotri_map_group_count(const twotri_map *map);
/// A group's description, or NULL if there is no such group.
TWOTRI_API const twotri_group_desc *twotri_map_group(const twotri_map *map, int group);
/// Replaces a group's description, which restyles all that is in it. Its parent must be an earlier group.
TWOTRI_API bool twotri_map_set_group(twotri_map *map, int group, const twotri_group_desc *desc, twotri_error *error);

// ---- Cells ----------------------------------------------------------------------------------------------------------
// Scenes show an edit at their next draw. An edit fails if the tile layer, a cell or a tile does not exist.
// Reading what does not exist gives the empty value. Neither wraps round on a layer that wraps.

/// Puts `tile` in cell (x, y); 0 empties the cell. Its tint, value and other blocks stay.
TWOTRI_API bool twotri_map_set_tile(twotri_map *map, int layer, int32_t x, int32_t y, twotri_tile tile,
                                    twotri_error *error);
/// The tile in cell (x, y), with its flip bits.
TWOTRI_API twotri_tile twotri_map_tile(const twotri_map *map, int layer, int32_t x, int32_t y);
/// Copies in `area.width * area.height` tiles, row by row.
TWOTRI_API bool twotri_map_set_tiles(twotri_map *map, int layer, twotri_area area, const twotri_tile *tiles,
                                     twotri_error *error);
/// Copies out `area.width * area.height` tiles, row by row. The area may reach outside the map.
TWOTRI_API bool twotri_map_get_tiles(const twotri_map *map, int layer, twotri_area area, twotri_tile *tiles,
                                     twotri_error *error);
/// Puts `tile` in every cell of `area`; 0 empties them.
TWOTRI_API bool twotri_map_fill(twotri_map *map, int layer, twotri_area area, twotri_tile tile, twotri_error *error);
/// Drops all that the cells hold (tiles, blocks, tints, values and loose tiles) and gives the memory back.
/// The area may reach outside the map.
TWOTRI_API bool twotri_map_clear(twotri_map *map, int layer, twotri_area area, twotri_error *error);

/// Tints the cell's tile and blocks, now and later. Opaque white, the empty value, takes the tint off.
TWOTRI_API bool twotri_map_set_tint(twotri_map *map, int layer, int32_t x, int32_t y, twotri_color tint,
                                    twotri_error *error);
/// The cell's own tint, without that of its layer.
TWOTRI_API twotri_color twotri_map_tint(const twotri_map *map, int layer, int32_t x, int32_t y);

/// Runs the animations of the cell's tile and blocks ahead, now and later, by the length of their first `frames`
/// frames. The count wraps round at the end of an animation. 0 is the empty value.
TWOTRI_API bool twotri_map_set_phase(twotri_map *map, int layer, int32_t x, int32_t y, uint8_t frames,
                                     twotri_error *error);
TWOTRI_API uint8_t twotri_map_phase(const twotri_map *map, int layer, int32_t x, int32_t y);

/// Gives the cell a number for the game, which is never drawn. 0 is the empty value.
TWOTRI_API bool twotri_map_set_value(twotri_map *map, int layer, int32_t x, int32_t y, int32_t value,
                                     twotri_error *error);
/// The cell's number. A map from LDtk has its IntGrid values here.
TWOTRI_API int32_t twotri_map_value(const twotri_map *map, int layer, int32_t x, int32_t y);

/// A tile drawn `z * elevation_step` pixels above its cell. The block at z = 0 is the cell's own tile.
/// A layer is drawn row by row, each row from the lowest z up, and each of those along the row.
typedef struct twotri_block {
    int32_t x, y, z;
    twotri_tile tile;
} twotri_block;

/// Puts a block in its cell, in place of any at that z; tile 0 removes it. Fails if z is past TWOTRI_MAX_SIDE either
/// way.
TWOTRI_API bool twotri_map_set_block(twotri_map *map, int layer, twotri_block block, twotri_error *error);
/// The tile of the block at height `z` in cell (x, y).
TWOTRI_API twotri_tile twotri_map_block(const twotri_map *map, int layer, int32_t x, int32_t y, int32_t z);
/// Lists the blocks in `area` whose z is not 0, in no set order.
TWOTRI_API size_t twotri_map_blocks(const twotri_map *map, int layer, twotri_area area, twotri_block *blocks,
                                    size_t capacity);

/// A tile off the grid, or on top of another, in a tile layer of an orthogonal map. It is placed as in a cell whose top
/// left is pixel (x, y), even outside the map. Loose tiles are drawn after the layer's cells, in the order added.
typedef struct twotri_loose_tile {
    int32_t x, y;
    twotri_tile tile;
    uint8_t transparency; ///< 255 - alpha.
    uint64_t order;       ///< Filled in when read.
} twotri_loose_tile;

/// Adds a loose tile in front of the layer's others. Fails if the tile is empty or the map is not orthogonal.
/// twotri_map_clear() removes it with the cell that holds its (x, y).
TWOTRI_API bool twotri_map_add_loose_tile(twotri_map *map, int layer, const twotri_loose_tile *tile,
                                          twotri_error *error);
/// Lists a layer's loose tiles in drawing order.
TWOTRI_API size_t twotri_map_loose_tiles(const twotri_map *map, int layer, twotri_loose_tile *tiles, size_t capacity);

/// Lists the chunks of cells for which a layer holds memory, in no set order. All other cells are empty.
TWOTRI_API size_t twotri_map_chunks(const twotri_map *map, int layer, twotri_area *chunks, size_t capacity);

// ---- Terrain --------------------------------------------------------------------------------------------------------

/// A terrain. Its probability multiplies a tile's, once for each edge or corner of the tile that has it.
typedef struct twotri_wang_color {
    const char *name;
    double probability; ///< 0 is 1, unless `has_probability`.
    bool has_probability;
} twotri_wang_color;

typedef struct twotri_wang_tile {
    uint32_t id;
    /// Clockwise from the top edge: top, top right corner, right, and so on. Colours count from 1, and 0 is none.
    uint8_t colors[8];
    bool has_probability; ///< A tile with a probability of 0 is recognised in a map, but never chosen.
    double probability;   ///< Against the other tiles that fit; 0 is 1, unless `has_probability`.
} twotri_wang_tile;

/// Tiled's terrain set. The tiles of a corner set have no colour on their edges, and those of an edge set none on their
/// corners.
typedef struct twotri_wang_set {
    const char *name;
    const twotri_wang_color *colors;
    size_t color_count; ///< At most 255.
    const twotri_wang_tile *tiles;
    size_t tile_count;
    bool flip_x, flip_y, rotate; ///< How painting may transform the tiles.
    bool prefer_untransformed;   ///< Transform only where no tile fits as it is.
} twotri_wang_set;

/// Adds a Wang set after the tileset's others. Fails on a tile or colour that does not exist, or a probability that is
/// not from 0 to 10^9.
TWOTRI_API bool twotri_tileset_add_wang_set(twotri_tileset *tileset, const twotri_wang_set *set, twotri_error *error);
/// The Wang set at `index`, or NULL past the last. It lives as long as the tileset.
TWOTRI_API const twotri_wang_set *twotri_tileset_wang_set(const twotri_tileset *tileset, size_t index);

typedef struct twotri_brush {
    const char *terrain;        ///< The name of a colour; or NULL, and
    size_t color;               ///< its number in the set, where 0 erases.
    const twotri_wang_set *set; ///< One of the map's; NULL for the first that has `terrain`.
    twotri_cell cell;
    twotri_alignment part; ///< A corner or an edge of the cell. The default and the centre are all of it.
    uint64_t seed;         ///< With a cell's position, decides among the tiles that fit it.
} twotri_brush;

/// Paints a terrain, and changes the tiles round it, up to 5 cells away, so that they fit. A tile that still fits
/// stays. Fails where no tiles fit, and on a hexagonal map.
TWOTRI_API bool twotri_map_paint_terrain(twotri_map *map, int layer, const twotri_brush *brush, twotri_error *error);

// ---- Object layers --------------------------------------------------------------------------------------------------

/// Adds an object after the layer's others. Fails unless the layer is an object layer, the tile is empty or exists, and
/// the numbers are finite and in range.
TWOTRI_API bool twotri_map_add_object(twotri_map *map, int layer, const twotri_object *object, twotri_error *error);
/// How many objects the layer has; 0 if it is not an object layer.
TWOTRI_API size_t twotri_map_object_count(const twotri_map *map, int layer);
/// The object at `index`, in the order added, or NULL. The pointer lives until the layer's objects change.
TWOTRI_API const twotri_object *twotri_map_object(const twotri_map *map, int layer, size_t index);
/// Replaces the object at `index`: copy it, change it and pass it back. Fails as adding does, or past the last object.
TWOTRI_API bool twotri_map_set_object(twotri_map *map, int layer, size_t index, const twotri_object *object,
                                      twotri_error *error);
/// Removes the object at `index`. The index of each later object falls by one. Fails past the last object.
TWOTRI_API bool twotri_map_remove_object(twotri_map *map, int layer, size_t index, twotri_error *error);
/// The first object of that name in the rearmost layer that has one, or NULL. `layer` and `index` may be NULL.
TWOTRI_API const twotri_object *twotri_map_find_object(const twotri_map *map, const char *name, int *layer,
                                                       size_t *index);
/// The same by `id`, which is what a property of type object holds. 0 is the id of no object.
TWOTRI_API const twotri_object *twotri_map_find_object_by_id(const twotri_map *map, int64_t id, int *layer,
                                                             size_t *index);

// ---- Geometry -------------------------------------------------------------------------------------------------------
// Map pixels here include the layer's offset but not its parallax. TWOTRI_NO_LAYER stands for the map's own grid.
// The grid is taken as endless: results may lie outside the map.

/// The whole map in map pixels, as Tiled's rasterizer frames it. For an LDtk level, the level.
TWOTRI_API twotri_rect twotri_map_canvas(const twotri_map *map);
/// The box on whose bottom left the cell's tile stands. Its bottom edge is the tile's foot.
TWOTRI_API twotri_rect twotri_map_cell_box(const twotri_map *map, int layer, twotri_cell cell);
/// The middle of the cell's outline.
TWOTRI_API twotri_point twotri_map_cell_center(const twotri_map *map, int layer, twotri_cell cell);
/// The cell's 4 or 6 corners, clockwise. Returns how many.
TWOTRI_API size_t twotri_map_cell_outline(const twotri_map *map, int layer, twotri_cell cell, twotri_point corners[6]);
/// The cell whose outline holds the point, whatever is drawn there. See also twotri_map_pick().
TWOTRI_API twotri_cell twotri_map_cell_at(const twotri_map *map, int layer, twotri_point point);
/// The 4 or 6 cells that share an edge with `cell`, clockwise, then the 4 or 0 that share only a corner if `corners`.
TWOTRI_API size_t twotri_map_neighbors(const twotri_map *map, twotri_cell cell, bool corners, twotri_cell cells[8]);
/// Lists the cells whose outline overlaps `rect`.
TWOTRI_API size_t twotri_map_cells_touching(const twotri_map *map, int layer, twotri_rect rect, twotri_cell *cells,
                                            size_t capacity);
/// An object's position in map pixels. On isometric and oblique maps Tiled stores it along the grid's axes.
TWOTRI_API twotri_point twotri_map_object_point(const twotri_map *map, int layer, twotri_point position);
/// Lists the outline, in map pixels, of collision shape `shape` of the block's tile, flipped and placed as that tile is
/// drawn. Curves become polygons. Returns 0 if there is no such shape.
TWOTRI_API size_t twotri_map_collision_outline(const twotri_map *map, int layer, twotri_block block, size_t shape,
                                               twotri_point *points, size_t capacity);
/// Lists the outline, in map pixels, that `object` has in `layer`; it need not be one of the layer's. Curves become
/// polygons, a point has one point, and a text or a tile object has the four corners of its box or picture.
TWOTRI_API size_t twotri_map_object_outline(const twotri_map *map, int layer, const twotri_object *object,
                                            twotri_point *points, size_t capacity);
/// Lists in rising order the indexes of a layer's objects, hidden ones too, whose shape overlaps `rect`. A rectangle
/// without a size is a point. Shapes that have an inside do not count if they only border on the rectangle.
TWOTRI_API size_t twotri_map_objects_touching(const twotri_map *map, int layer, twotri_rect rect, size_t *indexes,
                                              size_t capacity);

// ---- Sprites and text -----------------------------------------------------------------------------------------------

typedef enum twotri_sprite_place {
    TWOTRI_SPRITE_ON_TOP,      ///< In map pixels, in front of all layers.
    TWOTRI_SPRITE_ABOVE_LAYER, ///< Between `layer` and the next.
    /// Among the tiles of `layer`, ordered by foot, then by z, then tiles first; behind the layer's loose tiles.
    /// On an oblique map feet are compared along the slanted rows. Needs a tile layer that blends normally and is
    /// drawn downwards; or an object layer without `index_order`, where a tile object's foot is its position
    /// and z does not put a sprite behind it.
    TWOTRI_SPRITE_IN_LAYER,
    TWOTRI_SPRITE_ON_SCREEN, ///< In window units from the viewport's top left, in front of everything.
    /// Between `layer` and the next, ordered by foot, then by z; behind the sprites that are just above the layer.
    TWOTRI_SPRITE_ABOVE_LAYER_BY_FOOT,
} twotri_sprite_place;

/// A sprite with a layer moves with that layer's offset and parallax and is drawn when the layer is; it does not take
/// the layer's opacity, tint or blend mode. Sprites that tie are drawn in the order added.
typedef struct twotri_sprite {
    twotri_tile tile;          ///< One of the map's tiles, flipped and animated, without its tileset's offset; or
    const twotri_image *image; ///< an image,
    twotri_area source;        ///< and the part of it to draw; empty for all.
    double x, y;
    twotri_point origin; ///< The point that lies at (x, y), in pixels from the top left of the flipped picture.
    twotri_point scale;  ///< About the origin; 0 is 1, unless `has_scale`.
    double rotation;     ///< About the origin, after scaling.
    double transparency; ///< 0 is opaque and 1 invisible.
    bool flip_x, flip_y; ///< Mirror the picture within its rectangle.
    bool has_scale;      ///< A scale of 0 is 0, for a sprite that shrinks to nothing.
    bool has_tint;
    twotri_color tint;
    twotri_sprite_place place;
    int layer;
    double z;           ///< Lifts a sprite in map pixels by z * elevation_step. Its foot stays on the ground.
    double foot_offset; ///< The foot is at y + foot_offset.
    twotri_blend blend;
    twotri_color flash; ///< After the tint, the colour moves towards this one by its alpha. The sprite's alpha stays.
    /// A white shape to draw in place of a picture; `tint` gives it a colour. The points are in the picture's pixels,
    /// so they are moved, scaled and turned as a picture would be, but not flipped.
    const twotri_point *points;
    size_t point_count;
    double line_width; ///< In window units, at any zoom. 0 fills the polygon instead, by the even-odd rule.
    bool closed;       ///< The line returns to its first point.
    bool no_hook;      ///< The view's hook leaves the sprite alone.
    /// A complete GL_TEXTURE_2D of yours to draw in place of an image: premultiplied, top row first, and not the one
    /// being drawn to. It needs `source`. Picking and the CPU reference take `image`, if given, as a copy of it.
    uint32_t texture;
} twotri_sprite;

/// Makes an empty queue, on the map's allocator. Name it in a view to draw it.
TWOTRI_API twotri_sprites *twotri_sprites_create(const twotri_map *map, twotri_error *error);
/// Frees the queue. No view may name it afterwards.
TWOTRI_API void twotri_sprites_destroy(twotri_sprites *sprites);
/// Empties the queue and keeps its memory for the next frame.
TWOTRI_API void twotri_sprites_clear(twotri_sprites *sprites);
/// Adds a sprite to the queue. Fails on a tile, source or layer that does not exist, a layer that cannot take the
/// sprite, or a number that is not finite.
TWOTRI_API bool twotri_sprites_add(twotri_sprites *sprites, const twotri_sprite *sprite, twotri_error *error);
/// How many sprites are queued. Text counts as one for each glyph that has a visible pixel.
TWOTRI_API size_t twotri_sprites_count(const twotri_sprites *sprites);
/// The sprite at `index`, in the order added, or NULL.
TWOTRI_API const twotri_sprite *twotri_sprites_get(const twotri_sprites *sprites, size_t index);

typedef struct twotri_font_desc {
    const twotri_image *image; ///< Glyphs in a grid, row by row. NULL for the built-in font, which needs nothing else.
    int32_t glyph_width, glyph_height;
    const char *characters;  ///< The character of each glyph in turn; NULL for U+0020 onwards.
    const int32_t *advances; ///< One for each of `characters`; NULL for `glyph_width` throughout.
    int32_t line_height;     ///< 0 for `glyph_height`.
    twotri_allocator allocator;
} twotri_font_desc;

/// Makes a font; a NULL `desc` gives the built-in one. Fails if the image holds fewer glyphs than `characters` names,
/// or if that is not UTF-8.
TWOTRI_API twotri_font *twotri_font_create(const twotri_font_desc *desc, twotri_error *error);
/// Frees the font. Text that is already queued can still be drawn.
TWOTRI_API void twotri_font_destroy(twotri_font *font);
/// The width and height of the text's box, unscaled.
TWOTRI_API twotri_point twotri_font_measure(const twotri_font *font, const char *text);
/// Adds the text as if its box were the picture of `sprite`, whose tile, image and source are ignored. A line ends at
/// LF or CRLF. Broken UTF-8 and characters that the font lacks are drawn as its U+FFFD, else as its question mark.
TWOTRI_API bool twotri_sprites_add_text(twotri_sprites *sprites, const twotri_font *font, const char *text,
                                        const twotri_sprite *sprite, twotri_error *error);

/// A box to lay text out in, in the font's pixels. Text that is too large runs out of it.
typedef struct twotri_text_box {
    double width, height;       ///< 0 for the text's own.
    twotri_alignment alignment; ///< Of each line across the box, and of all lines down it. The default is top left.
    bool wrap;                  ///< Break lines to `width`: at spaces, and within a word that is wider by itself.
} twotri_text_box;

/// The width and height that the text takes up in the box, unscaled.
TWOTRI_API twotri_point twotri_font_measure_box(const twotri_font *font, const char *text, const twotri_text_box *box);
/// As twotri_sprites_add_text(), with `box` as the sprite's picture.
TWOTRI_API bool twotri_sprites_add_text_box(twotri_sprites *sprites, const twotri_font *font, const char *text,
                                            const twotri_text_box *box, const twotri_sprite *sprite,
                                            twotri_error *error);

// ---- Views ----------------------------------------------------------------------------------------------------------

typedef enum twotri_filter {
    TWOTRI_FILTER_NEAREST, ///< Each pixel takes the texel under its centre.
    TWOTRI_FILTER_SMOOTH,  ///< Each pixel takes the average over its square.
} twotri_filter;

#define TWOTRI_SMALL_VIEW (384 * 384) ///< Up to this many pixels, a view gets the smooth filter at its sharpest.

/// What you have bound for a draw. twotri must leave that framebuffer to refill its pages, and asks GL how to get back
/// unless you tell it.
typedef struct twotri_framebuffer {
    uint32_t name;     ///< Bound for both drawing and reading; 0 is the window.
    bool scissor_test; ///< It is enabled.
    bool srgb;         ///< Its first colour buffer has an sRGB format.
} twotri_framebuffer;

/// Pixel (i, j), counted from the viewport's top left, shows the map at
/// center + R(-rotation) * ((i + 0.5, j + 0.5) - (width, height) / 2) / (zoom * pixel_ratio).
typedef struct twotri_view {     // NOLINT(*.Padding): released fields keep their order.
    int32_t x, y, width, height; ///< The viewport in framebuffer pixels, as for glViewport.
    double center_x, center_y;
    double zoom; ///< 0 is 1. Times `pixel_ratio`, it must lie from TWOTRI_MIN_ZOOM to TWOTRI_MAX_ZOOM.
    double rotation;
    double time; ///< Seconds; the only clock that animations have.
    twotri_filter filter;
    double pixel_ratio; ///< Framebuffer pixels in a window unit; 0 is 1.
    /// Screen points are window units from the viewport's top left; or, if this holds the framebuffer's height in
    /// pixels, from the window's top left, as the mouse's are.
    int32_t framebuffer_height;
    bool top_down;    ///< The picture's top goes in the viewport's first row, for textures that are read that way.
    bool no_parallax; ///< Draw every layer as if its parallax lag were 0.
    /// Round the centre, each layer's shift and each sprite's position to whole map pixels, halves upwards. On an odd
    /// side of the viewport the centre then moves on by half a framebuffer pixel, to keep texels on whole pixels.
    bool snap;
    const int *layers; ///< If not NULL, the only layers to draw, hidden or not. They keep the map's order.
    size_t layer_count;
    const twotri_sprites *sprites;
    twotri_hook *hook;
    const twotri_framebuffer *framebuffer; ///< May be NULL.
    /// When zoomed in, draw the map and its sprites at one pixel for each map pixel, and magnify that picture. Turned
    /// and scaled sprites then lie on the map's pixel grid, while the camera still moves by fractions of a pixel. Blend
    /// modes see only the map, and not what the framebuffer held. Sprites on the screen stay as they are.
    bool low_resolution;
} twotri_view;

/// The map pixel that a screen point shows, on a layer without offset or parallax. The point may be outside the
/// viewport.
TWOTRI_API twotri_point twotri_view_screen_to_map(const twotri_view *view, twotri_point screen);
/// The inverse of twotri_view_screen_to_map().
TWOTRI_API twotri_point twotri_view_map_to_screen(const twotri_view *view, twotri_point point);
/// Whether a screen point lies in the viewport.
TWOTRI_API bool twotri_view_contains(const twotri_view *view, twotri_point screen);
/// Sets the centre and the largest zoom at which all of `rect` shows, at the view's rotation.
TWOTRI_API void twotri_view_fit(twotri_view *view, twotri_rect rect);
/// Moves the centre so that the picture moves by `screen` window units, as when the mouse drags it.
TWOTRI_API void twotri_view_pan(twotri_view *view, twotri_point screen);
/// Multiplies the zoom, within its range, and keeps the map point under `screen` where it is.
TWOTRI_API void twotri_view_zoom_about(twotri_view *view, twotri_point screen, double factor);
/// Moves the centre so that nothing outside `rect` shows; along an axis where something must, centres on `rect`.
TWOTRI_API void twotri_view_clamp(twotri_view *view, twotri_rect rect);
/// Sets the viewport, zoom and `framebuffer_height` to show `width` by `height` map pixels in the middle of the
/// framebuffer, each as the largest whole number of its pixels that fits (at least one).
TWOTRI_API void twotri_view_letterbox(twotri_view *view, int32_t framebuffer_width, int32_t framebuffer_height,
                                      int32_t width, int32_t height);
/// The column-major matrix from map pixels, measured from `origin`, to the viewport's clip space. An origin near the
/// centre keeps floats exact on large maps.
TWOTRI_API void twotri_view_matrix(const twotri_view *view, twotri_point origin, float matrix[16]);

/// The integer arithmetic that the shader does. With >> rounding down, viewport pixel (i, j) shows the map pixel
///   x = origin_x + ((start_x + i * cosine + j * sine) >> shift)
///   y = origin_y + ((start_y - i * sine + j * cosine) >> shift)
typedef struct twotri_transform {
    int64_t origin_x, origin_y;
    int64_t start_x, start_y;
    int32_t cosine, sine;
    int32_t shift;
} twotri_transform;

/// Fills in `transform` for the view. Fails, as a draw would, if a number in the view is out of range or not finite.
TWOTRI_API bool twotri_view_transform(const twotri_view *view, twotri_transform *transform, twotri_error *error);

/// How far offset, parallax and snapping move a layer in this view, in map pixels.
TWOTRI_API twotri_point twotri_map_layer_shift(const twotri_map *map, int layer, const twotri_view *view);
/// The cells of a layer that could show in the view, whichever of the map's tiles they held: what a streaming game
/// must have loaded. Not cut to the map's size.
TWOTRI_API twotri_area twotri_map_cells_in_view(const twotri_map *map, int layer, const twotri_view *view);

typedef struct twotri_hit {
    int layer;
    twotri_block block; ///< The tile, and for a tile layer its cell and z. All 0 for an image layer.
    size_t object;      ///< For an object layer, the object's index.
    bool is_sprite;     ///< Then `layer` is the sprite's, or TWOTRI_NO_LAYER, and `block` holds only its tile.
    size_t sprite;      ///< Its index in the view's queue.
} twotri_hit;

/// Finds the frontmost tile, tile object or image that is not transparent at a screen point. Sprites are not picked.
/// The pixel's centre decides. False if there is none, the point is outside the viewport, or memory runs out.
TWOTRI_API bool twotri_map_pick(const twotri_map *map, const twotri_view *view, twotri_point screen, twotri_hit *hit);
/// The same, with the view's sprites and shapes in their drawing order. A texture without an `image` counts as opaque.
TWOTRI_API bool twotri_map_pick_with_sprites(const twotri_map *map, const twotri_view *view, twotri_point screen,
                                             twotri_hit *hit);

// ---- Drawing --------------------------------------------------------------------------------------------------------
// Needs OpenGL 3.3, OpenGL ES 3.0 or WebGL2. Every call leaves the host's GL state as it found it, and neither raises
// nor reads GL errors. End or pause transform feedback, and end conditional rendering, before you draw.

typedef void (*twotri_proc)(void);

typedef struct twotri_renderer_options {
    twotri_proc (*get_proc)(const char *name); ///< glfwGetProcAddress or the like; or give `get_proc_pointer`.
    int32_t max_texture_size;                  ///< Stay below the driver's limit; at least 256.
    /// Call glGetError, which eats the host's pending errors, and so report when GL is out of memory.
    bool check_gl_errors;
    /// Do not save and restore. Any call may then change: the program, vertex array and viewport; the active texture
    /// unit, and the 2D and 2D array textures and samplers of units 0 to 4, of one more for each hook texture, and of
    /// units 13 and 14 for a sprite's texture, low resolution and the slower blend modes; pixel
    /// buffers, storage and transfer; blending and the colour mask; the polygon mode and clip control; and it
    /// may disable culling, depth test, dither, rasterizer discard, logic op, clip distances, alpha test, polygon
    /// smooth and stipple, sRGB writes, sample coverage, sample mask, alpha to coverage and alpha to one. Framebuffer
    /// bindings, scissor and stencil always come back. Primitive restart is left on, so its index must not lie from 256
    /// to 65534.
    /// A draw then makes no query, but to find the framebuffer: when it refills pages, in a `low_resolution` view, and
    /// at a scene's first draw in a viewport. The view's `framebuffer` spares it those too, but not those for a blend
    /// mode that needs a copy.
    bool skip_state_guard;
    twotri_allocator allocator; ///< Also for the renderer's scenes and hooks.
    /// In place of `get_proc`, for a function that returns `void *`, as SDL 2's SDL_GL_GetProcAddress does.
    void *(*get_proc_pointer)(const char *name);
} twotri_renderer_options;

/// For the current context. Fails if there is none, or it is too old. Destroy it with the same context current.
TWOTRI_API twotri_renderer *twotri_renderer_create(const twotri_renderer_options *options, twotri_error *error);
TWOTRI_API void twotri_renderer_destroy(twotri_renderer *renderer);
/// For a lost context: the renderer, its scenes and its hooks make no GL call from now on. Destroy them as usual, and
/// make new ones for the same maps.
TWOTRI_API void twotri_renderer_abandon(twotri_renderer *renderer);
/// Reads the view's viewport from the bound draw framebuffer, multisampled or not, as `width * height` RGBA pixels with
/// the picture's top row first. The bytes are the framebuffer's own, so what twotri drew is premultiplied.
TWOTRI_API bool twotri_renderer_read_pixels(twotri_renderer *renderer, const twotri_view *view, uint8_t *pixels,
                                            twotri_error *error);

/// How a scene turns tiles into pixels. All give the same picture.
typedef enum twotri_method {
    TWOTRI_METHOD_AUTO,   ///< For each pass and view, whichever of the two below is faster.
    TWOTRI_METHOD_LOOKUP, ///< Each screen pixel looks its tiles up in each frame. The smooth filter still needs pages.
    /// Each map pixel is looked up once, into pages that are kept between frames. What pages cannot hold exactly, or
    /// within the budget, is still looked up.
    TWOTRI_METHOD_PAGES,
} twotri_method;

typedef struct twotri_scene_options {
    /// The most GPU memory that the scene holds, in bytes, apart from the renderer's tile images; 0 for no limit.
    /// A smooth view that would not fit is drawn with less detail. A nearest one fails with TWOTRI_ERROR_LIMIT.
    size_t gpu_budget;
    bool keep_pixels; ///< Another name for TWOTRI_METHOD_PAGES, if `method` is left at 0.
    twotri_method method;
    /// About the longest that one draw may spend on packing and filling what has come into view; 0 for no limit.
    /// What is left is drawn as it last was, or not at all, and later draws finish it. Captures are always whole.
    double max_build_seconds;
} twotri_scene_options;

/// A scene follows its map's edits, and packs what its views show when they first show it.
TWOTRI_API twotri_scene *twotri_scene_create(twotri_renderer *renderer, const twotri_map *map, twotri_error *error);
TWOTRI_API void twotri_scene_destroy(twotri_scene *scene);
/// Takes effect at the next draw.
TWOTRI_API void twotri_scene_set_options(twotri_scene *scene, const twotri_scene_options *options);
/// Blends premultiplied colour over the bound framebuffer, under the host's scissor and stencil tests. It does not
/// clear, and draws nothing outside the map. A draw that fails has drawn nothing, unless it is of a `low_resolution`
/// view that shows more map pixels than one texture holds: that is drawn in parts.
TWOTRI_API bool twotri_scene_draw(twotri_scene *scene, const twotri_view *view, twotri_error *error);

/// For a loading screen: does all the work of drawing the view into the bound framebuffer, and a little round it, but
/// changes no pixel. It also has the driver compile all that the scene could draw with, plain and under each of the
/// renderer's hooks, so that no later fade, edit, sprite, zoom or filter stalls. Interpolated images, and blend
/// modes that copy the framebuffer, are left out unless the map's layers or the view's sprites have them. Call it for
/// each view that comes next.
TWOTRI_API bool twotri_scene_prepare(twotri_scene *scene, const twotri_view *view, twotri_error *error);

typedef struct twotri_capture_options {
    twotri_area part;        ///< The part of the picture to take, from its top left; empty for all.
    twotri_color background; ///< What the map is drawn over.
    bool premultiplied;      ///< Leave the colour premultiplied. A PNG wants straight alpha, the default.
} twotri_capture_options;

/// Draws the view off screen, at any size, into RGBA `pixels`, top row first. The view's x, y and `top_down` are
/// ignored. Parts of one view join exactly.
TWOTRI_API bool twotri_scene_capture(twotri_scene *scene, const twotri_view *view,
                                     const twotri_capture_options *options, uint8_t *pixels, twotri_error *error);

/// The earliest `time` at which the view's picture may differ from the scene's last draw: `view->time` if the map has
/// been edited since or that draw was incomplete, the next frame of an animation in view, or else infinity.
/// Draw when it is not after `view->time`. A moved camera or sprite, or a hook that reads the time, is not counted.
TWOTRI_API double twotri_scene_next_change(const twotri_scene *scene, const twotri_view *view);

typedef struct twotri_stats {
    size_t passes;         ///< In the last draw: runs of layers that were resolved together.
    size_t draw_calls;     ///< In the last draw.
    size_t bytes_uploaded; ///< To textures, in the last draw.
    size_t gpu_bytes;      ///< Held by the scene: what the budget limits.
    size_t atlas_bytes;    ///< Held by the renderer for the images of all its scenes.
    size_t pixels_filled;  ///< Into pages by the GPU, in the last draw.
    bool incomplete;       ///< The last draw ran out of `max_build_seconds`.
} twotri_stats;

/// What the last draw, capture or preparation cost, and what the scene holds now.
TWOTRI_API twotri_stats twotri_scene_stats(const twotri_scene *scene);

/// `source` is GLSL, valid for the context and without a #version line, that defines
///   vec4 recolor(vec4 color, vec2 position, float time)
/// It gets each drawn pixel of each pass and sprite, except sprites on the screen, with straight alpha, and the map
/// position under it. `time` is the view's, as a float: pass a uniform that wraps round for runs of many hours.
/// For a position that is exact at any distance, add `ivec2 tt_map_pixel()`, which wraps round at 32 bits, and
/// `vec2 tt_map_fraction()`. Other names that start with `tt_` or `TT_` are taken. A compile error counts lines from
/// your first.
///
/// What is behind a blend mode has been recoloured already. So what is added or screened loses the colour that the hook
/// gives to black, and the other modes but normal are left alone.
TWOTRI_API twotri_hook *twotri_hook_create(twotri_renderer *renderer, const char *source, twotri_error *error);
TWOTRI_API void twotri_hook_destroy(twotri_hook *hook);
/// Sets a uniform of type float, vec2 to vec4, mat2 to mat4, int or bool, or an array of them, from `count` floats.
/// Fails if the hook declares no such uniform or `count` does not suit it.
TWOTRI_API bool twotri_hook_set_uniform(twotri_hook *hook, const char *name, const float *values, size_t count,
                                        twotri_error *error);
/// Gives a 2D sampler uniform a GL texture, which stays yours. A hook has at most 8.
TWOTRI_API bool twotri_hook_set_texture(twotri_hook *hook, const char *name, uint32_t texture, twotri_error *error);

// ---- Files ----------------------------------------------------------------------------------------------------------
// These are in twotri::twotri; all above is also in twotri::core. Formats go by content, not by extension.

/// Reads files from somewhere other than the disk. Paths have slashes, and no `.` or inner `..` parts.
typedef struct twotri_reader {
    /// Points `data` at the file's bytes and returns true, or returns false if there is no such file.
    bool (*read)(void *user, const char *path, const void **data, size_t *size);
    void (*release)(void *user, const void *data); ///< Called once for each file read; may be NULL.
    void *user;
} twotri_reader;

/// Decodes images of other formats. It is offered every image before twotri's own decoders, and every map's file.
typedef struct twotri_decoder {
    /// Gives the image's size from its header, or returns false to leave the file to twotri.
    bool (*measure)(void *user, const void *data, size_t size, int32_t *width, int32_t *height);
    /// Writes RGBA pixels with straight alpha, top row first, of the measured size. False if the file is damaged.
    bool (*decode)(void *user, const void *data, size_t size, uint8_t *pixels, int32_t width, int32_t height);
    void *user;
} twotri_decoder;

/// Past a limit, loading fails with TWOTRI_ERROR_LIMIT. Zero is the default, which docs/untrusted-files.md gives.
typedef struct twotri_limits {
    size_t file_bytes;
    size_t memory_bytes;
    size_t image_pixels;
    size_t nesting;
    size_t layers;
    size_t overlap; ///< Tiles that cover one point.
} twotri_limits;

typedef struct twotri_load_options {
    /// Everything is allocated here, except inside Jansson, libdeflate, zstd and the C library's sorting and file
    /// functions.
    twotri_allocator allocator;
    twotri_reader reader;
    twotri_limits limits;
    const char *root;  ///< If set, a directory outside which no file is read, even through a symbolic link.
    const char *level; ///< LDtk: the level's name or iid; NULL for the first.
    bool whole_world;  ///< LDtk: all levels of that level's world, laid out as in the editor.
    /// An index image needs these: a sheet, and how to cut it. A pixel's red is its tile, and alpha 0 is empty.
    const char *atlas;
    int32_t tile_width, tile_height, margin, spacing;
    bool has_color_key; ///< For `atlas`, and for twotri_image_load().
    twotri_color color_key;
    twotri_assets *assets; ///< The cache to load through; NULL shares nothing with other loads.
    twotri_decoder decoder;
    const char *tiled_project; ///< A .tiled-project file, whose classes give properties their defaults.
    bool host_draws_text;      ///< Do not warn that Tiled's text objects are not drawn.
    /// LDtk: an entity with a picture becomes a tile object that covers what the editor's picture does. The others get
    /// the shape that the editor draws.
    bool draw_entities;
    /// LDtk: a layer with parallax scaling is hidden, and is followed by an image layer that shows it scaled.
    bool scale_parallax;
    /// With a reader, the patterns of a Tiled world need this. It gets the reader's `user`, a `folder` that is empty or
    /// ends with a slash, and `index` 0, 1, 2 and so on. It returns the name of a file there, or NULL past the last.
    const char *(*list_folder)(void *user, const char *folder, size_t index);
} twotri_load_options;

/// A cache. Loads through it share tilesets, images, templates and LDtk projects, so that each file is read and decoded
/// once, and a renderer uploads it once. A change to a shared tileset shows in every map that has it.
/// The options' allocator, reader, decoder, root and limits serve each load that leaves its own at zero. What is shared
/// comes from this allocator. A load that fails leaves the cache as it was.
///
/// A cache and its projects are for one thread at a time. A load never changes what the cache has handed out, so
/// other threads may read, draw and destroy those maps meanwhile, provided that the allocator is thread-safe.
TWOTRI_API twotri_assets *twotri_assets_create(const twotri_load_options *options, twotri_error *error);
TWOTRI_API void twotri_assets_destroy(twotri_assets *assets);
/// Forgets a file that has changed, and all that was made from it. Later loads read it again; maps keep what they have.
TWOTRI_API void twotri_assets_drop_file(twotri_assets *assets, const char *path);
/// Frees what no map, project or handle of yours uses.
TWOTRI_API void twotri_assets_drop_unused(twotri_assets *assets);

/// Loads a Tiled map (XML or JSON), an LDtk level or an index image. Layers are numbered from 0 in drawing order.
/// Warnings and the files used are the map's notes.
TWOTRI_API twotri_map *twotri_map_load(const char *path, const twotri_load_options *options, twotri_error *error);
/// The same from the bytes of a map's file, which need last only for the call. `path` is not read: messages name it,
/// and the map's other files are found from its folder. It may be NULL, for the current folder.
TWOTRI_API twotri_map *twotri_map_load_memory(const void *data, size_t size, const char *path,
                                              const twotri_load_options *options, twotri_error *error);
/// Loads a Tiled tileset (XML or JSON), for a map that you make yourself. Its warnings are not reported.
TWOTRI_API twotri_tileset *twotri_tileset_load(const char *path, const twotri_load_options *options,
                                               twotri_error *error);
/// Loads a PNG, JPEG, BMP, GIF or Aseprite file, or what the options' decoder knows.
TWOTRI_API twotri_image *twotri_image_load(const char *path, const twotri_load_options *options, twotri_error *error);
/// Writes the pixels as a PNG. The old file is replaced only once the new one is whole.
TWOTRI_API bool twotri_png_save(const char *path, const twotri_image_desc *picture, twotri_error *error);

typedef struct twotri_neighbor {
    size_t level;          ///< An index for twotri_project_level().
    const char *direction; ///< As LDtk writes it: "n", "se", "<" for below, ">" for above, "o" for overlapping.
} twotri_neighbor;

/// A level of an LDtk project, or a map of a Tiled world. A map has only a name, a rectangle and a path.
typedef struct twotri_level {
    const char *name;
    const char *iid;
    const char *world; ///< Its world's name.
    twotri_rect rect;  ///< In the world's pixels.
    int32_t depth;
    const twotri_neighbor *neighbors;
    size_t neighbor_count;
    const char *path; ///< The file of a Tiled world's map, whose pixel (0, 0) lies at the top left of `rect`.
} twotri_level;

/// Parses an LDtk project or a Tiled world once, so that its maps share their tilesets. The options' reader and decoder
/// must outlive the project.
TWOTRI_API twotri_project *twotri_project_open(const char *path, const twotri_load_options *options,
                                               twotri_error *error);
TWOTRI_API void twotri_project_destroy(twotri_project *project);
/// The level at `index`, counted through all worlds, or NULL past the last.
TWOTRI_API const twotri_level *twotri_project_level(const twotri_project *project, size_t index);
TWOTRI_API twotri_map *twotri_project_load_level(twotri_project *project, size_t index, twotri_error *error);
/// Loads all levels in the world of the level at `index`. Each level's layers are in a group with the level's name.
/// Fails for a Tiled world, whose maps have grids of their own.
TWOTRI_API twotri_map *twotri_project_load_world(twotri_project *project, size_t index, twotri_error *error);

#ifdef __cplusplus
}
#endif

#endif
