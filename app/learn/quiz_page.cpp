#include "app/learn/quiz_page.h"

#include <QHBoxLayout>
#include <QKeyEvent>

#include "app/base/text.h"
#include "app/learn/progress.h"
#include "app/widgets/field.h"
#include "app/widgets/text_size.h"
#include "solver/catalog.h"
#include "solver/teach/lesson.h"

namespace fliphop {
namespace {

using Form = Exercise::Form;
using Outcome = Verdict::Outcome;
using Tone = Coach::Feedback::Tone;

/// Long enough to see one move before the next.
constexpr int kPaceMilliseconds = 800;

}  // namespace

QuizPage::QuizPage(Study& study, const Chapter& first, const MakePage& makePage)
    : Page(study, first), m_attempt(first), m_board(makePage(m_attempt)), m_coach(new Coach) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(m_coach);
    row->addWidget(m_board, 1);
    m_board->setUse(Use::Looking);
    // It has nothing to say until the first question has been worked out.
    m_coach->hide();
    m_pace.setInterval(kPaceMilliseconds);

    connect(m_coach, &Coach::answered, this, &QuizPage::answer);
    connect(m_coach, &Coach::hintWanted, this, &QuizPage::hint);
    connect(m_coach, &Coach::retryWanted, this, &QuizPage::retry);
    connect(m_coach, &Coach::reasonWanted, this, &QuizPage::showReason);
    connect(m_coach, &Coach::previousWanted, this, [&study] {
        if (study.shown() > 0) study.show(study.shown() - 1);
    });
    connect(m_coach, &Coach::nextWanted, this, &QuizPage::goOn);
    connect(m_coach, &Coach::leaveWanted, this, [&study] { leaveQuestion(study); });
    connect(m_board, &Page::picked, this, &QuizPage::answer);
    connect(m_board, &Page::remarked, this, &Page::remarked);
    connect(&m_attempt, &Study::changed, this, &QuizPage::followMoves, Qt::QueuedConnection);
    connect(&m_pace, &QTimer::timeout, this, &QuizPage::playRefutation);
    for (JobRunner* runner : {&m_runner, &m_hinter})
        connect(runner, &JobRunner::failed, this, &QuizPage::showError);
    withTextSize(this, [this] { placeCoach(); });
}

// The page goes before the study that it shows.
QuizPage::~QuizPage() {
    m_attempt.disconnect();
    delete m_board;
}

Page::Loader QuizPage::loader() {
    return [this](const Chapter& chapter, const RunContext& context) -> Install {
        const TeacherPtr teacher = teacherOf(chapter, context);

        const auto asked = std::make_shared<const Asked>(
            Asked{chapter, teacher, teacher->ask(chapter.question, context.quiet(context.threads()))});
        return [this, asked] { m_loaded = asked; };
    };
}

bool QuizPage::isLoaded(const Chapter& chapter) const {
    if (!m_loaded) return false;
    const Chapter& loaded = m_loaded->chapter;
    return loaded.question == chapter.question && loaded.setup == chapter.setup &&
           loaded.chart == chapter.chart && loaded.current == chapter.current &&
           loaded.moves == chapter.moves;
}

void QuizPage::display(const Chapter* before) {
    m_coach->show();

    const bool same = std::exchange(m_asked, m_loaded) == m_loaded && before != nullptr;
    !std::exchange(m_left, false) && same ? showCoach() : retry();
}

void QuizPage::leave() {
    m_left = true;
    m_pace.stop();
    m_runner.stop();
    m_hinter.stop();
}

// The class is not to see the teacher's rehearsal.
void QuizPage::setPresenting(bool on) {
    m_board->setPresenting(on);
    m_coach->showPlace(!on);
    if (on) retry();
}

