#pragma once

#include <QLineEdit>

#include <string>

#include "solver/core/query.h"

namespace fliphop {

/// A line edit that holds a value of any length. A very long one is shown shortened and copied whole.
class Field : public QLineEdit {
    Q_OBJECT

public:
    explicit Field(QWidget* parent = nullptr);

    std::string value() const;
    void setValue(std::string value);

    /// Adds an arrow that offers these values; so does the Down key. Each is shown, and may be typed, by its
    /// name.
    void setSuggestions(const Choices& suggestions);

signals:
    /// Enter was pressed, or a suggestion picked.
    void submitted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void copyWhole();
    void pasteWhole();
    void takeEdit(const QString& text);

    std::string m_long;  ///< The value, while the text is only its shortened form.
    Choices m_suggestions;
    QAction* m_suggest = nullptr;
};

}  // namespace fliphop
