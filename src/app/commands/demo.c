// twotri demo: the frame loop that all demos share, in a window or without a display.
#include "cli/output.h"
#include "cli/picture.h"
#include "commands.h"
#include "demos/frame_stats.h"
#include "demos/player.h"
#include "platform/system.h"
#include "platform/window.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_WITHOUT_DISPLAY = 120, LONGEST_LINE = 160 };

static const double FIXED_STEP = 1.0 / 60;
static const double RATE_INTERVAL = 0.5; // seconds between readings of the frame rate

static const struct demo *const demos[] = {&demo_zoom, &demo_iso, &demo_sprites, &demo_life, NULL};

struct playback {
    struct options options;
    struct player player;
    struct frame_stats stats;
    struct window *window; ///< NULL without a display.
    bool paused;
    double rate_since; ///< When the count for the frame rate began.
    size_t rate_frames;
};

static void describe_stats(const struct frame_stats *stats, const char *separator, char text[LONGEST_LINE]) {
    snprintf(text, LONGEST_LINE, "median %.2f ms%s99th percentile %.2f ms%s%zu dropped",
             frame_stats_percentile(stats, 0.5) * 1000, separator, frame_stats_percentile(stats, 0.99) * 1000,
             separator, stats->dropped);
}

static void restart_rate(struct playback *playback) {
    playback->rate_since = system_seconds();
    playback->rate_frames = 0;
}

static void show_rate(struct playback *playback, bool at_once) {
    double elapsed = system_seconds() - playback->rate_since;
    if (elapsed < RATE_INTERVAL && !at_once) {
        return;
    }
    char rate[32] = "paused";
    if (!playback->paused) {
        snprintf(rate, sizeof rate, "%.0f fps", (double)playback->rate_frames / fmax(elapsed, FIXED_STEP));
    }
    char title[LONGEST_LINE];
    snprintf(title, sizeof title, "twotri demo %s - %s - %s", playback->player.demo->name,
             filter_name(playback->player.view.filter), rate);
    window_set_title(playback->window, title);
    restart_rate(playback);
}

// Returns whether the title has changed.
static bool take_own_keys(struct playback *playback, const struct input *input) {
    bool pause = input->pressed[' '] % 2;
    bool filter = input->pressed['F'] % 2;
    playback->paused ^= pause;
    if (filter) {
        playback->player.view.filter = other_filter(playback->player.view.filter);
    }
    return pause || filter;
}

static bool draw_in_window(struct playback *playback, const struct input *input, twotri_error *error) {
    struct player *player = &playback->player;
    const struct gpu *gpu = window_gpu(playback->window);
    double start = system_seconds();
    double seconds = playback->paused ? 0 : playback->options.frames ? FIXED_STEP : input->seconds;
    char caption[LONGEST_LINE];
    describe_stats(&playback->stats, "\n", caption);
    window_fill_view(playback->window, &player->view);
    gpu_clear(gpu, player->demo->background);
    if (!player_step(player, input, seconds, error) ||
        !player_queue_sprites(player, playback->options.stats ? caption : NULL, error) ||
        !twotri_scene_draw(player->scene, &player->view, error)) {
        return false;
    }
    if (playback->options.stats) {
        gpu_finish(gpu); // Or the time would be that of queueing the work.
    }
    double busy = system_seconds() - start;
    int missed = window_present(playback->window);
    if (!playback->paused) {
        frame_stats_add(&playback->stats, busy);
        playback->stats.dropped += (size_t)missed;
        playback->rate_frames++;
    }
    return true;
}

static bool has_frames_left(const struct playback *playback) {
    return !playback->options.frames || playback->stats.frames < (size_t)playback->options.frames;
}

static bool play_in_window(struct playback *playback, twotri_error *error) {
    restart_rate(playback);
    show_rate(playback, true);
    while (!window_should_close(playback->window) && has_frames_left(playback)) {
        struct input input;
        bool had_events = window_take_input(playback->window, &input);
        bool retitle = take_own_keys(playback, &input);
        if ((playback->paused && !had_events) || window_is_hidden(playback->window)) {
            window_sleep(playback->window, INFINITY);
            restart_rate(playback);
        } else if (!draw_in_window(playback, &input, error)) {
            return false;
        }
        show_rate(playback, retitle);
    }
    return true;
}

// A frame counts as dropped for each sixtieth of a second that it overruns.
static bool play_off_screen(struct playback *playback, twotri_error *error) {
    struct player *player = &playback->player;
    bool only_the_screenshot_matters = playback->options.screenshot && !playback->options.stats;
    uint8_t *pixels = picture_allocate(&player->view, error);
    twotri_capture_options capture = {.background = player->demo->background};
    bool going = pixels;
    while (going && has_frames_left(playback)) {
        double start = system_seconds();
        going = player_step(player, &(struct input){.seconds = FIXED_STEP}, FIXED_STEP, error);
        if (going && !only_the_screenshot_matters) {
            going = player_queue_sprites(player, NULL, error) &&
                    twotri_scene_capture(player->scene, &player->view, &capture, pixels, error);
        }
        double busy = system_seconds() - start;
        frame_stats_add(&playback->stats, busy);
        playback->stats.dropped += (size_t)(busy / FIXED_STEP);
    }
    free(pixels);
    return going;
}

