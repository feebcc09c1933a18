#pragma once

#include <optional>

#include "app/charts/series.h"
#include "app/widgets/page.h"
#include "solver/core/game.h"

namespace fliphop {

class ChartChooser;
class ChartView;
class CheckPanel;
class ChoiceBar;
class FactsPanel;
class JobRunner;
class SeriesTable;

/// A game's charts, made from its entry in the catalog, and the check of a user's table against them. It does
/// no work until it is shown or opened. A table file, or a table's text, may be dropped or pasted on it.
class ChartsPage : public Page {
    Q_OBJECT

public:
    /// The game must outlive the page.
    explicit ChartsPage(const Game& game, QWidget* parent = nullptr);

    /// Takes a query that has a chartName, with the flags of chartChoices(); or "check", with its "file".
    void open(const Request& request) override;

    std::optional<Picture> picture() const override;
    void zoomBy(double factor) override;
    void fit() override;

    /// Asks for a file, and checks it.
    void askToCheck();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A request that has been accepted.
    struct Drawing {
        Request request;
        Report report;
        std::optional<Fact> headline;
    };

    void layOut();

    void draw();
    void drawChart(const Drawing& drawing);
    /// The series is null while only the headline is known.
    void showSeries(const SeriesPtr& series, const std::vector<Fact>& facts);
    void showFailure(const QString& message, const QString& parameter);

    void checkClipboard();
    /// Puts the check's findings on the chart, if they belong there. Returns whether its wrong row is on
    /// show.
    bool markFindings();
    void showCheck(bool fresh);

    void openPoint(std::size_t point);
    void copyRows();
    void saveTable();

    const Game& m_game;
    ChartChooser* m_chooser;
    CheckPanel* m_check;
    ChartView* m_view;
    ChoiceBar* m_choices;
    FactsPanel* m_facts;
    SeriesTable* m_table;
    QPushButton* m_saveTable;
    JobRunner* m_drawer;
    JobRunner* m_saver;
    JobRunner* m_helper;  ///< For copying and opening, which must not stop a save.
    bool m_started = false;
    bool m_awaitsChart = false;  ///< The last request has its headline on show.
    Request m_shown;
};

}  // namespace fliphop
