#pragma once

#include <cstdio>
#include <memory>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace ib::replay {

/// A list that only grows. Once it is long, it keeps its older items in a nameless temporary file, so that an
/// hour's recording takes no more memory than a few minutes'. With no room on the disk, they stay in memory.
template <class Item>
    requires std::is_trivially_copyable_v<Item>
class LongList {
public:
    static constexpr std::size_t most_held = (std::size_t{512} << 10U) / sizeof(Item);

    void add(std::span<const Item> items) {
        if (held_.size() >= most_held && !disk_failed_) {
            spill();
        }
        held_.insert(held_.end(), items.begin(), items.end());
    }
    void add(const Item& item) { add(std::span(&item, 1)); }

    std::size_t size() const { return spilt_ + held_.size(); }
    std::size_t held() const { return held_.size(); }

    std::vector<Item> items() const {
        std::vector<Item> all;
        all.reserve(size());
        all.resize(spilt_);
        if (spilt_ > 0 && (std::fseek(file_.get(), 0, SEEK_SET) != 0 ||
                           std::fread(all.data(), sizeof(Item), spilt_, file_.get()) != spilt_)) {
            throw std::runtime_error("cannot read the battle's recording back from its temporary file");
        }
        all.insert(all.end(), held_.begin(), held_.end());
        return all;
    }

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void spill() {
        if (!file_) {
            file_.reset(std::tmpfile());
        }
        // Unbuffered, so that a failed write leaves nothing behind to fail the next seek.
        disk_failed_ = !file_ || (spilt_ == 0 && std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) ||
                       std::fseek(file_.get(), 0, SEEK_END) != 0 ||
                       std::fwrite(held_.data(), sizeof(Item), held_.size(), file_.get()) != held_.size();
        if (!disk_failed_) {
            spilt_ += held_.size();
            held_.clear();
        }
    }

    std::vector<Item> held_;
    std::unique_ptr<std::FILE, Close> file_;
    std::size_t spilt_ = 0;
    bool disk_failed_ = false;
};

} // namespace ib::replay
