#pragma once

#include "core/charts/display.h"

#include <QScrollArea>

class QLabel;

namespace adjutant::ui {

/// The result, large and in words, with its reasons beneath. Its height never changes, so the
/// die faces above it stay where the hand expects them.
class ResultView : public QScrollArea {
    Q_OBJECT

public:
    /// Ready is a roll that is set up: its headline is a whole sentence, and smaller.
    enum class Tone { Result, LongResult, Ready, Preview, Refusal };

    struct Content {
        Tone tone = Tone::Preview;
        std::string headline;
        std::string detail;
        Strings reasons;
        std::vector<CellRef> standIns;
        /// The headline is a cell of the user's, in which d and D may differ.
        bool verbatim = false;
    };

    ResultView();
    void present(const ChartSet& charts, const Content& content);
    QString text() const;
    QSize sizeHint() const override;

    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void standInClicked(const adjutant::CellRef& cell);

protected:
    void changeEvent(QEvent* event) override;

private:
    void colour();

    QLabel* headline_;
    QLabel* detail_;
    QLabel* reasons_;
    QLabel* standIns_;
    Content content_;
};

} // namespace adjutant::ui
