#include "tools/editor/document.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/formats/versions.hpp"
#include "content/levels/read_level.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"
#include "tools/editor/toml/rewrite.hpp"
#include "tools/editor/toml/scan.hpp"

namespace ib::editor {

std::optional<Document> Document::open(std::string_view bytes, std::string file_name,
                                       std::shared_ptr<const Rules> rules, Diagnostics& diagnostics) {
    Document document(std::move(file_name), std::move(rules));
    document.shown_ = document.read(bytes, diagnostics);
    if (!document.shown_) {
        return std::nullopt;
    }
    document.keep_shown();
    return document;
}

std::shared_ptr<const Document::Version> Document::read(std::string_view bytes,
                                                        Diagnostics& diagnostics) const {
    std::optional<Level> level = parse_level(bytes, file_name_, *rules_, diagnostics, LevelCheck::editable);
    if (!level) {
        return nullptr;
    }
    Version version{.text = recoded(bytes, encoding_of(bytes), Encoding::utf8),
                    .level = std::make_shared<const Level>(std::move(*level))};
    version.draft = draft_of(
        kept_ ? rescan_toml(version.text, kept_->text, kept_->draft.file) : scan_toml(version.text), *rules_);
    version.story = story_map_of(version.draft);
    for (const Diagnostic& warning : diagnostics.all()) {
        version.warnings.push_back({warning.severity, std::nullopt, warning.message});
    }
    return std::make_shared<const Version>(std::move(version));
}

bool Document::show(std::string_view bytes) {
    if (bytes == shown_->level->source.bytes) {
        return true;
    }
    Diagnostics diagnostics;
    if (bytes.size() > largest_text_file) {
        diagnostics.error(file_name_, "the level would be too large a file to open again");
    } else if (std::shared_ptr<const Version> version = read(bytes, diagnostics)) {
        shown_ = std::move(version);
        return true;
    }
    refusal_ = diagnostics.gravest().message;
    return false;
}

bool Document::try_out(const Change& change) {
    Draft draft = kept_->draft;
    change(draft);
    const std::string& text = kept_->text;
    const std::string changed =
        rewrite_toml(text, kept_->draft.file, file_of(std::move(draft), newline_in(text)));
    return show(recoded(changed, Encoding::utf8, encoding_of(bytes())));
}

bool Document::edit(const Change& change) {
    abandon();
    const bool made = try_out(change);
    keep();
    return made;
}

bool Document::replace(std::string_view bytes) {
    abandon();
    const bool made = show(bytes);
    keep();
    return made;
}

void Document::keep() {
    const std::string_view before = bytes();
    const std::string_view after = shown_->level->source.bytes;
    if (before == after) {
        abandon();
        return;
    }
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    std::size_t tail = 0;
    while (head + tail < std::min(before.size(), after.size()) &&
           before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) {
        ++tail;
    }
    past_.push_back(
        {head, after.size() - head - tail, std::string(before.substr(head, before.size() - head - tail))});
    future_.clear();
    keep_shown();
}

void Document::abandon() {
    shown_ = kept_;
}

void Document::keep_shown() {
    kept_ = shown_;
    problems_ = find_flaws(*kept_->level, *rules_);
    for (Flaw& flaw : problems_) {
        flaw.at = flaw.place ? std::nullopt : flaw.at; // a trigger has no one tile
    }
    add_loose_ends();
    problems_.insert(problems_.end(), kept_->warnings.begin(), kept_->warnings.end());
    std::vector<Flaw> sorted;
    for (const Severity severity : {Severity::error, Severity::warning}) {
        std::ranges::copy_if(problems_, std::back_inserter(sorted),
                             [&](const Flaw& flaw) { return flaw.severity == severity; });
    }
    problems_ = std::move(sorted);
}

/// They take the place of their triggers' other flaws, which would only echo them.
void Document::add_loose_ends() {
    std::vector<Flaw> loose;
    for (const Mark& mark : kept_->story.loose_marks()) {
        const int trigger = mark.address.part.trigger;
        const std::string whose = trigger < 0 ? "the objective" : "trigger " + std::to_string(trigger + 1);
        const std::optional<Place> place =
            trigger < 0 ? std::nullopt : std::optional(kept_->level->triggers[trigger].place);
        std::erase_if(problems_, [&](const Flaw& flaw) { return place && flaw.place == place; });
        loose.push_back(
            {.message = (mark.means == Means::tag ? "nothing is tagged " : "no trigger is named ") +
                        in_quotes(mark.name) + ", which " + whose + " needs; choose another",
             .place = place});
    }
    problems_.insert(problems_.begin(), loose.begin(), loose.end());
}

int Document::trigger_in(const Flaw& flaw) const {
    const std::vector<Trigger>& triggers = kept_->level->triggers;
    const auto found = std::ranges::lower_bound(triggers, flaw.place.value_or(Place{}), {}, &Trigger::place);
    return found != triggers.end() && found->place == flaw.place ? static_cast<int>(found - triggers.begin())
                                                                 : -1;
}

void Document::apply_step(std::vector<Step>& from, std::vector<Step>& to) {
    abandon();
    if (from.empty()) {
        return;
    }
    const Step& step = from.back();
    if (show(std::string(bytes()).replace(step.at, step.length, step.bytes))) {
        to.push_back({step.at, step.bytes.size(), bytes().substr(step.at, step.length)});
        from.pop_back();
        keep_shown();
    }
}

std::string blank_level() {
    const Area field = Area::sized({28, 16});
    std::string map;
    for (const Tile tile : field.tiles()) {
        const char thing = tile == Tile{3, 8} ? 'P' : (tile == Tile{24, 7} ? 'g' : '.');
        map += field.on_rim(tile) ? '#' : thing;
        map += tile.x == field.to.x ? "\n" : "";
    }
    return "format = " + std::to_string(formats::level.newest()) + "\nmap = '''\n" + map + "'''\n";
}

std::optional<Document> open_document(const Library& library, const std::filesystem::path& path,
                                      const Ruleset& ruleset, Diagnostics& diagnostics) {
    const bool is_map = tiled::is_tiled_map(path);
    if (std::error_code error; !is_map && !std::filesystem::exists(on_disk(path), error) && !error) {
        return Document::open(blank_level(), path.string(), ruleset.rules, diagnostics);
    }
    // Its maker has chosen it, so a file on disk is opened wherever a link may lead.
    if (!is_map && on_disk(path) == path) {
        const std::optional<std::string> bytes = read_file(path, diagnostics);
        return bytes ? Document::open(*bytes, path.string(), ruleset.rules, diagnostics) : std::nullopt;
    }
    const std::optional<LoadedLevel> loaded = library.level(path, ruleset, diagnostics);
    Diagnostics repeated;
    return loaded ? Document::open(loaded->level->source.bytes, path.string(), ruleset.rules, repeated)
                  : std::nullopt;
}

} // namespace ib::editor
