#include "solver/flipping/board_rules.h"

namespace fliphop::flipping {

BoardRules BoardRules::read(const Arguments& arguments) {
    return {arguments.read("widths", Rule::parse), arguments.read("heights", Rule::parse)};
}

void BoardRules::requireSize(BoardSize size, std::uint32_t standardLimit,
                             const std::string& parameter) const {
    widths.requireSide(size.columns, standardLimit, parameter);
    heights.requireSide(size.rows, standardLimit, parameter);
}

Request BoardRules::open(const std::string& size) const {
    return {"flipping", "moves", {{"size", size}, {"widths", widths.text()}, {"heights", heights.text()}}};
}

Message BoardRules::label() const {
    return Message("Widths are %1, and heights are %2", widths.inWords(), heights.inWords());
}

}  // namespace fliphop::flipping
