#include "client/panels/downfall.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/portraits.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

/// Phrases go by a tank's sprite, unless its kind has one of its own.
std::string phrase_about(const Culprit& culprit, const Words& words, const std::string& table,
                         const std::string& otherwise) {
    return words.phrase_or(table + culprit.kind, words.phrase_or(table + culprit.sprite, otherwise));
}

/// For a defeat that the level's story caused, and no tank.
void draw_reason(Pen& pen, const Prompts& prompts, Rect box, const Downfall& downfall) {
    const Words& words = prompts.words;
    pen.painter().rounded_rect(box, 8, faded(colours::night, 0.6F));
    const Rect frame = cut_left(box, box.height, space::small).inset(space::small);
    pen.painter().rounded_rect(frame, 6, mix(colours::track, colours::danger, 0.18F));
    pen.painter().icon("ui/signal_lost", frame.inset(space::small));

    const std::vector<Span> reason =
        prompts.spans(downfall.reason.empty()
                          ? words(downfall.defeat == Defeat::hopeless ? "defeat.hopeless" : "defeat.scripted")
                          : words.level_text(downfall.reason));
    const TextStyle style = type::label.sized(20).elided();
    box.width -= space::medium;
    pen.middle_paragraph(box, reason, style);
}

} // namespace

void draw_culprit(Pen& pen, const Prompts& prompts, Rect box, const Downfall& downfall) {
    if (downfall.defeat == Defeat::scripted || downfall.defeat == Defeat::hopeless) {
        draw_reason(pen, prompts, box, downfall);
        return;
    }
    constexpr auto causes = name_list("defeat.destroyed", "defeat.destroyed", "defeat.base_lost",
                                      "defeat.convoy_escaped", "defeat.escort_lost");
    const Words& words = prompts.words;
    const Culprit& culprit = downfall.culprit;
    const bool blast = culprit.kind.empty();
    pen.painter().rounded_rect(box, 8, faded(colours::night, 0.6F));
    const Rect frame = cut_left(box, box.height, space::small).inset(space::small);
    pen.painter().rounded_rect(frame, 6, mix(colours::track, colours::danger, 0.18F));
    if (blast) {
        pen.painter().icon("props/barrel", frame.inset(space::small));
    } else if (culprit.ground) {
        const std::string own = "terrain/" + culprit.kind;
        pen.painter().icon(pen.painter().atlas().has(own) ? own : "effects/danger",
                           frame.inset(space::small));
    } else {
        draw_tank_portrait(pen.painter(), frame.inset(space::tight), culprit.sprite);
    }

    const std::string name =
        blast ? words("defeat.blast")
              : phrase_about(culprit, words, culprit.ground ? "ground." : "tank.", culprit.kind);
    std::string counter =
        phrase_about(culprit, words, "counter.", words(blast ? "defeat.blast_counter" : "defeat.counter"));
    if (culprit.ground) {
        counter = phrase_about(culprit, words, "counter.", words("defeat.ground_counter"));
    } else if (downfall.defeat == Defeat::base_lost && !blast) {
        counter = words("defeat.base_counter");
    } else if (downfall.defeat == Defeat::escort_lost && !blast) {
        counter = words("defeat.escort_counter");
    }
    const std::vector<Span> advice = prompts.spans(counter);
    const TextStyle style = type::body.sized(16).in(colours::gold).elided();
    box.width -= space::medium;
    const float height = std::min(30 + pen.measure(advice, box.width, style).y, box.height);
    box = middle_strip(box, height);
    pen.text(cut_top(box, 30), words(causes[static_cast<std::size_t>(downfall.defeat)], {{"name", name}}),
             type::label.sized(20).elided());
    pen.paragraph(box, advice, style);
}

void draw_headway(Pen& pen, const Words& words, Rect box, const Headway& headway, Ticks time) {
    const float share = share_of(headway.done, headway.total);
    if (headway.unit != Headway::Unit::none) {
        pen.meter(cut_bottom(box, 10, space::tight), share, colours::accent);
    }
    pen.text(cut_right(box, 120), clock_text(time), type::figure.in(colours::muted).flush_right());
    pen.text(box,
             words(fmt::format("headway.{}", name_of(headway.unit)),
                   {{"done", headway.done}, {"total", headway.total}}),
             type::label);
}

} // namespace ib::client
