#include "client/ui/words.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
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

void read_into(Language& language, DataTable& top) {
    top.text("name", language.name);
    top.texts("locales", language.locales);
    top.with_table("level_text", [&](DataTable& table) { read_phrases(table, "", language.level_text); });
    top.each_table([&](const std::string& name, DataTable& table) {
        read_phrases(table, name + ".", language.phrases);
    });
}

Language read_language(const std::filesystem::path& file, Diagnostics& diagnostics) {
    Language language{.code = file.stem().string(), .name = file.stem().string()};
    read_data_file(file, formats::data, diagnostics, [&](DataTable& top) { read_into(language, top); });
    return language;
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
    languages_.push_back(read_language((text_folder / english_code).concat(".toml"), diagnostics));
    for (const std::filesystem::path& file : files_under(text_folder)) {
        if (file.extension() == ".toml" && file.stem() != english_code) {
            languages_.push_back(read_language(file, diagnostics));
        }
    }
    for (const SourceFile& file : sources_under(mod.files, "text/")) {
        const std::string code = std::filesystem::path(file.name).stem().string();
        auto language = std::ranges::find(languages_, code, &Language::code);
        if (language == languages_.end()) {
            language = languages_.insert(language, {.code = code, .name = code});
        }
        parse_data(file.bytes, mod.path_of("text/" + file.name), formats::data, diagnostics,
                   [&](DataTable& top) { read_into(*language, top); });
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

const std::string* Words::find(std::string_view key) const {
    for (const Language* source : {&language(), &languages_.front()}) {
        if (const auto found = source->phrases.find(key); found != source->phrases.end()) {
            return &found->second;
        }
    }
    return nullptr;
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
            filled += filling->text;
        } else {
            filled.append("{").append(part).append("}");
        }
    });
    return filled;
}

std::string Words::phrase_or(std::string_view key, std::string_view otherwise) const {
    const std::string* phrase = find(key);
    return phrase != nullptr ? *phrase : std::string(otherwise);
}

std::string Words::level_text(std::string_view english) const {
    const auto found = language().level_text.find(lower_case(english));
    return found != language().level_text.end() ? found->second : std::string(english);
}

} // namespace ib::ui
