#include "app/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QStyle>

#include <cmath>
#include <numbers>

#include "app/base/language.h"
#include "app/widgets/text_size.h"

namespace fliphop {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.isDark ? blend(theme.window, theme.text, 0.06) : theme.canvas, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.muted, theme.window, 0.35));
    }
    palette.setColor(QPalette::Base, theme.canvas);
    palette.setColor(QPalette::AlternateBase, blend(theme.canvas, theme.window, 0.6));
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Midlight, theme.grid);
    palette.setColor(QPalette::BrightText, theme.losing);
    return palette;
}

/// These two are WCAG's.
double luminance(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// A theme with no faint text or borders.
Theme stark(const QColor& paper, const QColor& ink, const QColor& accent) {
    Theme theme = luminance(paper) < luminance(ink) ? Theme::dark() : Theme::light();
    theme.canvas = theme.window = theme.onAccent = paper;
    theme.text = theme.muted = ink;
    theme.border = blend(paper, ink, 0.65);
    theme.grid = blend(paper, ink, 0.3);
    theme.accent = accent;
    for (QColor* color :
         {&theme.winning, &theme.losing, &theme.notice, theme.players.data(), &theme.players[1]})
        while (contrast(*color, paper) < 7 && *color != blend(*color, ink, 0.1))
            *color = blend(*color, ink, 0.1);
    return theme;
}

Theme& themeInUse() {
    static Theme theme = Theme::light();
    return theme;
}

QFont sized(QFont font, int pixels, QFont::Weight weight) {
    font.setPixelSize(std::max(1, pixels));
    font.setWeight(weight);
    // Hinting would make a text's width depend on the scale that it is drawn at.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

}  // namespace

const Theme& Theme::light() {
    static const Theme theme = {.isDark = false,
                                .canvas = QColor(0xFFFFFF),
                                .window = QColor(0xF2F4F7),
                                .text = QColor(0x1B2430),
                                .muted = QColor(0x5C6878),
                                .grid = QColor(0xE2E6EC),
                                .border = QColor(0xC5CCD6),
                                .accent = QColor(0x2463D6),
                                .onAccent = QColor(0xFFFFFF),
                                .winning = QColor(0x12834F),
                                .losing = QColor(0xC7362F),
                                .notice = QColor(0xD98400),
                                .players = {QColor(0x2463D6), QColor(0xD9651A)}};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme = {.isDark = true,
                                .canvas = QColor(0x151A21),
                                .window = QColor(0x20262F),
                                .text = QColor(0xE7EBF0),
                                .muted = QColor(0x9AA6B5),
                                .grid = QColor(0x2C343F),
                                .border = QColor(0x444E5C),
                                .accent = QColor(0x6CA5FF),
                                .onAccent = QColor(0x0E1420),
                                .winning = QColor(0x45D08F),
                                .losing = QColor(0xFF7B72),
                                .notice = QColor(0xF5B73D),
                                .players = {QColor(0x6CA5FF), QColor(0xFFA057)}};
    return theme;
}

const Theme& Theme::highContrast() {
    static const Theme theme = stark(Qt::black, Qt::white, Qt::yellow);
    return theme;
}

Theme Theme::suiting(const QPalette& palette) {
    const QColor window = palette.window().color();
    const QColor text = palette.windowText().color();
    // Ordinary themes keep their windows well clear of black and of white.
    const bool extreme = luminance(window) < 0.004 || luminance(window) > 0.95;
    if (!extreme || contrast(window, text) < 10)
        return luminance(window) < luminance(text) ? dark() : light();
    const QColor highlight = palette.highlight().color();
    return stark(window, text, contrast(window, highlight) >= 4.5 ? highlight : text);
}

const Theme& Theme::current() {
    return themeInUse();
}

void applyTheme(const Theme& theme, double points) {
    themeInUse() = theme;
    // Widgets take up a new font only while there is no style sheet.
    if (QFont font = QApplication::font(); font.pointSizeF() != points) {
        qApp->setStyleSheet({});
        font.setPointSizeF(points);
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(QString::fromUtf8(readResource("style.qss"))
                            .replace("@usual", QString::number(points) + "pt")
                            .replace("@large", QString::number(1.15 * points) + "pt")
                            .replace("@box", QString::number(scaled(13)) + "px")
                            .replace("@muted", theme.muted.name())
                            .replace("@hover", blend(theme.accent, theme.text, 0.2).name())
                            .replace("@tint", blend(theme.canvas, theme.accent, 0.16).name()));
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(std::clamp(alpha, 0.0, 1.0));
    return color;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return static_cast<int>(std::lround(std::lerp(a, b, share))); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont pictureFont(int pixels, QFont::Weight weight) {
    return sized(QFont("DejaVu Sans"), pixels, weight);
}

QFont fixedPictureFont(int pixels, QFont::Weight weight) {
    return sized(QFont("DejaVu Sans Mono"), pixels, weight);
}

void drawWinningMark(QPainter& painter, QPointF centre, double radius, const Theme& theme) {
    std::array<QPointF, 10> star;
    for (std::size_t point = 0; point < star.size(); ++point) {
        const double angle = std::numbers::pi * point / 5;
        star[point] =
            centre + QPointF(std::sin(angle), -std::cos(angle)) * radius * (point % 2 == 0 ? 1 : 0.46);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.canvas, radius * 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.winning);
    painter.drawPolygon(star.data(), star.size());
    painter.restore();
}

void drawLosingMark(QPainter& painter, QPointF centre, double radius, const Theme& theme) {
    const double arm = radius * 0.55;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.losing, radius * 0.36, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre + QPointF(-arm, -arm), centre + QPointF(arm, arm));
    painter.drawLine(centre + QPointF(-arm, arm), centre + QPointF(arm, -arm));
    painter.restore();
}

}  // namespace fliphop
