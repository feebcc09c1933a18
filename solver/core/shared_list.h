#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <span>
#include <vector>

namespace fliphop {

/// A list whose copies share all that they have in common, so that keeping every version of a long one is
/// cheap. Nothing shared is ever changed, so each thread may have a copy.
template <class Item>
class SharedList {
public:
    SharedList() = default;
    explicit SharedList(std::vector<Item> items) : m_size(items.size()) {
        std::vector<Block> blocks;
        for (std::size_t first = 0; first < m_size; first += kBlock) {
            const auto from = std::make_move_iterator(items.begin() + first);
            blocks.push_back(std::make_shared<Items>(from, from + std::min(kBlock, m_size - first)));
        }
        if (blocks.empty()) return;
        m_last = blocks.back();
        blocks.pop_back();
        m_earlier = std::make_shared<std::vector<Block>>(std::move(blocks));
    }
    SharedList(std::initializer_list<Item> items) : SharedList(std::vector<Item>(items)) {}

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const Item& operator[](std::size_t index) const { return (*block(index / kBlock))[index % kBlock]; }

    /// Calls visit(std::span<const Item>) with the items in order, a few at a time.
    template <class Visit>
    void forEachBlock(Visit visit) const {
        for (std::size_t index = 0; index * kBlock < m_size; ++index)
            visit(std::span<const Item>(*block(index)));
    }

    std::vector<Item> items() const {
        std::vector<Item> all;
        all.reserve(m_size);
        forEachBlock([&](std::span<const Item> some) { all.insert(all.end(), some.begin(), some.end()); });
        return all;
    }

    void append(Item item) {
        const bool full = m_size % kBlock == 0;
        if (full) {
            auto earlier = std::make_shared<std::vector<Block>>();
            if (m_last) (*earlier = *m_earlier).push_back(m_last);
            m_earlier = std::move(earlier);
        }
        auto last = std::make_shared<Items>();
        last->reserve(m_size % kBlock + 1);
        if (!full) last->assign(m_last->begin(), m_last->end());
        last->push_back(std::move(item));
        m_last = std::move(last);
        ++m_size;
    }

    void set(std::size_t index, Item item) {
        auto changed = std::make_shared<Items>(*block(index / kBlock));
        (*changed)[index % kBlock] = std::move(item);
        if (index / kBlock == m_earlier->size()) {
            m_last = std::move(changed);
            return;
        }
        auto earlier = std::make_shared<std::vector<Block>>(*m_earlier);
        (*earlier)[index / kBlock] = std::move(changed);
        m_earlier = std::move(earlier);
    }

    /// How many items at the start are alike in both lists. Shared items are, and are skipped.
    template <class Alike>
    std::size_t commonStart(const SharedList& other, Alike alike) const {
        const std::size_t most = std::min(m_size, other.m_size);
        std::size_t index = 0;
        while (index < most) {
            if (block(index / kBlock) == other.block(index / kBlock))
                index += kBlock;
            else if (alike((*this)[index], other[index]))
                ++index;
            else
                break;
        }
        return std::min(index, most);
    }

    bool operator==(const SharedList& other) const {
        return m_size == other.m_size && commonStart(other, std::equal_to<>()) == m_size;
    }

private:
    using Items = std::vector<Item>;
    using Block = std::shared_ptr<const Items>;
    static constexpr std::size_t kBlock = 32;

    const Block& block(std::size_t index) const {
        return index < m_earlier->size() ? (*m_earlier)[index] : m_last;
    }

    std::shared_ptr<const std::vector<Block>> m_earlier;  ///< Full blocks. Null in an empty list,
    Block m_last;                                         ///< as this is.
    std::size_t m_size = 0;
};

}  // namespace fliphop
