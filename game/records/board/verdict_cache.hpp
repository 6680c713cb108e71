#pragma once

#include "records/board/verdict.hpp"

#include <filesystem>
#include <map>

namespace ib::board {

/// Verdicts by the contents of their files, so that each is verified once, whatever it is called and wherever
/// it lies.
class VerdictCache {
public:
    /// What a file's bytes are known by.
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    static Key key_of(std::string_view bytes);

    /// It is kept in the user's own folder, since a friend could write anything in a shared one. A file that
    /// is damaged, or that another build of the game wrote, counts as empty.
    explicit VerdictCache(const std::filesystem::path& user_folder);
    ~VerdictCache() { save(); }
    VerdictCache(const VerdictCache&) = delete;
    VerdictCache& operator=(const VerdictCache&) = delete;

    /// Null if there is none.
    std::shared_ptr<const Verdict> find(Key key);
    std::shared_ptr<const Verdict> add(Key key, Verdict verdict);
    /// If anything has been added. A failure costs only time, so it is not reported.
    void save() noexcept;

    /// What the file holds, beneath its checksum and compression. `take_body` throws `replay::Damaged`.
    std::string body() const;
    void take_body(std::string_view body);

private:
    struct Kept {
        std::shared_ptr<const Verdict> verdict;
        bool used = false; ///< since it was loaded
    };

    std::filesystem::path file_;
    std::map<Key, Kept> kept_;
    int unsaved_ = 0;
};

} // namespace ib::board
