#pragma once

#include <QLineEdit>

#include <optional>

class QCompleter;

namespace adjutant::ui {

/// Picks one of many names, from their list or by a few letters. Unlike an editable QComboBox, it
/// makes its list only when that is wanted, which keeps a panel with several of them quick to open.
class NameField : public QLineEdit {
    Q_OBJECT
public:
    NameField(const QString& name, const QString& hint);

    void present(const QStringList& names, std::optional<qsizetype> current);

    QSize sizeHint() const override;

Q_SIGNALS:
    /// The field shows its former name until `present` gives it another.
    void chosen(std::optional<qsizetype> index);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showList(const QString& letters);
    void showCurrent();
    QString wanted() const;
    /// False if no name fits.
    bool choose(const QString& letters);

    QStringList names_;
    QString current_;
    QCompleter* list_ = nullptr;
};

} // namespace adjutant::ui
