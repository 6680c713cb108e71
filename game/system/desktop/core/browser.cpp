#include "base/core/browser.hpp"

namespace ib {

Browser* browser() {
    return nullptr;
}

} // namespace ib
