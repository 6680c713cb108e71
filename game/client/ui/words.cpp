#include "client/ui/words.hpp"

#include "base/core/files.hpp"
#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "client/platform/text/reading_order.hpp"
#include "content/formats/data_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ib::ui {
namespace {

constexpr std::string_view english_code = "en";

void read_head(DataTable& top, Language& language) {
    top.text("name", language.name);
    top.texts("locales", language.locales);
    top.choice("plurals", language.plurals);
}

/// "count" for "count|run|runs".
std::string_view name_in_blank(std::string_view blank) {
    return blank.substr(0, blank.find('|'));
}

/// Only of the blanks that the `original` phrase has. Any other braces are the writer's own text.
void check_forms(DataTable& table, const std::string& key, std::string_view phrase, std::string_view original,
                 Plurals rule) {
    for_each_part(phrase, [&](std::string_view blank, bool is_blank) {
        const auto forms = static_cast<std::size_t>(is_blank ? std::ranges::count(blank, '|') : 0);
        if (forms == 0 || forms == count_of_forms(rule)) {
            return;
        }
        bool is_filled = false;
        for_each_part(original, [&](std::string_view other, bool other_is_blank) {
            is_filled = is_filled || (other_is_blank && name_in_blank(other) == name_in_blank(blank));
        });
        if (is_filled) {
            table.error(key,
                        fmt::format("{} has the wrong number of forms: plurals = \"{}\" takes {}, not {}",
                                    in_quotes(fmt::format("{{{}}}", blank)), name_of(rule),
                                    count_of_forms(rule), forms));
        }
    });
}

/// Lays a file's head over `language`, and its phrases over `book`.
void read_language(const SourceFile& file, Language& language, Phrasebook& book, const Phrasebook& english,
                   Diagnostics& diagnostics) {
    parse_data(file.bytes, file.name, formats::data, diagnostics, [&](DataTable& top) {
        read_head(top, language);
        top.with_table("level_text", [&](DataTable& table) {
            for (const std::string& key : table.unread_keys()) {
                table.text(key, book.level_text[key]);
            }
        });
        top.each_table([&](const std::string& name, DataTable& table) {
            for (const std::string& key : table.unread_keys()) {
                const std::string whole_key = fmt::format("{}.{}", name, key);
                const auto found = english.phrases.find(whole_key);
                const std::string original = found != english.phrases.end() ? found->second : "";
                std::string& phrase = book.phrases[whole_key];
                table.text(key, phrase);
                check_forms(table, key, phrase, original.empty() ? phrase : original, language.plurals);
            }
        });
    });
}

SourceFile language_file(const std::filesystem::path& path, Diagnostics& diagnostics) {
    return {path.string(), read_file(path, diagnostics).value_or("")};
}

/// Parses only what stands before the first table. Its mistakes are told if the language is ever chosen.
Language head_of(const std::filesystem::path& path) {
    Diagnostics untold;
    const SourceFile file = language_file(path, untold);
    Language language{.code = path.stem().string(), .name = path.stem().string()};
    parse_data(std::string_view(file.bytes).substr(0, file.bytes.find("\n[")), file.name, formats::data,
               untold, [&](DataTable& top) { read_head(top, language); });
    return language;
}

/// 0 if it does not serve at all. "pt" serves "pt_PT", though less well than "pt_PT" does, and a language's
/// own code serves best.
std::size_t how_well_it_serves(const Language& language, std::string_view wish) {
    std::string wanted = lower_case(trimmed(wish));
    if (wanted == lower_case(language.code)) {
        return wanted.size() + 1;
    }
    std::ranges::replace(wanted, '-', '_');
    std::size_t best = 0;
    for (const std::string& locale : language.locales) {
        if (wanted == lower_case(locale) || wanted.starts_with(lower_case(locale) + "_")) {
            best = std::max(best, locale.size());
        }
    }
    return best;
}

/// Among equals the last, which may be a mod's.
std::optional<std::size_t> language_for(std::span<const Language> languages, std::string_view wish) {
    std::optional<std::size_t> found;
    for (std::size_t index = 0, best = 1; index < languages.size(); ++index) {
        if (const std::size_t how_well = how_well_it_serves(languages[index], wish); how_well >= best) {
            best = how_well;
            found = index;
        }
    }
    return found;
}

/// `blank` is "count|run|runs".
std::string_view form_in(std::string_view blank, Plurals rule, std::string_view number) {
    const std::vector<std::string_view> parts = split(blank, '|');
    return parts[std::min(form_for(rule, parse_number<int>(number)) + 1, parts.size() - 1)];
}

} // namespace

