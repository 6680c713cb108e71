#pragma once

#include "content/formats/fields.hpp"

namespace ib {

/// As it would stand after a key, on one line.
std::string spelt_inline(const DataValue& value);

/// Writes whatever is described to it as TOML, which a `DataTable` reads back to the same values.
class DataWriter final : public Fields {
public:
    std::string toml() const;

    void number(std::string_view key, float& value, Limits<float> limits) override;
    void integer(std::string_view key, int& value, Limits<int> limits) override;
    void flag(std::string_view key, bool& value) override;
    void text(std::string_view key, std::string& value) override;
    void letter(std::string_view key, char& value) override;
    void slot(std::string_view key, const Slot& value) override;
    void keep_unknown(UnknownKeys& keys) override { unknown_ = keys.items; }

private:
    void one_of(std::string_view key, std::size_t& index, std::span<const std::string_view> names) override;
    void nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) override;
    void repeated(std::string_view key, std::size_t count, const std::function<void(std::size_t)>& resize,
                  const std::function<void(Fields&, std::size_t)>& describe_item) override;

    void add_key(std::string_view key, std::string_view value);
    DataWriter writer_for(std::string_view key) const;

    std::string heading_; ///< dotted, and empty at the top of the file
    std::vector<DataValue> unknown_;
    std::string keys_;
    std::string tables_; ///< kept apart, since TOML wants them after every plain key
};

} // namespace ib
