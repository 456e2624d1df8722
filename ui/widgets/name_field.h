#pragma once

#include <QLineEdit>
#include <QStringListModel>

#include <optional>

namespace adjutant::ui {

/// Picks one of many names, from their list or by a few letters, which count however the field is
/// left. The list closes once the letters fit only one name, so the next click can be on a die.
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
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void offer(const QString& letters);
    void showCurrent();
    bool fitsNobody() const;
    /// Chooses the name that the text fits best, or nobody if it is blank.
    void takeText();

    QStringList names_;
    QString current_;
    QStringListModel offered_;
    QCompleter* completer_;
};

} // namespace adjutant::ui
