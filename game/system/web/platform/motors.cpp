#include "client/platform/input/motors.hpp"

#include "system/web/page.hpp"

namespace ib::platform {

void run_motors(int index, float heavy, float light, Seconds time) {
    page_object()["pads"].call<void>("rumble", index, heavy, light, time);
}

} // namespace ib::platform
