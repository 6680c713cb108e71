#include "content/library/pack_register.hpp"

#include "base/core/folders.hpp"
#include "content/formats/data_file.hpp"
#include "content/formats/data_writer.hpp"
#include "content/library/homes.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>

namespace ib {

namespace fs = std::filesystem;

namespace {

void describe_registered(Fields& fields, RegisteredPack& pack) {
    fields.text("name", pack.name);
    fields.text("author", pack.author);
    fields.text("file", pack.file);
    fields.text("top", pack.top);
    fields.text("records", pack.records);
    fields.text("came_from", pack.came_from);
}

fs::path pack_register_file(const Library& library) {
    return library.user_folder / "packs.toml";
}

/// Adds each entry that names its records, even if the file has mistakes. False if it has.
bool read_register_into(PackRegister& packs, const Library& library, Diagnostics& diagnostics) {
    const auto read_entry = [&](DataTable& table) {
        RegisteredPack pack;
        describe_registered(table, pack);
        if (pack.records.ends_with('/')) {
            packs.push_back(std::move(pack));
        } else {
            table.error("records",
                        "a pack needs 'records', which ends in /; mend it, or delete this [[pack]]");
        }
    };
    const fs::path file = pack_register_file(library);
    return library.user_folder.empty() || !DiskFolder().has(file) ||
           read_data_file(file, formats::packs, diagnostics,
                          [&](DataTable& top) { top.each_in_list("pack", read_entry); });
}

} // namespace

std::optional<PackRegister> read_pack_register(const Library& library, Diagnostics& diagnostics) {
    PackRegister packs;
    return read_register_into(packs, library, diagnostics) ? std::optional(std::move(packs)) : std::nullopt;
}

bool write_pack_register(const Library& library, PackRegister packs, Diagnostics& diagnostics) {
    std::string toml =
        fmt::format("# What the records of each pack are kept under, even once it is removed.\nformat = {}\n",
                    formats::packs.newest());
    for (RegisteredPack& pack : packs) {
        DataWriter writer;
        describe_registered(writer, pack);
        toml += "\n[[pack]]\n" + writer.toml();
    }
    return write_file(pack_register_file(library), toml, diagnostics);
}

fs::path name_of_home(const Library& library, const fs::path& home) {
    if (std::error_code ignored; home == library.mod_elsewhere || is_unpacked_mod(library, home)) {
        return (fs::absolute(home, ignored) / "").lexically_normal().parent_path().filename();
    }
    if (!names_a_zip(home)) {
        return home.lexically_relative(library.user_folder);
    }
    for (const fs::path& folder : library.custom_folders()) {
        if (std::error_code ignored; !branch_of(home, folder).empty()) {
            return folder.filename() / fs::relative(home, folder, ignored);
        }
    }
    return home.filename();
}

std::string custom_id(const Library& library, const fs::path& file) {
    const fs::path home = home_of(library, file);
    std::error_code ignored;
    std::string name =
        (home.empty() ? file.filename() : name_of_home(library, home) / fs::relative(file, home, ignored))
            .generic_string();
    PackRegister packs;
    if (Diagnostics told_under_custom; names_a_zip(home)) {
        read_register_into(packs, library, told_under_custom);
    }
    for (const RegisteredPack& pack : packs) {
        if (const std::string top = pack.file + '/' + pack.top; name.starts_with(top)) {
            name.replace(0, top.size(), pack.records);
            break;
        }
    }
    return std::string(custom_prefix) + name;
}

} // namespace ib
