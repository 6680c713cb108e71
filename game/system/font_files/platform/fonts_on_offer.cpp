#include "base/core/folders.hpp"
#include "base/core/system.hpp"
#include "base/core/text.hpp"
#include "client/platform/text/font_search.hpp"

#include <algorithm>
#include <array>

// With no Fontconfig: the fonts in `fonts/` beside the program, and then a few well-known installed ones.

namespace ib::platform {
namespace {

/// Between them they have most scripts. To ask every installed font for a character would take seconds.
constexpr std::array well_known_fonts{"segoeui.ttf",
                                      "seguiemj.ttf",
                                      "seguisym.ttf",
                                      "nirmala.ttf",
                                      "nirmala.ttc",
                                      "leelawui.ttf",
                                      "ebrima.ttf",
                                      "msyh.ttc",
                                      "yugothr.ttc",
                                      "malgun.ttf",
                                      "tahoma.ttf",
                                      "dejavusans.ttf",
                                      "notosans-regular.ttf",
                                      "notosansarabic-regular.ttf",
                                      "notosanshebrew-regular.ttf",
                                      "notosansthai-regular.ttf",
                                      "notosansdevanagari-regular.ttf",
                                      "notosanssymbols2-regular.ttf",
                                      "notosanscjk-regular.ttc",
                                      "freesans.ttf"};

std::vector<std::filesystem::path> installed_spare_fonts() {
    std::array<std::filesystem::path, well_known_fonts.size()> found;
    for (const std::filesystem::path& folder : font_folders()) {
        for (const std::filesystem::path& file : files_under(folder)) {
            const auto place = std::ranges::find(well_known_fonts, lower_case(file.filename().string())) -
                               well_known_fonts.begin();
            if (place < std::ssize(found)) {
                found[place] = file;
            }
        }
    }
    std::vector<std::filesystem::path> fonts(found.begin(), found.end());
    std::erase(fonts, std::filesystem::path());
    return fonts;
}

} // namespace

std::vector<FontOffer> fonts_on_offer(const std::string& family, const std::string& language,
                                      FontStyle style) {
    const std::filesystem::path carried = executable_path().parent_path() / "fonts";
    const bool bold = style == FontStyle::bold;
    std::vector<FontOffer> offers{offer_of(carried / (family + (bold ? "-Bold.otf" : "-Regular.otf")), bold)};
    for (const SpareFont& spare : spare_fonts_for(language)) {
        offers.push_back(offer_of(carried / spare.file));
    }
    for (const std::filesystem::path& file : installed_spare_fonts()) {
        const bool leads = style == FontStyle::emoji && lower_case(file.stem().string()) == "seguiemj";
        offers.insert(leads ? offers.begin() : offers.end(), offer_of(file));
    }
    return offers;
}

} // namespace ib::platform
