#pragma once

#include <QWidget>

#include <optional>
#include <vector>

#include "app/base/job_runner.h"
#include "app/study/study.h"
#include "app/widgets/picture.h"
#include "solver/core/game.h"
#include "solver/teach/teacher.h"

class QLabel;
class QGridLayout;
class QPushButton;

namespace fliphop {

class WhyPanel;

struct Preset {
    QString name;
    Arguments setup;
    std::string chart = {};  ///< The name of its query, if it is a chart.
};

/// Shows the study's chapter whenever that is one of its game's positions, or one of its charts, and sends
/// the user's changes to the study. What takes time to work out for a chapter is loaded on another thread
/// first. Give the page's picture the focus with setFocusProxy.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Hands the page what was worked out. It runs on the GUI thread.
    using Install = std::function<void()>;
    /// Works a chapter out on any thread, or throws InputError if it is unsound.
    using Loader = std::function<Install(const Chapter&, const RunContext&)>;

    virtual Loader loader() = 0;

    /// Shows a query as a draft. On bad input it shows the error and keeps what it had. Precondition: the
    /// study's chapter belongs on this page.
    virtual void open(const Request& request);
    /// Shows a new game as a draft.
    void startGame(const Arguments& setup);
    /// Starts again from the parameters in the form.
    virtual void newGame() = 0;

    /// Stops what would change the current move by itself, while the user works on that move.
    virtual void hold() {}
    /// Takes what has been typed but not entered, if that is work.
    virtual void finishTyping() {}

    /// Whether it shows the study's chapter as that is now. If not, it takes no changes.
    bool upToDate() const { return m_upToDate; }
    /// As it was last shown.
    const Chapter& chapter() const { return m_chapter; }
    /// The same with what is only passing, such as a hint, for a picture.
    virtual Chapter chapterAsSeen() const { return m_chapter; }
    /// The position alone, for the clipboard. Throws InputError. Precondition: upToDate().
    virtual Chapter position() const = 0;
    /// The chapter's drawing, if the page can give it with no more work.
    virtual std::optional<Drawing> drawingAtHand() const { return std::nullopt; }

    virtual void zoomBy(double factor) = 0;
    virtual void fit() = 0;

    /// What the page is shown for. All but the first are for a question, and leave out the form and the
    /// facts.
    enum class Use {
        Free,
        Looking,    ///< The position cannot be changed, and nothing gives the answer away.
        Picking,    ///< The same, and a click on the picture is an answer.
        Moving,     ///< The user may move, for either side.
        Playing,    ///< The user plays the perfect computer.
        Reviewing,  ///< The question has been answered, so the controls are back.
    };
    /// `computerSide` is 0 for the first player and 1 for the second.
    void setUse(Use use, int computerSide = 1);
    /// Leaves only the picture. The controls' keys still work.
    virtual void setPresenting(bool on);
    /// Marks to draw beside those of the explanation.
    void setMarks(Marks marks);
    /// Shows the game go on by itself, if it does.
    virtual void showOutcome() {}

    /// Of the position on show; null if there is none.
    virtual TeacherPtr teacher() const { return nullptr; }
    /// Opens an explanation beside the picture, or with an empty topic closes it.
    void explain(const Topic& topic);
    /// The number that the user is looking at, if it can be set as a question; else empty.
    virtual Topic askable() const;

signals:
    /// Asks the window to show a request on the page that it belongs to.
    void openRequested(const Request& request);
    /// A passing remark for the status bar.
    void remarked(const QString& text);
    void moveMenuRequested(QPoint place);
    /// While it is used for picking.
    void picked(const std::string& answer);
    void explainingChanged(bool on);

protected:
    /// `first` is the chapter that the page starts with.
    Page(Study& study, Chapter first);

    Study& study() const { return m_study; }

    /// Whether it is for chapters that are questions, or for those that are not.
    virtual bool asks() const { return false; }
    virtual bool isLoaded(const Chapter& chapter) const = 0;
    /// Shows chapter(), which is loaded. `before` is null if it is another game than the last one shown, and
    /// only then is its view to be taken up. May throw InputError.
    virtual void display(const Chapter* before) = 0;
    /// It is no longer up to date.
    virtual void leave() {}
    virtual void showError(const QString& message, const QString& parameter) = 0;
    /// Writes the zoom, the switches and the frame into a chapter.
    virtual void recordView(Chapter& chapter) const = 0;

    /// Shows the study's chapter, if it belongs here.
    void refresh();

    /// Call it when what recordView writes may have changed.
    void keepView();

    /// Makes and loads a chapter on another thread, and only if that succeeds calls `done` with it.
    void tryOut(std::function<Chapter(const RunContext&)> make, std::function<void(const Chapter&)> done);
    /// Shows a new game or chart as a step of this name. It is a draft, unless it is `work` already.
    void adopt(const Message& name, Chapter made, bool work);
    /// A game has been started from a form or a preset, and is on show.
    virtual void gameStarted() {}

    Use use() const { return m_use; }
    bool presenting() const { return m_presenting; }
    int computerSide() const { return m_computerSide; }
    /// Whether the user may be told who wins and why.
    bool mayTell() const { return m_use == Use::Free || m_use == Use::Reviewing; }
    /// Empty while no explanation is open.
    Topic explained() const;
    /// Marks that last until the position changes.
    void setHintMarks(Marks marks);
    /// Draws the marks. It is also called when the use changes, and when an explanation opens or closes.
    virtual void showMarks(const Marks& /*marks*/) {}
    virtual void useChanged() {}
    /// The move that an explanation is about.
    virtual void playMove(const std::string& /*move*/) {}

    /// Lays out every page alike: parameters above the picture, a line of `status` and the controls below it,
    /// and facts at its side. The status may be null.
    void arrange(QWidget* above, QWidget* centre, QLayout* status, QLayout* below, QLayout* side);
    /// Whether the picture needs the room of the facts. Call placeParts when that changes.
    virtual bool crowdsOutSide() const { return false; }
    void placeParts();
    /// The button that opens the position's main explanation.
    QPushButton* makeWhyButton(const std::function<Topic()>& topic);
    /// Zoom out, zoom in and fit, to end the row of controls.
    QWidget* makeZoomButtons();
    QPushButton* makePresetsButton(const std::vector<Preset>& presets);

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void present();
    void fallBehind();
    void cover(const QString& cause);
    WhyPanel& why();
    void followPosition(const Topic& topic);
    void refreshMarks();

    Study& m_study;
    Chapter m_first;
    Chapter m_chapter;
    Study::Id m_id = 0;  ///< Of m_chapter; 0 until it has been shown whole.
    bool m_upToDate = false;
    bool m_displaying = false;
    JobRunner* m_loader;
    JobRunner* m_trial;
    Study::Id m_triedFrom = 0;
    /// An error that has to be shown again once the chapter is, as that fills in the form.
    std::optional<std::pair<QString, QString>> m_error;
    QWidget* m_cover = nullptr;  ///< Hides the page while its chapter cannot be shown.
    QLabel* m_cause = nullptr;

    Use m_use = Use::Free;
    int m_computerSide = 1;
    bool m_presenting = false;
    Marks m_marks;
    Marks m_hintMarks;
    QGridLayout* m_grid = nullptr;
    QWidget* m_above = nullptr;
    QWidget* m_below = nullptr;
    QWidget* m_side = nullptr;
    WhyPanel* m_why = nullptr;  ///< Made when it is first opened.
};

}  // namespace fliphop
