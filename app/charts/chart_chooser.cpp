#include "app/charts/chart_chooser.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

#include "app/widgets/controls.h"
#include "app/widgets/form.h"

namespace fliphop {

ChartChooser::ChartChooser(const Game& game, QWidget* parent)
    : QWidget(parent), m_game(game), m_choice(new QComboBox) {
    for (const Query& query : game.queries)
        if (query.kind == Query::Kind::Chart)
            m_queries.insert(&query == &game.table() ? m_queries.begin() : m_queries.end(), &query);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(12);
    m_choice->setObjectName("chart");
    m_choice->setAccessibleName(tr("Chart"));
    row->addWidget(m_choice, 0, Qt::AlignTop);
    for (const Query* query : m_queries) {
        auto* form = new Form(query->parameters);
        QPushButton* draw = makePrimaryButton(tr("Draw"), {}, tr("Work out the chart (Enter)"));
        draw->setObjectName("draw");
        form->addControl(draw);
        connect(draw, &QPushButton::clicked, this, &ChartChooser::submitted);
        connect(form, &Form::submitted, this, &ChartChooser::submitted);
        m_choice->addItem(translated(query->title));
        m_forms.push_back(form);
        row->addWidget(form, 1);
    }
    showForm();
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        showForm();
        emit switched();
    });
}

Request ChartChooser::request() const {
    return {m_game.name, m_queries[m_choice->currentIndex()]->name, form().arguments()};
}

void ChartChooser::setRequest(const Request& request) {
    const QSignalBlocker quiet(m_choice);
    m_choice->setCurrentIndex(std::ranges::find(m_queries, request.query, &Query::name) - m_queries.begin());
    form().setArguments(request.arguments);
    showForm();
}

Form& ChartChooser::form() const {
    return *m_forms[m_choice->currentIndex()];
}

Request ChartChooser::checked() const {
    if (m_queries[m_choice->currentIndex()]->checker) return request();
    Arguments options;
    for (const Form* source : {m_forms.front(), &form()}) {
        const Arguments typed = source->arguments();
        for (const Parameter& parameter : m_queries.front()->parameters)
            if (parameter.kind == Parameter::Kind::Option && typed.has(parameter.name))
                options.set(parameter.name, typed.text(parameter.name));
    }
    return {m_game.name, m_queries.front()->name, options};
}

void ChartChooser::showForm() {
    // The old one goes first, or the two would widen the window for a moment.
    for (Form* other : m_forms)
        if (other != &form()) other->hide();
    form().show();
}

}  // namespace fliphop
