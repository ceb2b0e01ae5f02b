// A map between SFML's own drawing, with no pushGLStates() or resetGLStates(): example_sfml assets/village.tmx
#include <SFML/Graphics.hpp>
#include <iostream>
#include <memory>
#include <twotri.h>

template <typename T> using Owner = std::unique_ptr<T, void (*)(T *)>;

static bool show(sf::RenderWindow &window, const twotri_map *map, twotri_scene *scene, twotri_error *error) {
    sf::RectangleShape backdrop;
    backdrop.setFillColor(sf::Color(40, 44, 72));
    sf::CircleShape marker(12);
    marker.setOrigin(12, 12);
    marker.setFillColor(sf::Color::Magenta);
    const sf::Clock clock;
    for (;;) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) {
                return true;
            }
        }
        const sf::Vector2f size(window.getSize());
        window.setView(sf::View(size / 2.F, size));
        backdrop.setSize(size);
        window.clear();
        window.draw(backdrop);

        twotri_view view{};
        view.width = static_cast<int32_t>(size.x);
        view.height = static_cast<int32_t>(size.y);
        view.time = clock.getElapsedTime().asSeconds();
        twotri_view_fit(&view, twotri_map_canvas(map));
        view.zoom *= 0.9;
        if (!twotri_scene_draw(scene, &view, error)) {
            return false;
        }

        const twotri_point at = twotri_view_map_to_screen(&view, twotri_map_cell_center(map, TWOTRI_NO_LAYER, {5, 4}));
        marker.setPosition(static_cast<float>(at.x), static_cast<float>(at.y));
        window.draw(marker);
        window.display();
    }
}

int main(int argc, char **argv) {
    // SFML's drawing needs a compatibility context, which is what it asks for by default.
    sf::RenderWindow window(sf::VideoMode(800, 600), "twotri with SFML", sf::Style::Default,
                            sf::ContextSettings(0, 0, 0, 3, 3));
    window.setVerticalSyncEnabled(true);

    twotri_error error;
    twotri_renderer_options options{};
    options.get_proc = sf::Context::getFunction;
    const char *path = argc > 1 ? argv[1] : "assets/village.tmx";
    const Owner<twotri_map> map(twotri_map_load(path, nullptr, &error), twotri_map_destroy);
    const Owner<twotri_renderer> renderer(map ? twotri_renderer_create(&options, &error) : nullptr,
                                          twotri_renderer_destroy);
    const Owner<twotri_scene> scene(renderer ? twotri_scene_create(renderer.get(), map.get(), &error) : nullptr,
                                    twotri_scene_destroy);
    if (!scene || !show(window, map.get(), scene.get(), &error)) {
        std::cerr << error.message << '\n';
        return 1;
    }
    return 0;
}
