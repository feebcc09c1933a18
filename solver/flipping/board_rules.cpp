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

Request BoardRules::open(const std::string& side) const {
    return {"flipping", "moves", {{"size", side}, {"widths", widths.text()}, {"heights", heights.text()}}};
}

Message BoardRules::label() const {
    return Message("widths %1 · heights %2", widths.label(), heights.label());
}

}  // namespace fliphop::flipping
