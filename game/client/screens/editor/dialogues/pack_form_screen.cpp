#include "client/screens/editor/dialogues/pack_form_screen.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/panels/mistakes.hpp"
#include "client/shell/exports.hpp"
#include "client/shell/packing.hpp"
#include "content/library/homes.hpp"
#include "tools/editor/collections.hpp"
#include "tools/editor/level_file.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

PackFormScreen::PackFormScreen(Context context, to::PackForm form)
    : Screen(std::move(context)), form_(std::move(form)) {
    const std::filesystem::path mod = library().mod_holding(form_.file);
    const std::filesystem::path folder = form_.file.parent_path();
    const bool is_campaign = editor::names_a_campaign(library(), form_.file);
    if (!mod.empty()) {
        sources_.push_back({mod, "pack_form.of_mod"});
    }
    if (mod.empty() || data().mod->paths.empty()) {
        sources_.push_back({form_.file, is_campaign ? "pack_form.of_campaign" : "pack_form.of_level"});
    }
    if (std::error_code ignored;
        mod.empty() && !is_campaign && !equivalent(folder, home_of(library(), form_.file), ignored)) {
        sources_.push_back({folder, "pack_form.of_folder"});
    }
    read_label();
}

void PackFormScreen::read_label() {
    Diagnostics problems;
    kept_ = read_pack_label(source(), problems);
    label_ = kept_.value_or(PackLabel{});
    if (label_ == PackLabel{}) {
        label_ = {.author = user().name(), .version = "1.0"};
    }
    if (label_.name.empty()) {
        label_.name = source() == form_.file ? form_.name : usual_pack_name(source());
    }
    report(problems);
}

bool PackFormScreen::keep_label() {
    Diagnostics problems;
    if (kept_ && kept_ != label_) {
        kept_ = write_pack_label(source(), label_, problems) ? label_ : kept_;
        report(problems);
    }
    return kept_ == label_;
}

void PackFormScreen::report(const Diagnostics& problems) {
    problems_.clear();
    first_problem_ = 0;
    for (const Diagnostic& problem : problems.all()) {
        problems_.push_back(
            {problem.severity,
             fmt::format("{}:{}: {}", as_utf8(std::filesystem::path(problem.file).filename().string()),
                         problem.place.line, problem.message)});
    }
    verdict_ = {problems.has_errors() ? data().words("pack_form.refused") : "", colours::danger};
}

void PackFormScreen::ask_for(const LabelKey& key, const std::string& text, const std::string& objection) {
    const std::string phrase = "pack_form." + std::string(key.name);
    const auto take = [this, &key](const std::string& typed) {
        if (const std::string why = why_not_on_a_label(key, trimmed(typed)); !why.empty()) {
            ask_for(key, typed, in_quotes(key.name) + why);
        } else {
            label_.*key.member = trimmed(typed);
            keep_label();
        }
    };
    go(to::TextPrompt{data().words(phrase),
                      objection.empty() ? data().words(phrase + "_help", {{"limit", key.longest}})
                                        : objection,
                      text, take, key.member == &PackLabel::description ? key.longest : 0});
}

void PackFormScreen::make() {
    if (!keep_label()) {
        return;
    }
    Diagnostics problems;
    const std::optional<std::string> zip = make_pack(library(), source(), label_, problems);
    report(problems);
    const std::string name = label_.name.empty() ? usual_pack_name(source()) : label_.name;
    const std::filesystem::path file = editor::portable_name(name + ' ' + label_.version) + ".zip";
    if (zip && export_file(context(), "exports" / file, *zip)) {
        verdict_ = {data().words("pack_form.made", {{"file", file.string()}})};
    }
}

void PackFormScreen::show(Gui& gui) {
    const Words& words = data().words;
    Rect inside = dialogue(gui, {800, 540});
    gui.pen().text(cut_top(inside, 32), words("campaign_order.pack"), type::heading.sized(26));
    gui.pen().text(cut_top(inside, 24, 12), words("pack_form.about"), type::note);
    const auto labelled = [&](const std::string& phrase, float height) {
        Rect row = cut_top(inside, height, 6);
        Rect label = cut_left(row, 150, space::small);
        gui.pen().text(cut_top(label, 30), words(phrase), type::body.in(colours::muted));
        return row;
    };
    show_sources(gui, labelled("pack_form.holds", 32));
    for (const LabelKey& key : label_keys) {
        const Rect box =
            labelled("pack_form." + std::string(key.name), key.member == &PackLabel::description ? 112 : 30);
        const std::string help =
            words("pack_form." + std::string(key.name) + "_help", {{"limit", key.longest}});
        if (editing::text_field(gui, box, label_.*key.member, help) && kept_) {
            ask_for(key, label_.*key.member);
        }
    }
    Rect foot = cut_bottom(inside, space::row, space::small);
    gui.focus_next_at_first();
    if (button(gui, cut_right(foot, 240, space::small), words("pack_form.make"), {.primary = true})) {
        make();
    }
    if (button(gui, cut_right(foot, 150), words("menu.back"), {.sound = "back"}) || gui.input().back) {
        close();
    }
    gui.pen().text(cut_top(inside, 26, 2), verdict_.text, editing::strong_type.in(verdict_.colour).elided());
    if (!problems_.empty()) {
        editing::show_problems(gui, words, inside, problems_, first_problem_,
                               [](std::size_t /*index*/, Rect /*box*/, const Touch& /*touch*/) {});
    }
}

void PackFormScreen::show_sources(Gui& gui, Rect row) {
    const auto count = static_cast<int>(sources_.size());
    for (int index = 0; index < count; ++index) {
        const Rect box = column_of(row, index, count, space::tight);
        if (count > 1 && tile_face(gui, box, index == chosen_).activated) {
            chosen_ = index;
            read_label();
        }
        const std::string name = as_utf8(sources_[index].path.filename().string());
        gui.pen().text(padded(box, space::small), data().words(sources_[index].phrase, {{"name", name}}),
                       editing::strong_type.elided());
    }
}

} // namespace ib::client
