#include "base/core/background.hpp"

#include <thread>

namespace ib {

struct Background::Worker {
    std::jthread thread;
};

Background::Background(std::function<bool()> step) : worker_(std::make_unique<Worker>()) {
    worker_->thread = std::jthread([step = std::move(step)](const std::stop_token& stop) {
        while (!stop.stop_requested() && step()) {
        }
    });
}

Background::~Background() = default;

} // namespace ib
