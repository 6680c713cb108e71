#pragma once

#include "content/formats/proofread.hpp"

namespace ib {

/// Takes the spoilt parts out of a file, so that the parser can read the rest. A spoilt value becomes
/// a 0, of which nothing more is said: its key is still checked, and is not missed.
class Salvage {
public:
    Salvage(Proofread proofread, Source& source);

    const std::string& text() const { return file_.text; }
    /// Reports where the parser stopped, and clears its way. False if there is no going on.
    bool pass(Place place, std::string_view parser_says);

private:
    bool clear(Statement& statement);
    void blank(std::size_t from, std::size_t to);
    Place place_at(std::size_t offset) const;

    Proofread file_;
    Source& source_;
};

} // namespace ib
