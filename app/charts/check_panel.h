#pragma once

#include <QFrame>

#include <memory>

#include "solver/check/check.h"

class QAbstractButton;
class QLabel;
class QMimeData;
class QPushButton;

namespace fliphop {

class CheckQuestion;
class JobRunner;

/// Checks a user's table and shows the outcome, as a banner that steps through the wrong rows. Its page
/// decides when it shows.
class CheckPanel : public QFrame {
    Q_OBJECT

public:
    explicit CheckPanel(const Game& game, QWidget* parent = nullptr);

    /// `usual` is what the values are unless the table, or the arguments of the check, say otherwise.
    void checkFile(const QString& path, const Request& usual, const Arguments& arguments = {});
    /// Takes a file or text that was dropped or pasted.
    void checkData(const QMimeData* given, const Request& usual);

    bool hasSomethingToSay() const { return m_speaking; }
    /// Null when there are none on show.
    const std::shared_ptr<const Findings>& findings() const { return m_findings; }
    /// The file that they are of; empty for pasted text, or if it needed more words to be read.
    QString path() const {
        return m_arguments.has("from") || m_arguments.has("columns") ? QString() : m_path;
    }
    /// The wrong row that is on show, or null.
    const WrongRow* current() const;

    /// Whether there are findings that a chart can show, which those of a run cannot.
    bool charted() const;
    /// Whether a request is for the table that the findings were checked against, over any range.
    bool appliesTo(const Request& request) const;
    /// The table that suits the findings: all their rows, or the stretch around the current one when they are
    /// far apart. Precondition: charted().
    Request chartRequest() const;

signals:
    /// The findings or the current row have changed. `fresh` means that a check has just ended.
    void changed(bool fresh);
    void openRequested(const Request& request);
    /// One of the table's options is at fault.
    void optionRefused(const QString& message, const QString& parameter);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void check();
    void fail(const QString& message, const QString& parameter, const std::vector<std::string>& numbers = {});
    void dismiss();
    void showTexts(const QString& summary, const QString& detail);
    void offerLeads();
    void stepTo(std::size_t row);

    const Game& m_game;
    JobRunner* m_runner;
    QString m_source;
    QString m_path;
    TextSource m_text;
    Request m_usual;
    Arguments m_arguments;
    bool m_speaking = false;
    std::shared_ptr<const Findings> m_findings;
    std::size_t m_row = 0;
    QLabel* m_summary;
    QLabel* m_detail;
    QLabel* m_cause;
    CheckQuestion* m_question;
    QAbstractButton* m_previous;
    QAbstractButton* m_next;
    QPushButton* m_open;
};

}  // namespace fliphop
