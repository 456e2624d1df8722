#include "ui/chart/cell_question.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace adjutant::ui {

CellQuestion::CellQuestion() : question_(plainLabel({}, true)), answer_(new QLineEdit) {
    auto* keep = new QPushButton(tr("Keep (Enter)"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(question_, 1);
    row->addWidget(answer_, 1);
    row->addWidget(keep);
    scaleText(question_, text_size::body, true);
    answer_->setAccessibleName(tr("What the sheet says"));
    answer_->setPlaceholderText(tr("- for no effect"));
    keep->setFocusPolicy(Qt::NoFocus);
    keep->setAutoDefault(false);
    setFocusProxy(answer_);
    const auto take = [this] { Q_EMIT answered(answer_->text().toStdString()); };
    connect(answer_, &QLineEdit::returnPressed, this, take);
    connect(keep, &QPushButton::clicked, this, take);
    hide();
}

void CellQuestion::present(const std::optional<CellRef>& cell) {
    if (cell) {
        question_->setText(
            tr("Row %1, column %2: what does the sheet say?").arg(qs(cell->row), qs(cell->column)));
    } else {
        answer_->clear();
    }
    setVisible(cell.has_value());
}

} // namespace adjutant::ui
