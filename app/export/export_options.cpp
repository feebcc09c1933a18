#include "app/export/export_options.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

#include "app/base/text.h"
#include "solver/core/integer_parser.h"
#include "solver/core/real_text.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr int kShortestSide = 16;
constexpr int kLongestSide = 16384;
constexpr int kPrintDpi = 600;
constexpr int kLeastDpi = 10;
constexpr int kMostDpi = 4800;
constexpr int kLeastPoints = 2;
constexpr int kMostPoints = 500;

struct TypedSize {
    QSizeF size;
    bool inches;
};

/// A physical width alone gets a height that suits a column of text.
TypedSize parseSize(std::string_view text) {
    constexpr double kUsualShape = 0.75;
    static const QRegularExpression form(
        R"(\A([^x]+?)\s*(mm|cm|in|pt|px)?\s*(?:x([^x]+?)\s*(mm|cm|in|pt|px)?)?\z)");
    static const std::map<QString, double> perInch = {
        {"mm", kMillimetresPerInch}, {"cm", kMillimetresPerInch / 10}, {"in", 1}, {"pt", kPointsPerInch}};
    const QRegularExpressionMatch parts =
        form.match(toQString(text).toLower().replace(QRegularExpression("[×х]"), "x").trimmed());
    const QString unit = parts.captured(4).isEmpty() ? parts.captured(2) : parts.captured(4);
    const bool physical = perInch.contains(unit);
    if (!parts.hasMatch() || (!physical && parts.captured(3).isEmpty()) ||
        (!parts.captured(2).isEmpty() && parts.captured(2) != unit))
        throw InputError(Message("%1 is not a size; write it like 1600x900 or 85x60mm", inQuotes(text)));
    const auto read = [&](int part) -> double {
        const std::string side = parts.captured(part).toStdString();
        return physical ? toReal(parseFraction(side)) / perInch.at(unit)
                        : parseBounded(side, kShortestSide, kLongestSide);
    };
    return {{read(1), parts.captured(3).isEmpty() ? kUsualShape * read(1) : read(3)}, physical};
}

double parsePoints(std::string_view text) {
    text = trimmed(text);
    const double points = toReal(parseFraction(text.substr(0, text.size() - (text.ends_with("pt") ? 2 : 0))));
    if (points < kLeastPoints || points > kMostPoints)
        throw InputError(Message("the size of text must be from %1 to %2 points", kLeastPoints, kMostPoints));
    return points;
}

}  // namespace

ExportOptions readExportOptions(const Arguments& arguments) {
    ExportOptions options = {.dark = arguments.has("dark"), .transparent = arguments.has("transparent")};
    if (arguments.has("title")) options.title = toQString(singleSpaced(arguments.text("title")));
    if (arguments.has("font-size")) options.fontPoints = arguments.read("font-size", parsePoints);
    const TypedSize typed = arguments.has("figure-size") ? arguments.read("figure-size", parseSize)
                                                         : TypedSize{options.size, false};
    const double longest = std::max(typed.size.width(), typed.size.height());
    const double dpi = arguments.has("dpi")
                           ? arguments.number("dpi", kLeastDpi, kMostDpi)
                           : std::clamp<double>(std::floor(kLongestSide / longest), kLeastDpi, kPrintDpi);
    if (!typed.inches) {
        options.size = typed.size.toSize();
        if (arguments.has("dpi")) options.paper = typed.size / dpi;
        return options;
    }
    if (std::min(typed.size.width(), typed.size.height()) * dpi < kShortestSide ||
        longest * dpi > kLongestSide)
        throw InputError(
            Message("at %1 pixels to the inch that size is past the limits, which are %2 to %3 pixels a side",
                    static_cast<int>(dpi), kShortestSide, kLongestSide),
            "figure-size");
    options.size = (typed.size * dpi).toSize();
    options.paper = typed.size;
    return options;
}

}  // namespace fliphop
