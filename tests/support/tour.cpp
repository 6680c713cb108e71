#include "support/tour.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

namespace ib::test {
namespace {

struct Viewing {
    Vec2 window;
    float interface_size = 1;
};

/// Menus have least room in it.
constexpr Viewing tightest_viewing{{1280, 720}, career::largest_interface};
/// Type is rounded to whole pixels, so it is not equally wide in all.
constexpr std::array other_viewings{Viewing{{1280, 720}}, Viewing{{640, 360}},
                                    Viewing{{2560, 1440}, career::largest_interface}};

/// Views the sitting in another way for as long as it lives.
class OtherWindow {
public:
    OtherWindow(Sitting& sitting, Viewing viewing)
        : sitting_(sitting),
          before_{std::exchange(sitting.size, viewing.window),
                  std::exchange(sitting.user().settings.interface_size, viewing.interface_size)} {}
    ~OtherWindow() {
        sitting_.size = before_.window;
        sitting_.user().settings.interface_size = before_.interface_size;
    }
    OtherWindow(const OtherWindow&) = delete;
    OtherWindow& operator=(const OtherWindow&) = delete;

private:
    Sitting& sitting_;
    Viewing before_;
};

void speak(Sitting& sitting, const std::string& language) {
    sitting.user().settings.language = language;
    sitting.app().apply_language();
}

/// English first. Afterwards the screen is as it was.
void in_each_language(Sitting& sitting, const std::function<void()>& act) {
    const std::string before = sitting.user().settings.language;
    const std::vector<ui::Language> languages = sitting.data().words.languages();
    for (const ui::Language& language : languages) {
        speak(sitting, language.code);
        act();
    }
    speak(sitting, before);
    sitting.frame(0);
}

void take_picture(Sitting& sitting, const std::string& name) {
    const char* gallery = std::getenv("IRONBEARING_GALLERY");
    const char* wanted = std::getenv("IRONBEARING_GALLERY_IN");
    const std::string& language = sitting.data().words.language().code;
    if (gallery != nullptr &&
        std::ranges::count(split(wanted != nullptr ? wanted : "en", ','), language) > 0) {
        Diagnostics problems;
        EXPECT_TRUE(write_file(std::filesystem::path(gallery) / fmt::format("{}_{}.png", language, name),
                               png_of(sitting.picture()), problems));
    }
}

/// Each line gives the screen, the text's size as a share of the usual, and the text.
void list_what_is_said(const Sitting& sitting, const std::string& name) {
    if (const char* gallery = std::getenv("IRONBEARING_GALLERY")) {
        std::ofstream list(std::filesystem::path(gallery) / (sitting.data().words.language().code + ".tsv"),
                           std::ios::app);
        for (const ui::DrawnText& line : sitting.runner().transcript()) {
            list << fmt::format("{}\t{:.2f}\t{}\n", name, line.shrunk_to, string_literal(line.text));
        }
    }
}

/// Checks one frame after another, of which the first is in English.
class Inspector {
public:
    Inspector(Sitting& sitting, std::string name) : sitting_(sitting), name_(std::move(name)) {}

