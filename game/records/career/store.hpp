#pragma once

#include "records/career/save_file.hpp"

#include <utility>

namespace ib::career {

/// A struct with a `describe(Fields&, Saved&)`, kept in a TOML file that loses nothing:
/// - a write is all or nothing, and a spare copy is kept beside it;
/// - a damaged file is set aside, and the spare takes its place;
/// - a file from a newer release is never overwritten;
/// - two copies of the game may share the file.
///
/// It never fails: at worst the value lasts only until the game closes, and a `Notice` says so.
template <class Saved>
class Store final : public SaveFile {
public:
    /// With no file, the value is `defaults` and nothing is written.
    explicit Store(std::filesystem::path path) : SaveFile(std::move(path)) { load(); }
    Store(std::filesystem::path path, Saved defaults)
        : SaveFile(std::move(path)), defaults_(std::move(defaults)), value_(defaults_) {
        load();
    }

    const Saved& value() const { return value_; }

    /// `change` is given the newest value on disk, so it should alter only what it means to.
    void update(const std::function<void(Saved&)>& change) {
        change_and_save([&] { change(value_); });
    }

private:
    void reset_value() override { value_ = defaults_; }
    void describe_value(Fields& fields) override { describe(fields, value_); }

    Saved defaults_{};
    Saved value_{};
};

} // namespace ib::career
