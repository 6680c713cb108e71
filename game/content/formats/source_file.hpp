#pragma once

#include <string>

namespace ib {

/// A file exactly as it was read. A replay carries these, so that it needs no other file.
struct SourceFile {
    std::string name;
    std::string bytes;

    friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

} // namespace ib
