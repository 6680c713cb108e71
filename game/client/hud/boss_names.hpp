#pragma once

#include "base/protocol/frame.hpp"
#include "client/ui/words.hpp"

#include <map>
#include <string>

namespace ib::client {

/// Each phase of a boss is a kind. It goes by the name of its first, unless a later one has a phrase.
class BossNames {
public:
    void advance(const Frame& frame);
    std::string of(const TankState& tank, const ui::Words& words) const;

private:
    std::map<Id, std::string> first_kinds_;
    bool has_begun_ = false;
};

} // namespace ib::client
