#pragma once

#include <optional>

#include "app/charts/series.h"
#include "app/page/page.h"

namespace fliphop {

class ChartChooser;
class ChartView;
class CheckPanel;
class ChoiceBar;
class FactsPanel;
class SeriesTable;

/// A game's charts, made from its entry in the catalog, and the check of a user's table against them. A chart
/// is worked out after it is in the study, and goes on being so while another page is shown. A table file, or
/// a table's text, may be dropped or pasted on it.
class ChartsPage : public Page {
    Q_OBJECT

public:
    /// The game must outlive the page.
    ChartsPage(Study& study, const Game& game);

    Loader loader() override;
    /// Takes a chart's query, or one that checks a table.
    void open(const Request& request) override;
    void newGame() override;
    Chapter position() const override;
    std::optional<Drawing> drawingAtHand() const override;
    Topic askable() const override;
    void zoomBy(double factor) override;
    void fit() override;

    /// Asks for a file, and checks it.
    void askToCheck();
    /// The file whose wrong rows the chart marks; empty if there is none.
    QString checkedFile() const;

protected:
    bool isLoaded(const Chapter& /*chapter*/) const override { return true; }
    void display(const Chapter* before) override;
    void showError(const QString& message, const QString& parameter) override;
    void recordView(Chapter& chapter) const override;

    void useChanged() override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();

    Request withChoices(Request request) const;
    void submit();
    void choose(const std::string& flag, bool on);

    /// Whether the series on show is the chapter's.
    bool hasSeries() const;
    void workOut();
    void giveUp(const QString& why);
    /// The series is null while it is not known, and `instead` then says why.
    void showSeries(const SeriesPtr& series, const std::vector<Fact>& facts, const QString& instead = {});
    void takeUpZoom();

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
    JobRunner* m_helper;        ///< For copying and opening.
    Study::Id m_checkedIn = 0;  ///< The chapter that the check belongs to.
    bool m_checkOwed = false;
    Request m_wanted;  ///< The series that was last asked for, without the choices,
    Request m_shown;   ///< and the one on show.
};

}  // namespace fliphop
