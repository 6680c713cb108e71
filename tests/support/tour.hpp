#pragma once

#include "support/sitting.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <set>
#include <tuple>

// Checks that screens fit their words, in every language of data/text. A screen is reached once, in English,
// and the language and the window are changed while time stands still.
//
// IRONBEARING_GALLERY may name a folder. It gets a picture of each screen in the languages that
// IRONBEARING_GALLERY_IN lists, such as "de,ja", or else in English; and a list of what each language said.

namespace ib::test {

/// English texts, each with the width and height of its box.
using Sayings = std::set<std::tuple<std::string, float, float>>;

/// The frame as it stands. No text overflows or is cut where the English is whole, and no widgets overlap.
void expect_it_fits(Sitting& sitting, const std::string& name);

/// The same in large, usual and small windows, and with the focus on each widget, which may have more to say.
void look_at(Sitting& sitting, const std::string& name);
/// It passes over a widget that says only what has been `checked`, and adds to that.
void look_at(Sitting& sitting, const std::string& name, Sayings& checked);

/// For a screen that is handed its words as it opens. `open` is called in each language, and what it opens is
/// looked at `after` so long, and closed.
void open_and_look_at(Sitting& sitting, const std::string& name, const std::function<void()>& open,
                      Seconds after = 0.3F);

void add_to_gallery(Sitting& sitting, const std::string& name);

/// The whole game, on its title screen.
struct Tour : testing::Test {
    void look_at(const std::string& name, Seconds after = 1);
    /// Turning them with Tab.
    void look_at_pages(const std::string& name, std::size_t pages);
    void expect_it_fits(const std::string& name) { test::expect_it_fits(sitting, name); }

    Sitting sitting{{1280, 720}, source_folder() / "levels/campaign.toml"};
    client::App& app = sitting.app();
    Sayings checked;
};

} // namespace ib::test