struct Words::LazyPhrasebook {
    Phrasebook book;
    /// The game's own file, until it is read. The book holds only a mod's phrases till then.
    std::filesystem::path unread;
};

Words::Words(const std::filesystem::path& text_folder, Diagnostics& diagnostics, const Mod& mod)
    : books_(std::make_shared<std::vector<LazyPhrasebook>>()) {
    const auto read = [&](const SourceFile& file) {
        const std::string code = std::filesystem::path(file.name).stem().string();
        const auto index = std::ranges::find(languages_, code, &Language::code) - languages_.begin();
        if (index == std::ssize(languages_)) {
            languages_.push_back({.code = code, .name = code});
            books_->emplace_back();
        }
        read_language(file, languages_[index], (*books_)[index].book, books_->front().book, diagnostics);
    };
    read(language_file((text_folder / english_code).concat(".toml"), diagnostics));
    for (const std::filesystem::path& path : files_under(text_folder)) {
        if (path.extension() == ".toml" && path.stem() != english_code) {
            languages_.push_back(head_of(path));
            books_->push_back({.unread = path});
        }
    }
    for (const SourceFile& file : sources_under(mod.files, "text/")) {
        read({mod.path_of("text/" + file.name), file.bytes});
    }
}

const Phrasebook& Words::phrasebook() const {
    return (*books_)[chosen_].book;
}

bool Words::speaks(std::string_view wish) const {
    return language_for(languages_, wish).has_value();
}

Diagnostics Words::choose(std::span<const std::string> wishes) {
    const auto met = std::ranges::find_if(wishes, [&](const std::string& wish) { return speaks(wish); });
    chosen_ = met != wishes.end() ? language_for(languages_, *met).value_or(0) : 0;

    Diagnostics mistakes;
    if (auto& [book, unread] = (*books_)[chosen_]; !unread.empty()) {
        Language head;
        Phrasebook own;
        read_language(language_file(std::exchange(unread, {}), mistakes), head, own, books_->front().book,
                      mistakes);
        book.phrases.merge(own.phrases);
        book.level_text.merge(own.level_text);
    }
    return mistakes;
}

std::string Words::operator()(std::string_view key, std::initializer_list<Filling> fillings) const {
    const bool is_translated = phrasebook().phrases.contains(key);
    if (!is_translated) {
        missing_.emplace(key);
    }
    const Plurals rule = (is_translated ? language() : languages_.front()).plurals;
    std::string filled;
    for_each_part(phrase_or(key, key), [&](std::string_view part, bool is_blank) {
        const auto* filling = std::ranges::find(fillings, name_in_blank(part), &Filling::name);
        if (!is_blank) {
            filled += part;
        } else if (filling == fillings.end()) {
            filled.append("{").append(part).append("}");
        } else if (part == filling->name) {
            filled += platform::isolated(filling->text);
        } else {
            filled += form_in(part, rule, filling->text);
        }
    });
    return filled;
}

std::string Words::phrase_or(std::string_view key, std::string_view otherwise) const {
    for (const Phrasebook* book : {&phrasebook(), &std::as_const(books_->front().book)}) {
        if (const auto found = book->phrases.find(key); found != book->phrases.end()) {
            return found->second;
        }
    }
    return std::string(otherwise);
}

std::string Words::decimal(double number, std::optional<int> places) const {
    std::string text = places ? fmt::format("{:.{}f}", number, *places) : fmt::format("{:g}", number);
    const std::size_t point = text.find('.');
    return point == std::string::npos ? text : text.replace(point, 1, phrase_or("unit.decimal_mark", "."));
}

std::string Words::level_text(std::string_view english) const {
    const auto found = phrasebook().level_text.find(lower_case(english));
    return found != phrasebook().level_text.end() ? found->second : std::string(english);
}

} // namespace ib::ui
