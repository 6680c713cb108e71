#pragma once

#include "client/screens/editor/editor_screen.hpp"
#include "support/sitting.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib::client {

struct AtAnEditor : testing::Test {
    void holding(std::string_view modifier, std::initializer_list<std::string_view> keys) {
        sitting.push(modifier);
        sitting.frame();
        sitting.tap(keys);
        sitting.release(modifier);
        sitting.frame();
    }
    void with_ctrl(std::string_view key) { holding("Left Ctrl", {key}); }
    void write(std::string text) {
        sitting.send({.kind = platform::InputEvent::Kind::typed, .text = std::move(text)});
        sitting.frame();
    }
    void type(std::string text) {
        write(std::move(text));
        sitting.tap({"Return"});
    }
    std::filesystem::path users(const std::filesystem::path& name) const {
        return sitting.folder.path() / "user" / name;
    }

    test::Sitting sitting{{1280, 720}};
};

struct InTheEditor : AtAnEditor {
    InTheEditor() { open(); }

    void open() {
        sitting.go(to::Editor{file});
        sitting.frame();
    }
    editing::EditorState& state() const { return sitting.on<EditorScreen>()->state(); }
    void click_tile(Tile tile) {
        sitting.point(state().viewpoint.transform().to_pixels(centre_of(tile)));
        sitting.tap({"mouse_left"});
    }
    std::string on_disk() const { return test::contents_of(file); }

    std::filesystem::path file = sitting.folder.write("mine.toml", test::one_drone);
};

} // namespace ib::client