void QuizPage::retry() {
    if (!upToDate()) return;
    m_runner.stop();
    m_hinter.stop();
    m_pace.stop();
    m_state = {};
    m_placed.clear();
    m_marks.clear();
    m_refutation.clear();
    m_hintsGiven = 0;
    m_helped = false;

    const Exercise& exercise = m_asked->exercise;
    Chapter attempt = withoutAnswers(chapter());
    attempt.question = {};
    if (findMark(exercise.marks, "look") != nullptr) attempt.view.erase("zoom");
    // The old marks may not fit the new position.
    m_board->setMarks({});
    m_board->setUse(Use::Looking);
    m_attempt.replace({}, {{attempt}}, {});
    m_attempt.history().clear();
    const auto mover = static_cast<int>(attempt.lineTo(attempt.current).size() % 2);
    m_board->setUse(exercise.form == Form::Move     ? Use::Moving
                    : exercise.form == Form::Game   ? Use::Playing
                    : exercise.form == Form::Places ? Use::Picking
                                                    : Use::Looking,
                    exercise.computerStarts ? mover : 1 - mover);
    m_board->setMarks(exercise.marks);

    const bool keysHere = isAncestorOf(window()->focusWidget());
    m_coach->field()->setValue({});
    showCoach();
    setFocusProxy(exercise.form == Form::Number ? static_cast<QWidget*>(m_coach->field()) : m_board);
    if (keysHere) setFocus();
}

void QuizPage::followMoves() {
    if (!upToDate() || m_state.answered) return;
    const Form form = m_asked->exercise.form;
    const Chapter& attempt = m_attempt.chapter();
    if ((form != Form::Move && form != Form::Game) || attempt.current == chapter().current) return;
    const std::vector<std::size_t> line = attempt.lineTo(attempt.current);
    std::string moves;
    for (std::size_t ply = chapter().lineTo(chapter().current).size(); ply < line.size(); ++ply)
        moves.append(moves.empty() ? "" : ",").append(attempt.move(line[ply]).text);
    if (form == Form::Move) m_board->setUse(Use::Looking);
    m_hinter.stop();
    m_hintsGiven = 0;
    m_board->setMarks(m_asked->exercise.marks);
    answer(moves);
}

void QuizPage::answer(const std::string& given) {
    if (!upToDate() || m_state.answered) return;
    const std::string whole = m_placed.empty() ? given : m_placed + ',' + given;
    m_runner.start(
        {},
        [asked = m_asked, whole](const RunContext& context) {
            return asked->teacher->judge(asked->chapter.question, whole, context);
        },
        [this, whole](const Verdict& verdict) {
            if (m_asked->exercise.form == Form::Places && verdict.outcome != Outcome::Wrong) m_placed = whole;
            takeVerdict(verdict);
        });
}

void QuizPage::takeVerdict(const Verdict& verdict) {
    const Exercise& exercise = m_asked->exercise;
    const Chapter& attempt = m_attempt.chapter();
    const bool right = verdict.outcome == Outcome::Right;
    const bool wrong = verdict.outcome == Outcome::Wrong;
    m_state.feedback = {{translated(verdict.remark).trimmed()}, wrong ? Tone::Wrong : Tone::Right};
    m_state.feedback.text.removeAll(QString());
    if (exercise.form == Form::Move && attempt.current != chapter().current)
        m_state.feedback.note = attempt.noteOf(attempt.current);
    if (right && m_helped && exercise.form == Form::Game)
        m_state.feedback.text = {tr("You have won, with hints. Start again, and win without them.")};
    else if (right && showsCourse(study()) && !study().showsDraft() && study().shown() + 1 == study().size())
        m_state.feedback.text << tr(
            "That is the end of this course. Practice has endless exercises, and each game has a course of "
            "its own under Learn.");
    if (right || wrong) record(right);

    // A misplaced star is put right on the spot.
    m_state.answered = right || (wrong && exercise.form != Form::Places);
    m_state.solved = right;
    m_marks = verdict.marks;
    m_refutation = verdict.refutation;
    m_coach->field()->setValue({});
    m_board->setMarks(joined(exercise.marks, m_marks));
    showCoach();
    if (!m_state.answered) return;
    m_board->setUse(m_refutation.empty() ? Use::Reviewing : Use::Looking);
    m_refutation.empty() ? m_board->showOutcome() : m_pace.start();
}

void QuizPage::playRefutation() {
    m_attempt.play({}, m_refutation.front());
    m_refutation.erase(m_refutation.begin());
    if (!m_refutation.empty()) return;
    m_pace.stop();
    m_board->setUse(Use::Reviewing);
}

