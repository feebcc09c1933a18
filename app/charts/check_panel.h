#pragma once

#include <QFrame>

#include <memory>

#include "solver/check/check.h"

class QAbstractButton;
class QLabel;
class QMimeData;

namespace fliphop {

class JobRunner;

/// Checks a user's table and shows the outcome, as a banner that steps through the wrong rows. It is hidden
/// when there is nothing to say.
class CheckPanel : public QFrame {
    Q_OBJECT

public:
    explicit CheckPanel(const Game& game, QWidget* parent = nullptr);

    /// `options` are those of the game's table, defaults filled in.
    void checkFile(const QString& path, const Arguments& options);
    /// Takes a file or text that was dropped or pasted.
    void checkData(const QMimeData* given, const Arguments& options);

    /// Null when there are none on show.
    const std::shared_ptr<const Findings>& findings() const { return m_findings; }
    /// The file that they are of; empty for pasted text.
    const QString& path() const { return m_path; }
    /// The wrong row that is on show, or null.
    const WrongRow* current() const;

    /// Whether a request is for the table that the findings were checked against, over any range.
    bool appliesTo(const Request& request) const;
    /// The table that suits the findings: all their rows, or the stretch around the current one when they are
    /// far apart. Precondition: there are findings.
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
    void check(const QString& source, const TextSource& text, const Arguments& options);
    void fail(const QString& message, const QString& parameter);
    void dismiss();
    void showTexts(const QString& summary, const QString& detail);
    void stepTo(std::size_t row);

    const Game& m_game;
    JobRunner* m_runner;
    QString m_source;
    QString m_path;
    Arguments m_options;
    std::shared_ptr<const Findings> m_findings;
    std::size_t m_row = 0;
    QLabel* m_summary;
    QLabel* m_detail;
    QAbstractButton* m_previous;
    QAbstractButton* m_next;
    QAbstractButton* m_open;
};

}  // namespace fliphop
