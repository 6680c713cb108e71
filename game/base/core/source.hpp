#pragma once

#include "base/core/diagnostics.hpp"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace ib {

/// A text file while it is being read: its decoded lines, and the way to complain about them.
class Source {
public:
    /// Reports bytes that are not text. `diagnostics` must outlive it.
    Source(std::string name, std::string_view bytes, Diagnostics& diagnostics);

    const std::string& name() const { return name_; }
    const std::string& text() const { return text_; }
    int line_count() const { return static_cast<int>(line_starts_.size()); }
    /// From 1, and without its line end. Empty if there is no such line.
    std::string_view line(int number) const;
    /// From `place` to the end of its line.
    std::string_view text_at(Place place) const;
    Place place_of(std::size_t offset) const;

    void report(Severity severity, Place place, std::string message);
    void error(Place place, std::string message) { report(Severity::error, place, std::move(message)); }
    void warning(Place place, std::string message) { report(Severity::warning, place, std::move(message)); }
    /// Later errors at this place are counted but not shown, since they would echo one that was.
    void mute(Place place) { muted_.insert(place); }
    /// No error so far.
    bool ok() const { return errors_ == 0; }
    int error_count() const { return errors_; }
    /// So much is wrong that a reader may as well stop.
    bool hopeless() const { return !ok() && diagnostics_.full(); }

private:
    std::string excerpt(Place place) const;

    std::string name_;
    std::string text_;
    std::vector<std::size_t> line_starts_;
    Diagnostics& diagnostics_;
    std::set<Place> muted_;
    int errors_ = 0;
};

} // namespace ib
