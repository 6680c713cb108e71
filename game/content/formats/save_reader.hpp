#pragma once

#include "content/formats/data_table.hpp"

#include <set>

namespace ib {

/// Reads one table of a save, where a `DataTable` would refuse too much: an unknown key is kept, with a
/// warning, and a bad value is an error that costs only itself, or its entry in a list if it is `essential`.
class SaveReader final : public Fields {
public:
    /// What all the tables of one file share.
    struct File {
        const std::set<int>& lost_lines; ///< blanked to make it TOML
        Diagnostics& warnings;           ///< apart from the errors, which they must not crowd out
    };

    static void read(DataTable& top, File file, const std::function<void(Fields&)>& describe_top);

    void number(std::string_view key, float& value, Limits<float> limits) override;
    void integer(std::string_view key, int& value, Limits<int> limits) override;
    void flag(std::string_view key, bool& value) override;
    void text(std::string_view key, std::string& value) override;
    void letter(std::string_view key, char& value) override;

    void keep_unknown(UnknownKeys& keys) override { home_ = &keys; }
    void essential(std::initializer_list<std::string_view> keys) override { essential_ = keys; }
    void reject(std::string_view key, std::string_view rule) override;

private:
    SaveReader(const DataValue& table, Source& source, File file) : table_(table, source), file_(file) {}

    void one_of(std::string_view key, std::size_t& index, std::span<const std::string_view> names) override;
    void nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) override;
    void repeated(std::string_view key, std::size_t count, const std::function<void(std::size_t)>& resize,
                  const std::function<void(Fields&, std::size_t)>& describe_item) override;

    void ask(std::string_view key, const std::function<void()>& read_value);
    bool is_table(const DataValue& value, std::string_view key);
    void gather_unknown();
    bool lacks_an_essential() const;

    DataTable table_;
    File file_;
    std::vector<std::string> asked_;
    std::vector<std::string> bad_;
    std::vector<std::string_view> essential_;
    UnknownKeys unknown_;
    UnknownKeys* home_ = nullptr; ///< null if the table above is to keep them
};

} // namespace ib
