#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QHBoxLayout;

namespace adjutant::ui {

/// A line of news with buttons, in place of a dialog. It is hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Notice, Warning };

    struct Button {
        QString caption;
        std::function<void()> act;
    };

    explicit Banner(const QString& name);
    void say(Tone tone, const QString& text, const std::vector<Button>& buttons);
    /// With one more button, that hides it.
    void sayDismissible(Tone tone, const QString& text, std::vector<Button> buttons = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
    QHBoxLayout* buttons_;
    Tone tone_ = Tone::Notice;
};

} // namespace adjutant::ui