    void operator()() {
        sitting_.frame(0);
        const ui::Words& words = sitting_.data().words;
        const std::string where = fmt::format("{} in {} at {} x {}: ", name_, words.language().code,
                                              sitting_.size.y, sitting_.user().settings.interface_size);
        std::vector<std::string> cut;
        for (const ui::DrawnText& line : sitting_.runner().transcript()) {
            EXPECT_FALSE(line.overflows) << where << line.text;
            // A list can be of any length, so it may end in an ellipsis.
            if (line.is_cut && !line.overflows && line.text.find(" · ") == std::string::npos) {
                cut.push_back(line.text);
            }
        }
        cut_in_english_ = cut_in_english_.value_or(cut.size());
        EXPECT_LE(cut.size(), *cut_in_english_)
            << where << fmt::format("cut short: {}", fmt::join(cut, " | "));
        for (const std::string& key : words.missing()) {
            EXPECT_NE(words.phrase_or(key, ""), "") << "en.toml lacks " << key;
        }
        expect_widgets_apart(where);
        if (sitting_.size == tightest_viewing.window) {
            list_what_is_said(sitting_, name_);
        }
    }

private:
    void expect_widgets_apart(const std::string& where) const {
        const std::vector<ui::Rect>& widgets = sitting_.app().screens.top()->gui_memory().widgets;
        for (auto one = widgets.begin(); one != widgets.end(); ++one) {
            const auto overlaps = [&](const ui::Rect& other) {
                return !overlap(box_round(one->inset(1)), box_round(other.inset(1))).empty();
            };
            EXPECT_TRUE(std::none_of(widgets.begin(), one, overlaps))
                << where << "two widgets overlap near " << one->x << ", " << one->y;
        }
    }

    Sitting& sitting_;
    std::string name_;
    std::optional<std::size_t> cut_in_english_;
};

/// Calls `act` as the screen stands, and then with the focus on each widget that makes it say something new.
void with_each_focus(Sitting& sitting, Sayings& said, const std::function<void()>& act) {
    const auto says_more = [&](Seconds elapsed) {
        sitting.frame(elapsed);
        const std::size_t known = said.size();
        for (const ui::DrawnText& line : sitting.runner().transcript()) {
            said.emplace(line.text, line.box.width, line.box.height);
        }
        return said.size() > known;
    };
    says_more(0);
    act();
    ui::GuiMemory& memory = sitting.app().screens.top()->gui_memory();
    const int focus = memory.focus;
    for (int widget = 0; widget < std::ssize(memory.widgets); ++widget) {
        memory.focus = widget;
        if (says_more(0.2F)) {
            act();
        }
    }
    memory.focus = focus;
}

} // namespace

void expect_it_fits(Sitting& sitting, const std::string& name) {
    {
        const OtherWindow window(sitting, tightest_viewing);
        in_each_language(sitting, Inspector(sitting, name));
    }
    sitting.frame(0);
}

void add_to_gallery(Sitting& sitting, const std::string& name) {
    if (std::getenv("IRONBEARING_GALLERY") != nullptr) {
        in_each_language(sitting, [&] { take_picture(sitting, name); });
    }
}

void look_at(Sitting& sitting, const std::string& name) {
    Sayings none;
    look_at(sitting, name, none);
}

void look_at(Sitting& sitting, const std::string& name, Sayings& checked) {
    add_to_gallery(sitting, name);
    for (const Viewing viewing : other_viewings) {
        const OtherWindow window(sitting, viewing);
        in_each_language(sitting, Inspector(sitting, name));
    }
    {
        const OtherWindow window(sitting, tightest_viewing);
        with_each_focus(sitting, checked, [&] { in_each_language(sitting, Inspector(sitting, name)); });
    }
    sitting.frame(0);
}

void open_and_look_at(Sitting& sitting, const std::string& name, const std::function<void()>& open,
                      Seconds after) {
    const client::Screen& beneath = *sitting.app().screens.top();
    Inspector inspect(sitting, name);
    in_each_language(sitting, [&] {
        open();
        sitting.frame();
        sitting.wait(after);
        take_picture(sitting, name);
        const OtherWindow window(sitting, tightest_viewing);
        Sayings said;
        with_each_focus(sitting, said, std::ref(inspect));
        sitting.app().screens.close_above(beneath);
    });
}

void Tour::look_at(const std::string& name, Seconds after) {
    sitting.frame();
    sitting.wait(after);
    test::look_at(sitting, name, checked);
}

void Tour::look_at_pages(const std::string& name, std::size_t pages) {
    for (std::size_t page = 1; page <= pages; ++page) {
        look_at(name + std::to_string(page), 0.3F);
        sitting.tap({"Tab"});
    }
}

} // namespace ib::test
