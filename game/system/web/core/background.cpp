#include "base/core/background.hpp"

#include <emscripten/eventloop.h>

namespace ib {

struct Background::Worker {
    std::function<bool()> step;
    int timer = 0;
};

Background::Background(std::function<bool()> step) : worker_(std::make_unique<Worker>(std::move(step))) {
    const auto take_step = [](void* context) {
        if (const auto* worker = static_cast<Worker*>(context); !worker->step()) {
            emscripten_clear_interval(worker->timer);
        }
    };
    worker_->timer = emscripten_set_interval(take_step, 0, worker_.get());
}

Background::~Background() {
    emscripten_clear_interval(worker_->timer);
}

} // namespace ib
