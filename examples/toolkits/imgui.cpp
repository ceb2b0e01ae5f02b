// A map in a Dear ImGui panel. A click picks, the right button pans and the wheel zooms:
//   example_imgui assets/village.tmx
#include <GL/glew.h> // Before GLFW. Any loader of GL functions would do.

#include <GLFW/glfw3.h>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <twotri.h>

struct Panel {
    twotri_map *map;
    twotri_scene *scene;
    GLuint texture, framebuffer;
    twotri_view view;
    bool has_hit;
    twotri_hit hit;
};

// ImGui's sizes are in window units, and the texture's in pixels.
static void resize(Panel &panel, ImVec2 size) {
    const float ratio = ImGui::GetIO().DisplayFramebufferScale.x;
    const auto width = static_cast<int32_t>(size.x * ratio), height = static_cast<int32_t>(size.y * ratio);
    if (width != panel.view.width || height != panel.view.height) {
        glBindTexture(GL_TEXTURE_2D, panel.texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST); // The default would need mipmaps.
    }
    panel.view.width = width;
    panel.view.height = height;
    panel.view.pixel_ratio = ratio;
    if (panel.view.zoom == 0) {
        twotri_view_fit(&panel.view, twotri_map_canvas(panel.map));
        panel.view.zoom *= 0.9;
    }
}

// For the last item, whose top left is where the view's screen points start.
static void follow_mouse(Panel &panel) {
    const ImGuiIO &io = ImGui::GetIO();
    const twotri_point mouse{io.MousePos.x - ImGui::GetItemRectMin().x, io.MousePos.y - ImGui::GetItemRectMin().y};
    if (ImGui::IsItemClicked()) {
        panel.has_hit = twotri_map_pick(panel.map, &panel.view, mouse, &panel.hit);
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right) && !ImGui::IsItemActivated()) {
        twotri_view_pan(&panel.view, {io.MouseDelta.x, io.MouseDelta.y});
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        twotri_view_zoom_about(&panel.view, mouse, std::pow(1.25, io.MouseWheel));
    }
}

static bool draw_into_texture(Panel &panel, twotri_error *error) {
    glBindFramebuffer(GL_FRAMEBUFFER, panel.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, panel.texture, 0);
    glClear(GL_COLOR_BUFFER_BIT); // To transparent black.
    panel.view.top_down = true;   // As ImGui reads it.
    panel.view.time = ImGui::GetTime();
    const bool ok = twotri_scene_draw(panel.scene, &panel.view, error);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return ok;
}

static void blend_premultiplied(const ImDrawList *, const ImDrawCmd *) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void mark_cell(const Panel &panel, ImDrawList *list, ImVec2 origin) {
    const twotri_cell cell{panel.hit.block.x, panel.hit.block.y};
    twotri_point corners[6];
    const size_t count = twotri_map_cell_outline(panel.map, panel.hit.layer, cell, corners);
    const twotri_point shift = twotri_map_layer_shift(panel.map, panel.hit.layer, &panel.view);
    for (size_t i = 0; i < count; i++) {
        const twotri_point at =
            twotri_view_map_to_screen(&panel.view, {corners[i].x + shift.x, corners[i].y + shift.y});
        list->PathLineTo({origin.x + static_cast<float>(at.x), origin.y + static_cast<float>(at.y)});
    }
    list->PathFillConvex(IM_COL32(255, 0, 255, 128));
}

static bool show_map(Panel &panel, twotri_error *error) {
    const twotri_layer_desc *layer = panel.has_hit ? twotri_map_layer(panel.map, panel.hit.layer) : nullptr;
    const bool has_cell = layer && layer->kind == TWOTRI_TILE_LAYER;
    if (has_cell) {
        ImGui::Text("Cell (%d, %d) of %s", panel.hit.block.x, panel.hit.block.y, layer->name);
    } else {
        ImGui::TextUnformatted(layer ? layer->name : "Click on a tile.");
    }

    // Unlike ImGui::Image, a button takes the mouse, so a drag does not move the window.
    const ImVec2 room = ImGui::GetContentRegionAvail(), size(std::max(room.x, 1.F), std::max(room.y, 1.F));
    ImGui::InvisibleButton("map", size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    const ImVec2 top_left = ImGui::GetItemRectMin(), bottom_right = ImGui::GetItemRectMax();
    resize(panel, size);

    ImDrawList *list = ImGui::GetWindowDrawList();
    list->PushClipRect(top_left, bottom_right, true);
    list->AddRectFilled(top_left, bottom_right, IM_COL32(40, 44, 72, 255));
    list->AddCallback(blend_premultiplied, nullptr);
    list->AddImage((ImTextureID)(intptr_t)panel.texture, top_left, bottom_right); // NOLINT(performance-no-int-to-ptr)
    list->AddCallback(ImDrawCallback_ResetRenderState, nullptr);                  // NOLINT(performance-no-int-to-ptr)
    if (has_cell) {
        mark_cell(panel, list, top_left);
    }
    list->PopClipRect();

    const bool ok = draw_into_texture(panel, error);
    follow_mouse(panel);
    return ok;
}

static bool show(GLFWwindow *window, Panel &panel, twotri_error *error) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    glGenTextures(1, &panel.texture);
    glGenFramebuffers(1, &panel.framebuffer);

    bool ok = true;
    while (ok && !glfwWindowShouldClose(window)) {
        glfwPollEvents();
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({60, 40}, ImGuiCond_FirstUseEver);
        ImGui::SetNextWindowSize({640, 500}, ImGuiCond_FirstUseEver);
        if (ImGui::Begin("Map", nullptr, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse)) {
            ok = show_map(panel, error);
        }
        ImGui::End();
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window);
    }

    glDeleteFramebuffers(1, &panel.framebuffer);
    glDeleteTextures(1, &panel.texture);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    return ok;
}

int main(int argc, char **argv) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow *window = glfwCreateWindow(800, 600, "twotri with Dear ImGui", nullptr, nullptr);
    if (!window) {
        std::fputs("cannot open an OpenGL 3.3 window\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glewInit();

    twotri_error error;
    twotri_renderer_options options{};
    options.get_proc = glfwGetProcAddress;
    Panel panel{};
    panel.map = twotri_map_load(argc > 1 ? argv[1] : "assets/village.tmx", nullptr, &error);
    twotri_renderer *renderer = panel.map ? twotri_renderer_create(&options, &error) : nullptr;
    panel.scene = renderer ? twotri_scene_create(renderer, panel.map, &error) : nullptr;
    const bool ok = panel.scene && show(window, panel, &error);
    if (!ok) {
        std::fprintf(stderr, "%s\n", error.message);
    }

    twotri_scene_destroy(panel.scene);
    twotri_renderer_destroy(renderer);
    twotri_map_destroy(panel.map);
    glfwTerminate();
    return ok ? 0 : 1;
}
