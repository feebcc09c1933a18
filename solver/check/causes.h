#pragma once

#include <vector>

#include "solver/check/rows.h"
#include "solver/core/game.h"

namespace fliphop {

/// Looks for one mistake that explains every wrong row, as the rows go by in batches. A mistake in the method
/// must give the user's right values too, or a few small numbers would fit one by chance.
class Causes {
public:
    Causes(const Game& game, const Request& subject, const Checker& checker);
    Causes(const Causes&) = delete;
    Causes& operator=(const Causes&) = delete;

    void weighWrong(const Integer& found, const Integer& expected);
    /// If not, only the first wrong row needs to be weighed.
    bool weighsWrongRows() const { return !m_losses.empty(); }
    /// Precondition: the rows are sorted and marked.
    void weighBatch(const Rows& rows, bool last, const RunContext& context);

    /// Empty when there is none.
    Message likeliest() const;

private:
    struct Loss {
        Message cause;
        bool (*explains)(const Integer& found, const Integer& expected);
    };

    std::vector<Loss> m_losses;
    std::vector<Slip> m_slips;
    Integer m_firstValue;  ///< Of the batch.
    std::uint64_t m_wrong = 0;
    std::uint64_t m_evidence = 0;  ///< The bits in the user's wrong values.
};

/// What is new about n itself between a right row and a wrong one: that it has outgrown a common type.
Message newWidth(const Integer& right, const Integer& wrong);

}  // namespace fliphop
