#pragma once

#include <QWidget>

#include <vector>

#include "solver/core/query.h"

class QCheckBox;
class QComboBox;
class QGridLayout;
class QHBoxLayout;
class QLabel;

namespace fliphop {

class Field;

/// Labelled fields, one for each parameter, with a line beneath for an error. Each field's object
/// name is its parameter's name.
class Form : public QWidget {
    Q_OBJECT

public:
    /// A stack has no button, so a field is also submitted when the user leaves it.
    enum class Shape { Row, Stack };

    explicit Form(const std::vector<Parameter>& parameters, Shape shape = Shape::Row);

    /// Adds a button or any other control at the end of a row.
    void addControl(QWidget* control);
    /// Pushes the controls added after this to the right edge.
    void addStretch();

    /// Null when there is no such text field.
    Field* field(std::string_view parameter) const;

    bool has(std::string_view parameter) const;
    void showField(std::string_view parameter, bool shown);

    /// An option left empty is left out.
    Arguments arguments() const;
    /// Parameters that `arguments` lacks go back to their initial values. Clears the error.
    void setArguments(const Arguments& arguments);

    /// Shows the message under the row, and outlines the field when `parameter` names one.
    void showError(const QString& message, const QString& parameter = {});
    void clearError();

signals:
    /// Enter was pressed in a field, a suggestion picked, or a box ticked.
    void submitted();

private:
    struct Input {
        Parameter parameter;
        Field* field = nullptr;
        QLabel* caption = nullptr;
        QCheckBox* box = nullptr;
        QComboBox* choice = nullptr;
        QWidget* widget = nullptr;  ///< Whichever of those three it has.
    };

    Input makeInput(const Parameter& parameter);
    const Input* find(std::string_view parameter) const;

    std::vector<Input> m_inputs;
    QHBoxLayout* m_row = nullptr;
    QGridLayout* m_stack = nullptr;
    QLabel* m_error;
    bool m_pushedRight = false;
};

}  // namespace fliphop
