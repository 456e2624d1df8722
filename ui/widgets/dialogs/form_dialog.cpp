#include "ui/widgets/dialogs/form_dialog.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace adjutant::ui {

FormDialog::FormDialog(const QString& title, const QString& verb, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), error_(plainLabel({}, true)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(em(this) * 26);
    buttons_->button(QDialogButtonBox::Ok)->setText(verb);
    QPalette inked;
    inked.setColor(QPalette::WindowText, coloursFor(palette()).warning);
    error_->setPalette(inked);
    error_->setAccessibleName(tr("Error"));
    error_->hide();
    form_->setHorizontalSpacing(space::margin);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(space::gap);
    QLabel* heading = plainLabel(title, true);
    scaleText(heading, text_size::heading, true);
    column->addWidget(heading);
    column->addLayout(form_, 1);
    column->addWidget(error_);

    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &FormDialog::reject);
}

void FormDialog::addRow(const QString& caption, QWidget* control) {
    control->setAccessibleName(caption);
    form_->addRow(plainLabel(caption), control);
}

QLineEdit* FormDialog::addText(const QString& caption, const QString& text) {
    return add(caption, new QLineEdit(text));
}

QSpinBox* FormDialog::addNumber(const QString& caption, int value, int least, int most) {
    auto* number = add(caption, new QSpinBox);
    number->setRange(least, most);
    number->setValue(value);
    return number;
}

QComboBox* FormDialog::addChoice(const QString& caption,
                                 const std::vector<std::pair<std::string, std::string>>& items,
                                 const std::string& chosen) {
    auto* box = add(caption, new QComboBox);
    for (const auto& [text, id] : items) {
        box->addItem(qs(text), qs(id));
    }
    box->setCurrentIndex(std::max(0, box->findData(qs(chosen))));
    return box;
}

void FormDialog::showError(const QString& message) {
    error_->setText(message);
    error_->setVisible(!message.isEmpty());
    resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

void FormDialog::run(std::function<Result<>()> action) {
    action_ = std::move(action);
    // Added last, so that the focus starts in the form and reaches the buttons after it.
    layout()->addWidget(buttons_);
    open();
}

void FormDialog::accept() {
    if (const auto done = action_()) {
        QDialog::accept();
    } else {
        showError(done.error().cause == Cause::Cancelled ? QString() : messageOf(done.error()));
    }
}

bool confirm(QWidget* parent, const QString& question, const QString& verb) {
    QMessageBox box(QMessageBox::NoIcon, parent->window()->windowTitle(), question,
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

std::string chosenIn(const QComboBox* box) {
    return (box->isEditable() ? box->currentText() : box->currentData().toString()).toStdString();
}

} // namespace adjutant::ui
