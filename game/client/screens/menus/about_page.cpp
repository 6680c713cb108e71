#include "client/screens/menus/about_page.hpp"

#include "client/panels/mistakes.hpp"
#include "records/replay/game_version.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr int credit_columns = 2;
constexpr float credit_height = 26;

/// Down one column and then the next, off the top of `area`.
void draw_credit_list(Pen& pen, Rect& area, const std::string& heading,
                      std::span<const Credits::Work> works) {
    pen.text(cut_top(area, 20, space::tight), heading, type::caption.in(colours::accent));
    const int rows = (static_cast<int>(works.size()) + credit_columns - 1) / credit_columns;
    const Rect table = cut_top(area, credit_height * static_cast<float>(rows), space::medium);
    for (int index = 0; const Credits::Work& work : works) {
        Rect row = row_of(column_of(table, index / rows, credit_columns, space::large), index % rows, rows);
        if (index++ % rows % 2 == 0) {
            pen.painter().rounded_rect(row, 6, faded(colours::raised, 0.7F));
        }
        row = padded(row, space::small);
        pen.text(cut_right(row, 96), work.licence, type::note.sized(14).flush_right().elided());
        pen.text(row, work.name, type::body.sized(16).elided());
    }
}

} // namespace

Credits read_credits(const Context& context) {
    Diagnostics mistakes;
    const std::optional<SourceFile> file = context.library.data_file("credits.toml", mistakes);
    Credits credits = file ? parse_credits(*file, mistakes) : Credits{};
    if (mistakes.has_errors()) {
        tell_mistakes(context, mistakes);
    }
    return credits;
}

void draw_about_page(Pen& pen, const Words& words, Rect body, const Credits& credits) {
    Rect own = cut_left(body, 340, space::medium);
    pen.panel(own);
    own = own.inset(space::large);
    pen.painter().icon("ui/logo", cut_top(own, 140, space::tight));
    pen.text(cut_top(own, 28, space::medium), words("about.version", {{"version", replay::game_version()}}),
             type::label.centred());
    for (const std::string_view key : name_list("about.licence", "about.translations")) {
        cut_top(own, pen.paragraph(own, words(key), type::body.sized(16).in(colours::muted).centred()),
                space::medium);
    }

    pen.panel(body);
    body = body.inset(space::large);
    draw_credit_list(pen, body, words("about.libraries"), credits.libraries);
    draw_credit_list(pen, body, words("about.fonts"), credits.fonts);
}

} // namespace ib::client