static bool save_screenshot(struct playback *playback, twotri_error *error) {
    struct player *player = &playback->player;
    if (!playback->options.screenshot) {
        return true;
    }
    twotri_capture_options capture = {.background = player->demo->background};
    capture.background.a = 255;
    uint8_t *pixels = picture_allocate(&player->view, error);
    bool saved = pixels && player_queue_sprites(player, NULL, error) &&
                 twotri_scene_capture(player->scene, &player->view, &capture, pixels, error) &&
                 picture_save(playback->options.screenshot, &player->view, pixels, error);
    free(pixels);
    return saved;
}

static bool play(struct playback *playback, const struct demo *demo, const struct gpu *gpu, twotri_error *error) {
    const struct options *options = &playback->options;
    struct window_options size = options_window(options);
    twotri_view view = {.width = size.width,
                        .height = size.height,
                        .zoom = 1,
                        .pixel_ratio = 1,
                        .filter = options->has_filter ? options->filter : demo->filter};
    if (playback->window) {
        window_fill_view(playback->window, &view);
    }
    bool played = player_open(&playback->player, demo, &view, gpu->renderer, options->method, error) &&
                  (playback->window ? play_in_window(playback, error) : play_off_screen(playback, error)) &&
                  save_screenshot(playback, error);
    if (played && options->stats) {
        char text[LONGEST_LINE];
        describe_stats(&playback->stats, ", ", text);
        terminal_line(stdout, "%zu frame%s on %s: %s", playback->stats.frames, plural(playback->stats.frames),
                      gpu_name(gpu), text);
    }
    player_close(&playback->player);
    return played;
}

static bool run_in_window(struct playback *playback, const struct demo *demo, twotri_error *error) {
    struct window_options wanted = options_window(&playback->options);
    playback->window = window_open(&wanted, error);
    bool played = playback->window && play(playback, demo, window_gpu(playback->window), error);
    window_close(playback->window);
    return played;
}

static bool run_without_display(struct playback *playback, const struct demo *demo, twotri_error *error) {
    struct options *options = &playback->options;
    bool expected_window = !options->frames;
    char path[LONGEST_LINE];
    snprintf(path, sizeof path, "twotri-%s.png", demo->name);
    if (expected_window) {
        options->frames = FRAMES_WITHOUT_DISPLAY;
        options->screenshot = options->screenshot ? options->screenshot : path;
    }
    struct gpu gpu;
    bool played = gpu_open_headless(&gpu, options->gles, error) && play(playback, demo, &gpu, error);
    gpu_close(&gpu);
    if (played && expected_window) {
        terminal_line(stdout, "There is no display, so a picture of the demo was written to %s", options->screenshot);
    }
    options->screenshot = NULL;
    return played;
}

static const struct demo *find_demo(const char *name) {
    for (const struct demo *const *demo = demos; *demo; demo++) {
        if (!name || strcmp((*demo)->name, name) == 0) {
            return *demo;
        }
    }
    terminal_print(stderr, "twotri: there is no demo \"%s\"; the demos are", name);
    for (const struct demo *const *demo = demos; *demo; demo++) {
        fprintf(stderr, " %s", (*demo)->name);
    }
    fputc('\n', stderr);
    return NULL;
}

static enum exit_code run(const struct options *options) {
    const struct demo *demo = find_demo(options->operands[0]);
    if (!demo) {
        return EXIT_USAGE;
    }
    struct playback playback = {.options = *options};
    twotri_error error;
    if (options->screenshot && !output_check(NULL, options->screenshot, &error)) {
        return terminal_fail(&error);
    }
    bool played =
        window_has_display() ? run_in_window(&playback, demo, &error) : run_without_display(&playback, demo, &error);
    return played ? EXIT_DONE : terminal_fail(&error);
}

static void print_demos(void) {
    puts("Demos:");
    for (const struct demo *const *demo = demos; *demo; demo++) {
        printf("  %-9s%s\n", (*demo)->name, (*demo)->summary);
    }
}

const struct command command_demo = {
    .id = COMMAND_DEMO,
    .name = "demo",
    .operands = "[zoom|iso|sprites|life]",
    .most_operands = 1,
    .summary = "run a demo",
    .details = "Runs a demo, zoom if you name none. Space pauses, F switches the filter and Esc\n"
               "quits. Without a display it writes a picture of the demo instead.",
    .print_more_help = print_demos,
    .run = run,
};
