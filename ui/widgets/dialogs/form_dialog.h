#pragma once

#include "core/base/error.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace adjutant::ui {

/// A form that stays open, with the reason, until its action succeeds. It deletes itself when
/// closed.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    FormDialog(const QString& title, const QString& verb, QWidget* parent);

    QFormLayout& form() const { return *form_; }

    QDialogButtonBox& buttons() const { return *buttons_; }

    template <class Control>
    Control* add(const QString& caption, Control* control) {
        addRow(caption, control);
        return control;
    }

    QLineEdit* addText(const QString& caption, const QString& text = {});
    QSpinBox* addNumber(const QString& caption, int value, int least, int most);
    /// Each item is a caption and its id.
    QComboBox* addChoice(const QString& caption,
                         const std::vector<std::pair<std::string, std::string>>& items,
                         const std::string& chosen);
    void showError(const QString& message);
    /// Opens the dialog without blocking.
    void run(std::function<Result<>()> action);
    void accept() override;

private:
    void addRow(const QString& caption, QWidget* control);

    QFormLayout* form_;
    QLabel* error_;
    QDialogButtonBox* buttons_;
    std::function<Result<>()> action_;
};

/// Asks before something is lost. The text is shown as it is.
bool confirm(QWidget* parent, const QString& question, const QString& verb);

/// The id of the chosen item, or the text of an editable box.
std::string chosenIn(const QComboBox* box);

} // namespace adjutant::ui
