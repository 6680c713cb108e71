#pragma once

#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"

namespace ib::client {

/// Over a battle that the editor is trying out: the key that leads back.
void draw_way_back(ui::Pen& pen, const ui::Words& words, const std::string& key);

} // namespace ib::client
