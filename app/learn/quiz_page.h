#pragma once

#include <QTimer>

#include <set>

#include "app/learn/coach.h"
#include "app/page/page.h"

namespace fliphop {

/// Puts a chapter's question. The game's own page shows the position, on a study of its own, so that
/// answering never changes the user's work.
class QuizPage : public Page {
    Q_OBJECT

public:
    using MakePage = std::function<Page*(Study&)>;

    QuizPage(Study& study, const Chapter& first, const MakePage& makePage);
    ~QuizPage() override;

    Page& board() const { return *m_board; }

    Loader loader() override;
    void newGame() override { retry(); }
    Chapter chapterAsSeen() const override;
    Chapter position() const override { return m_board->upToDate() ? m_board->position() : chapter(); }
    void zoomBy(double factor) override { m_board->zoomBy(factor); }
    void fit() override { m_board->fit(); }
    void setPresenting(bool on) override;

protected:
    bool asks() const override { return true; }
    bool isLoaded(const Chapter& chapter) const override;
    void display(const Chapter* before) override;
    void leave() override;
    void showError(const QString& message, const QString& parameter) override;
    void recordView(Chapter& /*chapter*/) const override {}
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Asked {
        Chapter chapter;
        TeacherPtr teacher;
        Exercise exercise;
    };

    void retry();
    void answer(const std::string& given);
    void followMoves();
    void takeVerdict(const Verdict& verdict);
    void playRefutation();
    void hint();
    void showReason();
    void goOn();
    void record(bool right);
    void showCoach();
    void placeCoach();

    Study m_attempt;
    Page* m_board;
    Coach* m_coach;
    JobRunner m_runner;
    JobRunner m_hinter;
    QTimer m_pace;

    std::shared_ptr<const Asked> m_loaded;
    std::shared_ptr<const Asked> m_asked;  ///< The one on show.
    Coach::State m_state;
    std::string m_placed;  ///< The right part of an answer that comes a piece at a time.
    Marks m_marks;         ///< The last verdict's.
    std::vector<std::string> m_refutation;
    std::size_t m_hintsGiven = 0;
    bool m_left = false;             ///< For another chapter, since it was last shown.
    bool m_helped = false;           ///< In this try.
    std::set<Study::Id> m_recorded;  ///< The exercises whose first try has been counted.
};

}  // namespace fliphop
