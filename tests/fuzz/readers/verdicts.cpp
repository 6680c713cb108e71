#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "records/board/verdict_cache.hpp"
#include "support/folders.hpp"

// The board's cache, beneath its checksum and compression.

namespace ib::fuzz {
namespace {

bool try_verdicts(std::string_view bytes) {
    const test::ScratchFolder folder;
    board::VerdictCache cache(folder.path());
    try {
        cache.take_body(bytes);
    } catch (const replay::Damaged&) {
        return false;
    }
    board::VerdictCache again(folder.path());
    again.take_body(cache.body());
    insist(again.body() == cache.body(), "verdicts are read as they were written");
    return true;
}

std::vector<std::string> verdict_seeds() {
    const test::ScratchFolder folder;
    board::VerdictCache cache(folder.path());
    cache.add({1, 2}, board::Refusal{board::Refusal::Kind::unrunnable, 3, "cause"});
    cache.add({4, 5}, board::Summary{.title = "戦車",
                                     .levels = {{"duel.toml", "digest"}},
                                     .drivers = {board::Driver::bot},
                                     .pauses = 1,
                                     .real_time = replay::RealTime(6)});
    return {cache.body()};
}

} // namespace

Reader verdicts_reader() {
    return {"verdicts", try_verdicts, verdict_seeds};
}

} // namespace ib::fuzz
