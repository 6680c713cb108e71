#include "client/shell/exports.hpp"

#include "client/shell/screen_stack.hpp"
#include "client/shell/today.hpp"
#include "content/library/backup.hpp"
#include "content/library/named_path.hpp"

#include <iostream>

namespace ib::client {

bool export_file(const Context& context, const std::filesystem::path& file, std::string_view bytes) {
    const ui::Words& words = context.data->words;
    if (Browser* const page = context.user.browser) {
        page->download(file.filename().string(), bytes);
        context.tell(words("files.downloaded", {{"file", file.filename().string()}}));
        return true;
    }
    const std::filesystem::path path = context.library.user_folder / file;
    Diagnostics problems;
    const bool written = write_file(path, bytes, problems);
    std::cerr << problems.text();
    context.tell(words(written ? "replay.exported" : "notice.not_saved", {{"file", path.string()}}));
    return written;
}

bool export_backup(const Context& context) {
    const std::filesystem::path& folder = context.library.user_folder;
    context.tell(context.user.save_settings());
    Diagnostics problems;
    const std::optional<std::string> zip = backup_of(folder, problems);
    if (!zip) {
        context.tell(headline_of(problems.all().back()));
        return false;
    }
    const std::filesystem::path file =
        free_name(folder / backups_folder / ("ironbearing-backup-" + todays_date() + ".zip"));
    return export_file(context, backups_folder / file.filename(), *zip);
}

void ask_for_file(const Context& context, const to::Chooser& chooser) {
    if (Browser* const page = context.user.browser) {
        page->ask_for_file();
    } else {
        context.stack.go(context, chooser);
    }
}

} // namespace ib::client
