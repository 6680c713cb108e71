#include "client/screens/custom/pack_panels.hpp"

#include "client/ui/widgets.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr TextStyle description_style = type::body.sized(15).elided();

Colour colour_of_progress(const CampaignStanding& standing) {
    return standing.won == standing.levels ? colours::good : colours::accent;
}

/// Its version is cut off the right, and its author takes the rest.
void draw_pack_byline(Pen& pen, Rect row, const PackLabel& label, const Words& words) {
    if (!label.version.empty()) {
        const std::string text = words("pack.version", {{"version", label.version}});
        const TextStyle style = type::label.sized(13).in(colours::accent).centred().elided();
        const Rect chip = padded(
            cut_right(row, std::min(pen.width(text, style) + 22, row.width * 0.6F), space::small), 0, 1);
        pen.painter().rounded_rect(chip, chip.height / 2, faded(colours::accent, 0.14F));
        pen.text(padded(chip, 8), text, style);
    }
    pen.text(row,
             label.author.empty() ? words("pack.no_author") : words("pack.by", {{"author", label.author}}),
             type::body.sized(16).in(label.author.empty() ? colours::faint : colours::muted).elided());
}

void draw_pack_description(Pen& pen, Rect area, const PackSummary& pack, const Words& words) {
    const std::string& description = pack.label.description;
    if (pack.mistake) {
        pen.paragraph(area, pack.mistake->in_brief(), description_style.in(colours::danger));
    } else if (description.empty()) {
        pen.paragraph(area, words("pack.no_description"), description_style.in(colours::faint));
    } else {
        pen.paragraph(area, description, description_style);
    }
}

void draw_pack_progress(Pen& pen, Rect row, const CampaignStanding& standing, const Words& words) {
    const std::string won = words("pack.won", {{"won", standing.won}, {"all", standing.levels}});
    pen.text(cut_left(row, pen.width(won, type::note) + 1, 12), won, type::note);
    pen.meter(Rect::around(row.centre(), {row.width, 6}), share_of(standing.won, standing.levels),
              colour_of_progress(standing));
}

/// In a row, or where there is height for it, in two.
void draw_gallery(Pen& pen, Rect area, const CardProgress& progress, Thumbnails& plans) {
    const bool is_tall = area.height > 160;
    const std::span<const LevelGlimpse> shown =
        progress.round_next(is_tall ? CardProgress::most_glimpsed : 4);
    const auto count = static_cast<int>(shown.size());
    const int across = is_tall ? std::min(count, count > 4 ? 3 : 2) : 4;
    for (int index = 0; const LevelGlimpse& glimpse : shown) {
        const Rect row = row_of(area, index / across, (count + across - 1) / across, space::small);
        Rect picture = column_of(row, index++ % across, across, space::small);
        pen.painter().rounded_rect(picture, 5, faded(colours::night, 0.6F));
        pen.text(padded(cut_bottom(picture, 24), space::small), glimpse.title,
                 type::label.sized(14).elided());
        plans.draw(pen, picture, static_cast<std::size_t>(&glimpse - progress.glimpses.data()), *glimpse.data,
                   *glimpse.level);
        if (glimpse.won) {
            draw_award(pen.painter(), {picture.right() - 18, picture.y + 18},
                       glimpse.best.value_or(career::LevelBest{}).medal);
        }
    }
}

float height_of_description(const Pen& pen, const PackSummary& pack, float width) {
    const std::string text = pack.mistake ? pack.mistake->in_brief() : pack.label.description;
    return std::max(pen.measure(std::array{Span{text}}, width, description_style).y, 22.0F);
}

} // namespace

std::string pack_in_brief(const PackLabel& label, const Words& words) {
    return label.version.empty() ? label.name
                                 : words("pack.in_brief", {{"name", label.name}, {"version", label.version}});
}

void draw_pack_marks(Pen& pen, Rect picture, const PackSummary& pack, const Words& words) {
    const CampaignStanding& standing = pack.progress.standing;
    Rect strip = cut_bottom(picture, 24);
    pen.painter().rect(strip, faded(colours::night, 0.86F));
    pen.painter().rect(
        {strip.x, strip.bottom() - 3, strip.width * share_of(standing.won, standing.levels), 3},
        colour_of_progress(standing));
    strip = padded(strip, 6).moved({0, -1});
    pen.painter().icon("ui/pack", Rect::around(cut_left(strip, 26, 6).centre() + Vec2{0, -6}, {32, 32}));
    const TextStyle style = type::note.sized(13).elided();
    if (const std::string& version = pack.label.version; !version.empty()) {
        pen.text(cut_right(strip, std::min(pen.width(version, style) + 1, 64.0F), 6), version,
                 style.in(colours::accent));
    }
    pen.text(strip, pack.label.author.empty() ? words("pack.kind") : pack.label.author,
             style.in(colours::text));
}

void draw_pack_blurb(Pen& pen, Rect& area, const PackSummary& pack, const Words& words) {
    draw_pack_byline(pen, cut_top(area, 24, space::tight), pack.label, words);
    const float height = std::min(height_of_description(pen, pack, area.width), 88.0F);
    draw_pack_description(pen, cut_top(area, height, space::small), pack, words);
}

bool has_much_to_say(const PackSummary& pack) {
    constexpr std::size_t bytes_in_two_lines = 160;
    return pack.label.description.size() > bytes_in_two_lines ||
           pack.label.description.find('\n') != std::string::npos;
}

void draw_pack_banner(Pen& pen, Rect box, const PackSummary& pack, const Words& words, Thumbnails& plans) {
    pen.panel(box);
    const bool is_tall = box.height > 200;
    Rect inside = padded(box, space::medium, is_tall ? space::medium : 10);
    Rect heading = cut_top(inside, is_tall ? 56 : 46, is_tall ? 10 : space::tight);
    pen.painter().icon("ui/pack", cut_left(heading, heading.height, 12));
    pen.text(cut_top(heading, heading.height - 22), pack.label.name,
             type::heading.sized(is_tall ? 26 : 20).elided());
    draw_pack_byline(pen, heading, pack.label, words);

    if (pack.progress.standing.levels > 0) {
        Rect foot = cut_bottom(inside, 26, is_tall ? space::small : 0);
        draw_medal_counts(pen, cut_right(foot, 204, space::large), pack.progress.standing);
        draw_pack_progress(pen, foot, pack.progress.standing, words);
    }
    if (const float spare = inside.height - height_of_description(pen, pack, inside.width) - space::small;
        spare >= 72) {
        draw_gallery(pen, cut_bottom(inside, spare, space::small), pack.progress, plans);
    }
    draw_pack_description(pen, inside, pack, words);
}

void draw_pack_news(Pen& pen, Rect row, const std::string& news) {
    const Vec2 tick = cut_left(row, 28, 10).centre();
    pen.painter().disc(tick, 14, colours::good);
    draw_check_mark(pen.painter(), tick, colours::night);
    pen.middle_paragraph(row, std::array{Span{news}}, type::label.sized(16).in(colours::good).elided());
}

void offer_to_remove(const Screen& screen, const PackSummary& pack) {
    const std::string name = pack_in_brief(pack.label, screen.data().words);
    const auto remove = [asker = screen.context(), zip = pack.zip, name] {
        Diagnostics problems;
        remove_pack(asker.library, zip, problems)
            ? asker.tell(asker.data->words("pack.removed", {{"name", name}}))
            : tell_mistakes(asker, problems);
    };
    if (pack.is_installed) {
        screen.go(to::Question{"removing_pack", name, {{"remove", remove}, {"cancel"}}});
    }
}

} // namespace ib::client
