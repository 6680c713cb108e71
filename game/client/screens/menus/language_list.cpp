#include "client/screens/menus/language_list.hpp"

#include "client/panels/page.hpp"

namespace ib::client {

using namespace ui;

int chosen_language(const Screen& screen) {
    const Words& words = screen.data().words;
    const auto place = static_cast<int>(&words.language() - words.languages().data());
    return screen.user().settings.language.empty() ? 0 : place + 1;
}

bool show_language_list(Gui& gui, const Screen& screen) {
    constexpr int columns = 3;
    const Words& words = screen.data().words;
    auto [header, body, footer] = page(gui, words("options.language"));

    const Rect note = cut_bottom(body, 76, space::medium);
    gui.pen().panel(note);
    const bool in_browser = screen.user().browser != nullptr;
    const std::array spans{
        Span{words(in_browser ? "options.language_note_in_browser" : "options.language_note")}};
    gui.pen().middle_paragraph(padded(note, space::large, space::small), spans, type::note.centred());

    std::vector<Language> choices{{.name = words("options.language_system")}};
    choices.insert(choices.end(), words.languages().begin(), words.languages().end());
    const int rows = (static_cast<int>(choices.size()) + columns - 1) / columns;
    const float row_height = (body.height + space::small) / static_cast<float>(rows) - space::small;
    const int chosen = chosen_language(screen);
    Rect row;
    const Language* picked = nullptr;
    for (int index = 0; index < std::ssize(choices); ++index) {
        row = index % columns == 0 ? cut_top(body, row_height, space::small) : row;
        const Rect box = column_of(row, index % columns, columns, space::small);
        const Touch touch = tile_face(gui, box, index == chosen);
        gui.pen().text(
            padded(box, space::medium), choices[index].name,
            type::label.sized(22).in(index == chosen ? colours::accent : colours::text).centred().elided());
        picked = touch.activated ? &choices[index] : picked;
    }
    const bool leaving = page_footer(gui, screen.prompts(), footer);
    // Last, since the fonts follow only at the next frame.
    if (picked != nullptr) {
        screen.user().settings.language = picked->code;
        screen.user().settings_changed();
    }
    return leaving;
}

} // namespace ib::client
