#pragma once

#include "client/ui/plurals.hpp"
#include "content/kinds/mod.hpp"

#include <filesystem>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace ib::ui {

/// The head of a file in data/text: all that is known of a language until it is chosen.
struct Language {
    std::string code; ///< the file's name, such as "zh-Hans"
    std::string name; ///< in itself
    std::vector<std::string> locales;
    Plurals plurals = Plurals::english;
};

/// The rest of that file.
struct Phrasebook {
    using Phrases = std::map<std::string, std::string, std::less<>>;

    Phrases phrases;    ///< by "table.key"
    Phrases level_text; ///< by the English, in lower case
};

/// What stands for "{name}" in a phrase. A whole number also picks the form in "{name|run|runs}".
struct Filling {
    Filling(std::string_view blank, std::string words) : name(blank), text(std::move(words)) {}
    Filling(std::string_view blank, int number) : Filling(blank, std::to_string(number)) {}

    std::string_view name;
    std::string text;
};

/// All that the interface says, in the chosen language.
class Words {
public:
    /// Reads English, the heads of the folder's other languages, and a mod's phrases. Starts in English.
    Words(const std::filesystem::path& text_folder, Diagnostics& diagnostics, const Mod& mod = {});

    /// English first.
    const std::vector<Language>& languages() const { return languages_; }
    const Language& language() const { return languages_[chosen_]; }
    const Phrasebook& phrasebook() const;
    /// Whether it has a language for that code or locale.
    bool speaks(std::string_view wish) const;
    /// Takes the first of these codes or locales that it has a language for, or else English. A language is
    /// read when it is first chosen, and the mistakes found then are returned.
    Diagnostics choose(std::span<const std::string> wishes);

    /// A phrase that the language lacks comes in English, and one that English lacks as its key.
    std::string operator()(std::string_view key, std::initializer_list<Filling> fillings = {}) const;
    /// For things that mods can add, which may have no phrase.
    std::string phrase_or(std::string_view key, std::string_view otherwise) const;
    /// "1.50", or "1,50" where that is the custom. With no `places`, it has as many as it needs.
    std::string decimal(double number, std::optional<int> places = std::nullopt) const;
    /// A level's name or hint, translated if the language knows it.
    std::string level_text(std::string_view english) const;

    /// The keys that have been asked for and not found in the chosen language.
    const std::set<std::string>& missing() const { return missing_; }

private:
    struct LazyPhrasebook;

    std::vector<Language> languages_;
    /// One for each language. Copies share them, so that each is read once.
    std::shared_ptr<std::vector<LazyPhrasebook>> books_;
    std::size_t chosen_ = 0;
    mutable std::set<std::string> missing_;
};

/// Splits text at each "{name}", and calls `visit(part, is_blank)` on the parts. A blank comes without
/// braces.
template <class Visit>
void for_each_part(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const std::size_t close = text.find('}', text.find('{'));
        if (close == std::string_view::npos) {
            visit(text, false);
            return;
        }
        const std::size_t open = text.rfind('{', close);
        if (open > 0) {
            visit(text.substr(0, open), false);
        }
        visit(text.substr(open + 1, close - open - 1), true);
        text.remove_prefix(close + 1);
    }
}

} // namespace ib::ui
