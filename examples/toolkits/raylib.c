// A map between raylib's own drawing, and again in a render texture: example_raylib assets/village.tmx
#include <raylib.h>
#include <raymath.h>
#include <rlgl.h>
#include <stdio.h>
#include <twotri.h>

static const Color NAVY = {40, 44, 72, 255};

static Rectangle rectangle_of(twotri_rect rect) {
    return (Rectangle){(float)rect.x, (float)rect.y, (float)rect.width, (float)rect.height};
}

// For a camera whose offset is the middle of the window.
static twotri_view view_of(Camera2D camera) {
    return (twotri_view){.width = GetRenderWidth(),
                         .height = GetRenderHeight(),
                         .center_x = camera.target.x,
                         .center_y = camera.target.y,
                         .zoom = camera.zoom,
                         .rotation = camera.rotation * DEG2RAD,
                         .time = GetTime()};
}

// On a dense screen, raylib's camera and "render" sizes count pixels, but the mouse and other drawing are scaled.
static bool draw_world(const twotri_map *map, twotri_scene *scene, twotri_error *error) {
    Rectangle canvas = rectangle_of(twotri_map_canvas(map));
    float density = GetWindowScaleDPI().x;
    Camera2D camera = {.offset = {(float)GetRenderWidth() / 2, (float)GetRenderHeight() / 2},
                       .target = {canvas.x + canvas.width / 2, canvas.y + canvas.height / 2},
                       .zoom = 1.5F * density};
    BeginMode2D(camera);
    DrawRectangleRec((Rectangle){canvas.x - 8, canvas.y - 8, canvas.width + 16, canvas.height + 16}, NAVY);

    rlDrawRenderBatchActive(); // Or the rectangle would wait in raylib's batch, and land on top of the map.
    twotri_view view = view_of(camera);
    bool ok = twotri_scene_draw(scene, &view, error);

    Vector2 mouse = GetScreenToWorld2D(Vector2Scale(GetMousePosition(), density), camera);
    twotri_cell cell = twotri_map_cell_at(map, TWOTRI_NO_LAYER, (twotri_point){mouse.x, mouse.y});
    DrawRectangleRec(rectangle_of(twotri_map_cell_box(map, TWOTRI_NO_LAYER, cell)), MAGENTA);
    EndMode2D();
    return ok;
}

static bool draw_minimap(RenderTexture2D target, const twotri_map *map, twotri_scene *scene, twotri_error *error) {
    twotri_view view = {.width = target.texture.width, .height = target.texture.height, .time = GetTime()};
    twotri_view_fit(&view, twotri_map_canvas(map));
    BeginTextureMode(target);
    ClearBackground(BLANK);
    bool ok = twotri_scene_draw(scene, &view, error);
    EndTextureMode();

    // The texture holds premultiplied colour and, like all that raylib draws into, is upside down.
    DrawRectangle(4, 4, view.width + 8, view.height + 8, NAVY);
    BeginBlendMode(BLEND_ALPHA_PREMULTIPLY);
    DrawTextureRec(target.texture, (Rectangle){0, 0, (float)view.width, (float)-view.height}, (Vector2){8, 8}, WHITE);
    EndBlendMode();
    return ok;
}

int main(int argc, char **argv) {
    SetTraceLogLevel(LOG_WARNING);
    SetConfigFlags(FLAG_VSYNC_HINT | FLAG_WINDOW_RESIZABLE | FLAG_WINDOW_HIGHDPI);
    InitWindow(800, 600, "twotri with raylib");
    if (!IsWindowReady()) {
        return 1;
    }
    RenderTexture2D minimap = LoadRenderTexture(120, 80);

    twotri_error error;
    twotri_map *map = twotri_map_load(argc > 1 ? argv[1] : "assets/village.tmx", NULL, &error);
    twotri_renderer_options options = {.get_proc_pointer = rlGetProcAddress};
    twotri_renderer *renderer = map ? twotri_renderer_create(&options, &error) : NULL;
    twotri_scene *scene = renderer ? twotri_scene_create(renderer, map, &error) : NULL;

    bool ok = scene != NULL;
    while (ok && !WindowShouldClose()) {
        BeginDrawing();
        ClearBackground(BLACK);
        ok = draw_world(map, scene, &error) && draw_minimap(minimap, map, scene, &error);
        EndDrawing();
    }
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }

    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer); // Before CloseWindow(), which destroys the context.
    twotri_map_destroy(map);
    UnloadRenderTexture(minimap);
    CloseWindow();
    return ok ? 0 : 1;
}
