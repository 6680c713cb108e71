#pragma once

#include "records/board/verdict_cache.hpp"

#include <deque>

namespace ib::board {

struct Finding {
    std::filesystem::path file;
    std::shared_ptr<const Verdict> verdict;
};

/// Gives a verdict on every replay in some folders, in steps that are each short enough for a frame. It takes
/// what the cache knows first, and then verifies the rest, smallest first.
class Survey {
public:
    /// Each of `places` is a folder, which is searched to any depth, or a file.
    Survey(std::vector<std::filesystem::path> places, VerdictCache& cache);

    /// Finds the files that have come, gone or changed, such as one that was half copied. It does nothing
    /// while it is busy.
    void look_again();
    bool busy() const { return !unopened_.empty() || verifying(); }
    /// It has found files that the cache does not know.
    bool verifying() const { return !unknown_.empty() || in_hand_; }
    void step();

    /// In order of name.
    std::vector<Finding> findings() const;
    /// Changes whenever they do.
    int revision() const { return revision_; }
    /// For showing progress: the files that have a verdict, and those that await one.
    std::size_t done() const;
    std::size_t waiting() const { return unopened_.size() + unknown_.size() + (in_hand_ ? 1 : 0); }
    /// Those that the cache did not know.
    int examined() const { return examined_; }
    /// A warning, if there were too many files to list.
    const Diagnostics& problems() const { return problems_; }

private:
    struct Seen {
        std::uint64_t state = 0;
        std::shared_ptr<const Verdict> verdict; ///< null for a file of another kind
    };
    struct InHand {
        InHand(std::filesystem::path path, VerdictCache::Key known_by, std::string bytes)
            : file(std::move(path)), key(std::move(known_by)), examination(std::move(bytes)) {}

        std::filesystem::path file;
        VerdictCache::Key key;
        Examination examination;
    };

    void open_next();
    void begin_next();
    /// Its bytes; or nothing, if it could be settled without them.
    std::optional<std::string> bytes_to_examine(const std::filesystem::path& file);
    void settle(const std::filesystem::path& file, std::shared_ptr<const Verdict> verdict);

    std::vector<std::filesystem::path> places_;
    VerdictCache& cache_;
    std::map<std::filesystem::path, Seen> seen_;
    std::deque<std::filesystem::path> unopened_;
    std::multimap<std::size_t, std::filesystem::path> unknown_; ///< by size
    std::optional<InHand> in_hand_;
    Diagnostics problems_;
    int revision_ = 0;
    int examined_ = 0;
};

/// By its name alone.
bool is_named_as_replay(const std::filesystem::path& file);

} // namespace ib::board
