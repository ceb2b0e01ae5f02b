// Real files, links and pipes, in a folder that each run makes for itself.
#include "helpers.h"

#include <dirent.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "load-disk-XXXXXX";

static void write_text(const char *path, const char *content) {
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    fputs(content, stream);
    assert_int_equal(fclose(stream), 0);
}

static void write_square(const char *path, twotri_color color) {
    const twotri_color pixels[] = {color, color, color, color};
    assert_succeeds(twotri_png_save(
        path, &(twotri_image_desc){.pixels = (const uint8_t *)pixels, .width = 2, .height = 2}, &error));
}

static twotri_map *try_source(const char *source, const char *root, twotri_error *error) {
    write_text("game/maps/a.tmx", tmx(1, 1, text("<tileset source='%s'/>%s", source, csv_layer("1"))));
    return twotri_map_load("game/maps/a.tmx", &(twotri_load_options){.root = root}, error);
}

/// Returns the map's warnings.
static const char *assert_green(const char *source, const char *root) {
    twotri_map *map = NULL;
    assert_succeeds(map = try_source(source, root, &error));
    struct picture picture = paint_canvas(map);
    assert_pixel(&picture, 0, 0, GREEN);
    picture_destroy(&picture);
    const char *warnings = notes_text(map, TWOTRI_NOTE_WARNING);
    twotri_map_destroy(map);
    return warnings;
}

