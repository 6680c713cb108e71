#pragma once

#include "content/levels/flaws.hpp"
#include "content/library/library.hpp"
#include "tools/editor/story_map.hpp"

#include <filesystem>
#include <functional>

namespace ib::editor {

/// A level being edited. Its text is the truth: each change is written into that, and read back by the
/// game's own reader. One that the reader refuses is not made, so the text is always fit to save and play.
class Document {
public:
    using Change = std::function<void(Draft&)>;

    /// Nothing if `bytes` are not a well-formed level. A level with no `name` takes it from `file_name`.
    static std::optional<Document> open(std::string_view bytes, std::string file_name,
                                        std::shared_ptr<const Rules> rules, Diagnostics& diagnostics);

    /// One step of undo. False if it was refused.
    bool edit(const Change& change);
    /// Shows a change for the time being, in place of any other that is being tried.
    bool try_out(const Change& change);
    /// Makes what is being tried a step of undo.
    void keep();
    void abandon();
    /// Takes a whole other file, as one step of undo.
    bool replace(std::string_view bytes);
    /// Why the last change was refused, once.
    std::string take_refusal() { return std::exchange(refusal_, {}); }

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    void undo() { apply_step(past_, future_); }
    void redo() { apply_step(future_, past_); }

    /// As last kept, in the file's own encoding.
    const std::string& bytes() const { return kept_->level->source.bytes; }
    const Draft& kept_draft() const { return kept_->draft; }
    /// These three include what is being tried. A new level is made for each change.
    const Draft& draft() const { return shown_->draft; }
    const std::shared_ptr<const Level>& level() const { return shown_->level; }
    const StoryMap& story() const { return shown_->story; }
    const std::shared_ptr<const Rules>& rules() const { return rules_; }
    /// What `check` says of it as last kept, errors first.
    const std::vector<Flaw>& problems() const { return problems_; }
    /// The trigger that one of those is about, or -1.
    int trigger_in(const Flaw& flaw) const;

private:
    struct Version {
        std::string text; ///< in UTF-8, with its own line ends and byte order mark
        Draft draft;
        StoryMap story;
        std::shared_ptr<const Level> level;
        std::vector<Flaw> warnings;
    };
    /// Only the bytes that differ are stored, so there is room for any number.
    struct Step {
        std::size_t at = 0;
        std::size_t length = 0;
        std::string bytes;
    };

    Document(std::string file_name, std::shared_ptr<const Rules> rules)
        : file_name_(std::move(file_name)), rules_(std::move(rules)) {}

    std::shared_ptr<const Version> read(std::string_view bytes, Diagnostics& diagnostics) const;
    bool show(std::string_view bytes);
    void keep_shown();
    void add_loose_ends();
    void apply_step(std::vector<Step>& from, std::vector<Step>& to);

    std::string file_name_;
    std::shared_ptr<const Rules> rules_;
    std::shared_ptr<const Version> kept_;
    std::shared_ptr<const Version> shown_;
    std::vector<Flaw> problems_;
    std::vector<Step> past_;
    std::vector<Step> future_;
    std::string refusal_;
};

/// A walled field with the player and one enemy.
std::string blank_level();

/// A path that names no file yet gives a blank level, and a Tiled map gives its TOML. Nothing if there was
/// any error.
std::optional<Document> open_document(const Library& library, const std::filesystem::path& path,
                                      const Ruleset& ruleset, Diagnostics& diagnostics);

} // namespace ib::editor
