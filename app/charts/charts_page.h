#pragma once

#include <optional>

#include "app/charts/chart_data.h"
#include "app/page/page.h"

class QHBoxLayout;
class QScrollArea;

namespace fliphop {

class ChartChooser;
class ChartOptions;
class DataView;
class MapView;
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
    ~ChartsPage() override;

    Loader loader() override;
    /// Takes a chart's query, or one that checks a table.
    void open(const Request& request) override;
    void newGame() override;
    Chapter position() const override;
    std::optional<Drawing> drawingAtHand() const override;
    Topic askable() const override;
    void setPresenting(bool on) override;
    void zoomBy(double factor) override;
    void fit() override;

    /// Asks for a file, and checks it.
    void askToCheck();
    /// The file whose wrong rows the chart marks; empty if there is none.
    QString checkedFile() const;
    /// Keeps what was chosen for a file with the chart: those of figureParameters().
    void keepFigure(const Arguments& figure);

protected:
    bool isLoaded(const Chapter& /*chapter*/) const override { return true; }
    void display(const Chapter* before) override;
    void showError(const QString& message, const QString& parameter) override;
    void recordView(Chapter& chapter) const override;

    void useChanged() override;
    bool crowdsOutSide() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();

    QPushButton* makeChartPresets();
    /// Made when it is first needed.
    ChartOptions& options();

    /// With the choices of the chart on show: all of them for the same query, and else only its switches.
    Request withChoices(Request request) const;
    void submit(const Request& request);
    void choose(const std::string& flag, bool on);

    /// Whether the data on show are the chapter's.
    bool hasData() const;
    void workOut();
    void giveUp(const QString& why);
    /// The data are null while they are not known, and `instead` then says why.
    void showData(const ChartDataPtr& chart, const std::vector<Fact>& facts, const QString& instead = {});
    /// Draws what is on show as the chapter chooses.
    void showChoices();
    /// Whichever of the two views is on show.
    DataView& view() const;

    void checkClipboard();
    /// Puts the check's findings on the chart, if they belong there. Returns whether its wrong row is on
    /// show.
    bool markFindings();
    void showCheck(bool fresh);

    void openRow(std::size_t row);
    void copyRows();
    void saveTable();

    const Game& m_game;
    ChartChooser* m_chooser;
    CheckPanel* m_check;
    ChartView* m_view;
    MapView* m_map;
    QPushButton* m_showOptions;
    QScrollArea* m_optionsArea = nullptr;
    ChartOptions* m_options = nullptr;
    QHBoxLayout* m_besideView = nullptr;
    ChoiceBar* m_choices;
    FactsPanel* m_facts;
    SeriesTable* m_table;
    QPushButton* m_saveTable;
    JobRunner* m_drawer;
    JobRunner* m_saver;
    JobRunner* m_helper;        ///< For copying and opening.
    Study::Id m_checkedIn = 0;  ///< The chapter that the check belongs to.
    bool m_checkOwed = false;
    ChartChoices m_look;  ///< Those of the last chapter that was sound.
    ChartDataPtr m_data;  ///< The last that were worked out, even while they are not on show.
    Request m_wanted;     ///< The data that were last asked for,
    Request m_shown;      ///< and those on show.
};

}  // namespace fliphop
