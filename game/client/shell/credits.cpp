#include "client/shell/credits.hpp"

#include "content/formats/data_file.hpp"

namespace ib::client {

Credits parse_credits(const SourceFile& file, Diagnostics& diagnostics) {
    Credits credits;
    parse_data(file.bytes, file.name, formats::data, diagnostics, [&](DataTable& top) {
        const auto read_list = [&](std::string_view key, std::vector<Credits::Work>& works) {
            top.each_in_list(key, [&](DataTable& table) {
                Credits::Work& work = works.emplace_back();
                table.require("name");
                table.text("name", work.name);
                table.require("licence");
                table.text("licence", work.licence);
            });
        };
        read_list("libraries", credits.libraries);
        read_list("fonts", credits.fonts);
    });
    return credits;
}

} // namespace ib::client
