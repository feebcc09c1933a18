#pragma once

#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTest>

#include "app/charts/chart_view.h"
#include "app/charts/charts_page.h"
#include "app/charts/series_table.h"
#include "tests/support/window.h"

namespace fliphop {

/// A game's page, on show.
struct Shown {
    explicit Shown(const char* game)
        : study(firstChapter(findGame(game), true)), page(study, findGame(game)) {
        QObject::connect(&page, &Page::openRequested,
                         [this](const Request& request) { opened.push_back(request.arguments); });

        present(page, {1024, 620});
        page.setFocus();
    }

    void open(const Request& request) {
        page.open(request);
        settle();
    }

    std::string text(const char* label) const { return child<QLabel>(page, label).text().toStdString(); }

    void lookInto(int lead) const {
        QMenu& menu = *child<QPushButton>(page, "openWrong").menu();
        menu.popup({});
        menu.setActiveAction(menu.actions().at(lead));
        QTest::keyClick(&menu, Qt::Key_Return);
        settle();
    }

    void paste(const QString& rows) {
        QApplication::clipboard()->setText(rows);
        page.setFocus();
        press("Ctrl+V");
    }

    std::string caption() const {
        return page.drawingAtHand()->picture.parameters.simplified().toStdString();
    }

    Study study;
    ChartsPage page;
    ChartView& view = child<ChartView>(page);
    SeriesTable& table = child<SeriesTable>(page);
    std::vector<Arguments> opened;
};

inline int pixelsOf(const QImage& image, const QColor& color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == color.rgb() ? 1 : 0;
    return count;
}

}  // namespace fliphop