static int make_folder(void **state) {
    (void)state;
    assert_non_null(mkdtemp(folder));
    assert_int_equal(chdir(folder), 0);
    const char *const folders[] = {
        "game", "game/maps", "game/maps/img", "game/my s\xC3\xA9ts", "game/my s\xC3\xA9ts/img", "game2", "out"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        assert_int_equal(mkdir(folders[i], 0700), 0);
    }
    write_text("game/my s\xC3\xA9ts/t.tsx", replaced(SHEET, "tiles.png", "img/t.png"));
    write_square("game/my s\xC3\xA9ts/img/t.png", GREEN);
    write_square("game/maps/img/t.png", RED);
    write_text("game2/t.tsx", replaced(SHEET, "tiles.png", "t.png"));
    write_square("game2/t.png", GREEN);
    assert_int_equal(symlink("../../game2/t.tsx", "game/maps/file-link"), 0);
    assert_int_equal(symlink("../../game2", "game/maps/folder-link"), 0);
    assert_int_equal(symlink("../my s\xC3\xA9ts", "game/maps/inner-link"), 0);
    assert_int_equal(symlink("loop", "game/maps/loop"), 0);
    assert_int_equal(symlink("game", "root-link"), 0);
    return mkfifo("game/maps/pipe", 0600);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static int remove_folder(void **state) {
    (void)state;
    return chdir("..") || nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void each_file_names_others_from_its_own_folder(void **state) {
    (void)state;
    assert_string_equal(assert_green("../my s\xC3\xA9ts/t.tsx", NULL), "");
    assert_string_equal(assert_green("..\\my s\xC3\xA9ts\\t.tsx", NULL), "");
    char here[4096];
    assert_non_null(getcwd(here, sizeof here));
    assert_string_equal(assert_green(text("%s/game2/t.tsx", here), NULL), "");
}

static void a_name_in_the_wrong_case_is_found_with_a_warning(void **state) {
    (void)state;
    const char *warning =
        "game/maps/a.tmx:2: game/My S\xC3\x89TS/T.TSX was found as game/my s\xC3\xA9ts/t.tsx, in another letter case\n";
    bool disk_ignores_case = access("GAME", F_OK) == 0;
    assert_string_equal(assert_green("../My S\xC3\x89TS/T.TSX", NULL), disk_ignores_case ? "" : warning);
    assert_string_equal(assert_green("../My S\xC3\x89TS/T.TSX", "game"), disk_ignores_case ? "" : warning);
    write_text("game2/\xC5\x82\xC4\x85ka.tsx", replaced(SHEET, "tiles.png", "t.png"));
    assert_green("../../game2/\xC5\x81\xC4\x84KA.tsx", NULL);
}

static twotri_tileset *tileset_through(twotri_assets *assets, const char *path) {
    twotri_tileset *tileset = NULL;
    assert_succeeds(tileset = twotri_tileset_load(path, &(twotri_load_options){.assets = assets}, &error));
    twotri_tileset_destroy(tileset); // The cache holds it.
    return tileset;
}

static void a_cache_knows_a_file_by_its_real_folder_and_name(void **state) {
    (void)state;
    char here[4096];
    assert_non_null(getcwd(here, sizeof here));
    const char *const spellings[] = {"game2/t.tsx", "./game/../game2/t.tsx", "game/maps/folder-link/t.tsx",
                                     text("%s/game2/t.tsx", here)};
    twotri_assets *assets = twotri_assets_create(NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        twotri_tileset *held = twotri_tileset_load("game2/t.tsx", &(twotri_load_options){.assets = assets}, NULL);
        assert_ptr_equal(tileset_through(assets, spellings[i]), held);
        twotri_assets_drop_file(assets, replaced(spellings[i], "t.tsx", "t.png"));
        assert_ptr_not_equal(tileset_through(assets, "game2/t.tsx"), held);
        twotri_tileset_destroy(held);
    }
    // A link to the file looks for its image beside itself, with a cache as without.
    assert_fails(twotri_tileset_load("game/maps/file-link", &(twotri_load_options){.assets = assets}, &error),
                 TWOTRI_ERROR_FILE, "cannot read game/maps/t.png");
    twotri_assets_destroy(assets);
}

static void what_is_not_a_file_is_refused_without_waiting(void **state) {
    (void)state;
    assert_fails(try_source("img", NULL, &error), TWOTRI_ERROR_FILE, "cannot read game/maps/img: it is a directory");
    assert_fails(try_source("pipe", NULL, &error), TWOTRI_ERROR_FILE,
                 "cannot read game/maps/pipe: it is a pipe or device");
    assert_fails(try_source("loop", NULL, &error), TWOTRI_ERROR_FILE, "cannot read game/maps/loop: ");
    assert_fails(try_source("gone.tsx", NULL, &error), TWOTRI_ERROR_FILE,
                 "cannot read game/maps/gone.tsx: no such file");
    assert_fails(try_source(repeated("a/", 3000), NULL, &error), TWOTRI_ERROR_FILE, "is too long");
    assert_fails(twotri_map_load("game/maps/pipe", NULL, &error), TWOTRI_ERROR_FILE,
                 "game/maps/pipe: cannot read the file");
}

static void a_file_past_the_size_limit_is_not_read(void **state) {
    (void)state;
    write_text("game/maps/huge", "");
    assert_int_equal(truncate("game/maps/huge", (128 << 20) + 1), 0);
    assert_fails(try_source("huge", NULL, &error), TWOTRI_ERROR_LIMIT,
                 "game/maps/huge: the file size is too large: past the file_bytes limit");
}

static void a_root_confines_paths_and_symbolic_links(void **state) {
    (void)state;
    const char *const outside[] = {"../../game2/t.tsx",    "file-link",
                                   "folder-link/t.tsx",    "folder-link/gone.tsx",
                                   "../../game2/gone.tsx", "FOLDER-LINK/t.tsx"};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_fails(try_source(outside[i], "game", &error), TWOTRI_ERROR_FILE, "lies outside the root game");
    }
    assert_green("folder-link/t.tsx", NULL);
    assert_green("folder-link/t.tsx", ".");
    assert_green("inner-link/t.tsx", "game/");
    assert_green("inner-link/t.tsx", "root-link");
    assert_fails(try_source("gone.tsx", "game", &error), TWOTRI_ERROR_FILE, "no such file");
    assert_fails(try_source("img", "nowhere", &error), TWOTRI_ERROR_FILE, "cannot use the root nowhere");
}

static size_t count_entries(const char *path) {
    DIR *directory = opendir(path);
    if (!directory) {
        fail_test("cannot list %s", path);
    }
    size_t count = 0;
    while (readdir(directory)) {
        count++;
    }
    closedir(directory);
    return count - 2;
}

static void a_write_that_runs_out_of_room_leaves_the_old_file(void **state) {
    (void)state;
    write_text("out/picture.png", "precious");
    struct rlimit old;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &old), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, old.rlim_max}), 0);
    twotri_error error = {0};
    bool saved =
        twotri_png_save("out/picture.png", &(twotri_image_desc){.pixels = kept(4), .width = 1, .height = 1}, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &old), 0);
    assert_false(saved);
    assert_int_equal(error.code, TWOTRI_ERROR_FILE);
    struct bytes content = read_whole_file("out/picture.png");
    assert_string_equal(content.data, "precious");
    free(content.data);
    assert_int_equal(count_entries("out"), 1);
}

static void saving_keeps_a_link_and_the_files_permissions(void **state) {
    (void)state;
    write_text("game2/real.png", "old");
    assert_int_equal(chmod("game2/real.png", 0640), 0);
    assert_int_equal(symlink("game2/real.png", "link.png"), 0);
    write_square("link.png", RED);
    struct stat status;
    assert_int_equal(lstat("link.png", &status), 0);
    assert_true(S_ISLNK(status.st_mode));
    assert_int_equal(stat("game2/real.png", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_in_range(status.st_size, 40, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_names_others_from_its_own_folder),
        cmocka_unit_test(a_name_in_the_wrong_case_is_found_with_a_warning),
        cmocka_unit_test(a_cache_knows_a_file_by_its_real_folder_and_name),
        cmocka_unit_test(what_is_not_a_file_is_refused_without_waiting),
        cmocka_unit_test(a_file_past_the_size_limit_is_not_read),
        cmocka_unit_test(a_root_confines_paths_and_symbolic_links),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file),
        cmocka_unit_test(saving_keeps_a_link_and_the_files_permissions),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
