#pragma once

#include "base/core/files.hpp"
#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "support/manual.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::test {

/// Somebody with the game in one window and a text editor in another. Paths are from the scratch folder, in
/// which the user's is "user".
struct Maker : testing::Test, Sitting {
    std::filesystem::path path(const std::filesystem::path& name) const { return folder.path() / name; }

    /// So that the game's own data may be edited.
    void use_a_copy_of_the_data() {
        std::filesystem::copy(source_folder() / "data", path("data"),
                              std::filesystem::copy_options::recursive);
        app().launch.library.data = path("data");
    }

    void save(const std::filesystem::path& name, std::string_view text) {
        folder.write(name, text);
        let_it_notice();
    }

    /// Changes the first `from` in the file.
    void edit(const std::filesystem::path& name, std::string_view from, std::string_view to) {
        Diagnostics ignored;
        std::string text = read_file(path(name), ignored).value();
        save(name, text.replace(text.find(from), from.size(), to));
    }

    void let_it_notice() {
        look_at_files();
        look_at_files();
        frame();
    }

    void drop(const std::filesystem::path& name) {
        send({.kind = platform::InputEvent::Kind::dropped, .text = path(name).string()});
        frame();
    }

    void drop_together(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            send({.kind = platform::InputEvent::Kind::dropped, .text = path(name).string()});
        }
        frame();
    }

    /// The starter map, with one more tileset: a file of that name.
    void write_tiled_map(const std::string& name, const std::string& tileset) {
        create_directories(path(name).parent_path());
        copy(source_folder() / "data/tiled/starter.tmx", path(name));
        copy(source_folder() / "data/tiled/ironbearing.tsx", path(name).parent_path() / tileset);
        edit(name, "</tileset>", R"(</tileset><tileset firstgid="500" source=")" + tileset + R"("/>)");
    }

    client::LevelScreen& open(const std::filesystem::path& name) {
        drop(name);
        if (on<client::LevelScreen>() == nullptr) {
            throw std::runtime_error("The level did not open: " + name.string());
        }
        return *on<client::LevelScreen>();
    }

    /// On a level like `one_drone`.
    void win(Seconds dawdle = 0) {
        point({size.x - 1, size.y / 2});
        tap({"C"});
        wait(dawdle);
        tap({"Left Ctrl"});
        wait(2.5F);
        ASSERT_NE(on<client::ResultScreen>(), nullptr);
    }

    const std::vector<career::LevelRecord>& records() const { return app().career.records().levels; }
};

inline std::string level_named(const std::string& name) {
    return "name = '" + name + "'\n" + std::string(one_drone);
}

} // namespace ib::test
