#pragma once

#include <QLineEdit>
#include <QPointer>

#include <optional>

class QListWidget;

namespace adjutant::ui {

/// Picks one of many names, from their list or by a few letters, which count however the field is
/// left. Its list is no popup, as a popup would swallow the click on the die that comes next.
class NameField : public QLineEdit {
    Q_OBJECT
public:
    NameField(const QString& name, const QString& hint);
    ~NameField() override;

    void present(const QStringList& names, std::optional<qsizetype> current);

    QSize sizeHint() const override;

Q_SIGNALS:
    /// The field shows its former name until `present` gives it another.
    void chosen(std::optional<qsizetype> index);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    /// A shaky click must leave the name selected, for the letters that follow to replace it.
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}

    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isListOpen() const;
    void makeList();
    void openList(const QString& letters);
    void placeList();
    void stepThroughList(int rows);
    void showCurrent();
    bool fitsNobody() const;
    /// Chooses the name that the text fits best, or nobody if it is blank.
    void takeText();
    void takeTextAndLeave();

    QStringList names_;
    QString current_;
    /// Made when first wanted, as a child of the window so that it can lie over the panel.
    QPointer<QListWidget> list_;
};

} // namespace adjutant::ui