void QuizPage::record(bool right) {
    if (chapter().practice != 0) {
        if (m_recorded.insert(study().id()).second) recordFirstTry(chapter(), right && !m_helped);
    } else if (right && (!m_helped || m_asked->exercise.form != Form::Game)) {
        recordSolved(chapter());
    }
}

void QuizPage::hint() {
    if (!upToDate() || !m_board->upToDate()) return;
    m_helped = true;
    if (chapter().practice != 0) record(false);
    // In a game the hint is for the position that it has come to.
    const TeacherPtr teacher = m_asked->exercise.form == Form::Game ? m_board->teacher() : m_asked->teacher;
    m_hinter.start(
        {},
        [teacher, question = chapter().question](const RunContext& context) {
            return teacher->hints(question, context);
        },
        [this](const std::vector<Hint>& stages) {
            m_hintsGiven = std::min(m_hintsGiven + 1, stages.size());
            const Hint& stage = stages[m_hintsGiven - 1];
            m_state.feedback = {};
            for (std::size_t given = 0; given < m_hintsGiven; ++given)
                m_state.feedback.text << tr("Hint %1 of %2: %3")
                                             .arg(given + 1)
                                             .arg(stages.size())
                                             .arg(translated(stages[given].text));
            m_board->setMarks(joined(joined(m_asked->exercise.marks, m_marks), stage.marks));
            showCoach();
        });
}

void QuizPage::showReason() {
    if (!upToDate()) return;
    m_pace.stop();
    m_refutation.clear();
    m_board->setUse(Use::Reviewing);
    m_board->setMarks(m_asked->exercise.marks);
    m_attempt.goTo(chapter().current);
    m_board->explain(m_asked->exercise.why);
}

void QuizPage::goOn() {
    if (!upToDate()) return;
    if (study().shown() + 1 < study().size()) return study().show(study().shown() + 1);
    study().showDraft(Message("Next Exercise"),
                      nextExercise(findGame(chapter().game), std::max(1, chapter().practice)));
}

void QuizPage::showCoach() {
    const bool last = study().shown() + 1 == study().size();
    QStringList place;
    if (!study().showsDraft()) place << tr("%1 of %2").arg(study().shown() + 1).arg(study().size());
    if (chapter().practice != 0) {
        const LevelProgress progress = progressAt(chapter().game, chapter().practice);
        place << (progress.passed
                      ? tr("Level %1 passed, %2 in a row").arg(chapter().practice).arg(progress.streak)
                      : tr("Level %1, %2 of %3 in a row")
                            .arg(chapter().practice)
                            .arg(progress.streak)
                            .arg(kPassingStreak));
    } else if (isSolved(chapter())) {
        place << tr("✓ solved");
    }
    m_state.place = asCaption(place);
    m_state.hasPrevious = !study().showsDraft() && study().shown() > 0;
    m_state.hasNext = !last || !chapter().isChart();
    m_state.next = last && chapter().practice == 0 ? tr("Practise") : tr("Next");
    m_coach->showQuestion(chapter(), m_asked->exercise, m_state);
}

void QuizPage::showError(const QString& message, const QString& /*parameter*/) {
    if (!upToDate()) return;
    m_state.feedback = {{asSentence(message)}};
    m_coach->field()->selectAll();
    showCoach();
}

Chapter QuizPage::chapterAsSeen() const {
    return m_state.answered && m_board->upToDate() ? m_board->chapterAsSeen() : chapter();
}

// A digit that is typed on the picture starts an answer.
void QuizPage::keyPressEvent(QKeyEvent* event) {
    Field* field = m_coach->field();
    if (!field->isVisible() || event->key() < Qt::Key_1 || event->key() > Qt::Key_9)
        return Page::keyPressEvent(event);
    field->setFocus();
    field->insert(event->text());
}

void QuizPage::placeCoach() {
    m_coach->setFixedWidth(std::min(width() * 7 / 20, scaled(370)));
}

void QuizPage::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    placeCoach();
}

}  // namespace fliphop
