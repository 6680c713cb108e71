#include "client/ui/words.hpp"

#include "base/core/files.hpp"
#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "client/platform/text/reading_order.hpp"
#include "content/formats/data_file.hpp"

#include <algorithm>

namespace ib::ui {
namespace {

constexpr std::string_view english_code = "en";

void read_phrases(DataTable& table, const std::string& prefix, Language::Phrases& phrases) {
    for (const std::string& key : table.unread_keys()) {
        table.text(key, phrases[prefix + key]);
    }
}

/// Lays the phrases of one file over those of its language, which is added if it is new.
void read_language(std::vector<Language>& languages, const std::filesystem::path& file,
                   std::string_view bytes, Diagnostics& diagnostics) {
    const std::string code = file.stem().string();
    const auto known = std::ranges::find(languages, code, &Language::code);
    Language& language =
        known != languages.end() ? *known : languages.emplace_back(Language{.code = code, .name = code});
    parse_data(bytes, file.string(), formats::data, diagnostics, [&](DataTable& top) {
        top.text("name", language.name);
        top.texts("locales", language.locales);
        top.with_table("level_text", [&](DataTable& table) { read_phrases(table, "", language.level_text); });
        top.each_table([&](const std::string& name, DataTable& table) {
            read_phrases(table, name + ".", language.phrases);
        });
    });
}

/// "zh" serves "zh_CN", but "zh_CN" does not serve "zh".
bool serves(const Language& language, std::string_view wish) {
    const std::string wanted = lower_case(trimmed(wish));
    return wanted == lower_case(language.code) ||
           std::ranges::any_of(language.locales, [&](const std::string& locale) {
               return wanted == lower_case(locale) || wanted.starts_with(lower_case(locale) + "_");
           });
}

} // namespace

Words::Words(const std::filesystem::path& text_folder, Diagnostics& diagnostics, const Mod& mod) {
    const auto read_own = [&](const std::filesystem::path& file) {
        read_language(languages_, file, read_file(file, diagnostics).value_or(""), diagnostics);
    };
    read_own((text_folder / english_code).concat(".toml"));
    for (const std::filesystem::path& file : files_under(text_folder)) {
        if (file.extension() == ".toml" && file.stem() != english_code) {
            read_own(file);
        }
    }
    for (const SourceFile& file : sources_under(mod.files, "text/")) {
        read_language(languages_, mod.path_of("text/" + file.name), file.bytes, diagnostics);
    }
}

bool Words::speaks(std::string_view wish) const {
    return std::ranges::any_of(languages_, [&](const Language& other) { return serves(other, wish); });
}

void Words::choose(std::span<const std::string> wishes) {
    chosen_ = 0;
    for (const std::string& wish : wishes) {
        const auto found =
            std::ranges::find_if(languages_, [&](const Language& other) { return serves(other, wish); });
        if (found != languages_.end()) {
            chosen_ = found - languages_.begin();
            return;
        }
    }
}

std::string Words::operator()(std::string_view key, std::initializer_list<Filling> fillings) const {
    if (!language().phrases.contains(key)) {
        missing_.emplace(key);
    }
    std::string filled;
    for_each_part(phrase_or(key, key), [&](std::string_view part, bool is_blank) {
        const auto* filling = std::ranges::find(fillings, part, &Filling::name);
        if (!is_blank) {
            filled += part;
        } else if (filling != fillings.end()) {
            filled += platform::isolated(filling->text);
        } else {
            filled.append("{").append(part).append("}");
        }
    });
    return filled;
}

std::string Words::phrase_or(std::string_view key, std::string_view otherwise) const {
    for (const Language* source : {&language(), &languages_.front()}) {
        if (const auto found = source->phrases.find(key); found != source->phrases.end()) {
            return found->second;
        }
    }
    return std::string(otherwise);
}

std::string Words::level_text(std::string_view english) const {
    const auto found = language().level_text.find(lower_case(english));
    return found != language().level_text.end() ? found->second : std::string(english);
}

} // namespace ib::ui
