#pragma once

#include <string>
#include <string_view>
#include <vector>

// Each of the game's readers, in the form that a fuzzer needs.

namespace ib::fuzz {

struct Reader {
    std::string_view name;
    /// Reads the bytes, and puts whatever is accepted to use. False if they were refused.
    /// Throws `test::Unsound` if the game did wrong by them.
    bool (*try_input)(std::string_view bytes);
    /// Good inputs to start from, made of the project's own files.
    std::vector<std::string> (*seeds)();
};

Reader level_reader();
Reader editor_reader();
Reader data_reader();
Reader tiled_reader();
Reader campaign_reader();
Reader zip_reader();
Reader pack_reader();
Reader link_reader();
Reader backup_reader();
Reader script_reader();
Reader replay_reader();
Reader verdicts_reader();
Reader splits_reader();
Reader saves_reader();
Reader svg_reader();

inline std::vector<Reader> all_readers() {
    return {level_reader(),  editor_reader(), data_reader(),  tiled_reader(),  campaign_reader(),
            zip_reader(),    pack_reader(),   link_reader(),  backup_reader(), script_reader(),
            replay_reader(), splits_reader(), saves_reader(), svg_reader(),    verdicts_reader()};
}

} // namespace ib::fuzz
