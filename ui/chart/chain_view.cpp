#include "ui/chart/chain_view.h"

#include "core/base/numbers.h"
#include "core/charts/own/play/chain_odds.h"
#include "core/charts/own/table_chart.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace adjutant::ui {

ChainView::ChainView() {
    setAccessibleName(tr("What may follow"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(&background_, &QFutureWatcherBase::finished, this, [this] {
        if (waits_) {
            show(background_.result());
        }
    });
}

QSize ChainView::minimumSizeHint() const {
    return {em(this) * 8, em(this) * 7};
}

ChainView::Outlook ChainView::count(const Request& request, const Dice& dice,
                                    const std::map<UnitId, std::string>& names,
                                    std::size_t mostWork) {
    constexpr double slightest = 0.0005;
    const auto odds = own::chainOdds(*own::definitionOf(request), request, dice, mostWork);
    if (!odds) {
        return {.note = odds.error().cause == Cause::TooLarge ? messageOf(odds.error()) : QString(),
                .gaveUp = odds.error().cause == Cause::TooLarge};
    }
    Strings steps;
    std::ranges::transform(odds->steps, std::back_inserter(steps), &own::Definition::label);
    Outlook outlook{qs(join(steps, "  ▸  "))};
    std::map<UnitId, Strings> markers;
    for (const auto& [unit, stat, now, chances] : own::prospectsIn(*odds)) {
        if (stat->kind == Stat::Kind::Flag) {
            markers[unit].push_back(fmt::format("{}{} {}", now == 1 ? "no longer " : "",
                                                lowercase(stat->name),
                                                percentText(chances.at(1 - now))));
        } else if (stat->is.empty()) {
            Line& line =
                outlook.lines.emplace_back(Line{qs(names.at(unit) + ": " + lowercase(stat->name))});
            for (const auto& [value, chance] : chances) {
                const std::string caption = stat->kind != Stat::Kind::Number
                                                ? stat->text(stat->valueOf(value))
                                                : signedText(value - now);
                if (chance >= slightest) {
                    line.shares.push_back(
                        {qs(caption), chance,
                         Harm{value == now ? 0 : std::min(worstHarm, 1 + std::abs(value - now))}});
                }
            }
            std::ranges::stable_sort(line.shares, {}, [](const Share& share) {
                return std::abs(share.caption.toInt());
            });
        }
    }
    for (const auto& [unit, told] : markers) {
        outlook.lines.insert(outlook.lines.begin(), {qs(names.at(unit) + ": " + join(told))});
    }
    outlook.note = qs(join(
        {odds->stopsAt.empty() ? ""
                               : "Counted as far as " + listed(odds->stopsAt) + ", which needs you",
         own::restsOnStandIns(*odds) ? "These chances rest on stand-ins" : ""},
        ". "));
    return outlook;
}

void ChainView::present(const PendingRoll& pending) {
    // About a millisecond's worth.
    constexpr std::size_t withinAClick = 1500;
    const Request& request = pending.request();
    const bool isSetUp = pending.isAimed() && request.participants.has(Part::Actor) &&
                         !request.total && own::definitionOf(request) != nullptr;
    if (!isSetUp) {
        counted_.reset();
        show({qs(request.chart->facts().title),
              {},
              request.participants.has(Part::Actor) && pending.amending()
                  ? QString()
                  : tr("Pick the units to see what may become of them.")});
        return;
    }
    const Dice dice = pending.amending() ? Dice{} : pending.dice();
    if (std::exchange(counted_, std::pair(request, dice)) == std::pair(request, dice)) {
        return;
    }
    std::map<UnitId, std::string> names;
    for (const UnitId id : request.participants.involved()) {
        names[id] = pending.board().unit(id).value_or(BoardUnit{}).name;
    }
    Outlook quick = count(request, dice, names, withinAClick);
    if (!quick.gaveUp) {
        show(std::move(quick));
        return;
    }
    show({qs(request.chart->facts().title), {}, tr("Counting…")});
    waits_ = true;
    // The request keeps its chart, and so the rules, alive.
    background_.setFuture(
        QtConcurrent::run(&ChainView::count, request, dice, names, own::mostStates));
}

void ChainView::show(Outlook outlook) {
    waits_ = false;
    outlook_ = std::move(outlook);
    QStringList told{outlook_.steps};
    for (const auto& [title, shares] : outlook_.lines) {
        told << title;
        for (const Share& share : shares) {
            told.back() += QString(" · %1 %2").arg(share.caption, qs(percentText(share.chance)));
        }
    }
    told << outlook_.note;
    setAccessibleDescription(told.join('\n'));
    setToolTip(plainTip(told.join('\n').trimmed()));
    update();
}

void ChainView::paintShares(QPainter& painter, const QRect& bar,
                            const std::vector<Share>& shares) const {
    double left = bar.left();
    for (const auto& [caption, chance, harm] : shares) {
        const QRectF part(left, bar.top(), bar.width() * chance, bar.height());
        const Tint tint = harm == Harm{}
                              ? Tint{coloursFor(palette()).tint, palette().color(QPalette::Text)}
                              : tintFor(palette(), harm);
        painter.fillRect(part.adjusted(0, 0, -1, 0), tint.fill);
        painter.setPen(tint.ink);
        const QString percent = qs(percentText(chance));
        const auto fits = [&](const QString& text) {
            return painter.fontMetrics().horizontalAdvance(text) + 2 < part.width();
        };
        painter.drawText(part, Qt::AlignCenter,
                         (fits(caption) ? caption : QString()) + '\n' +
                             (fits(percent) ? percent : QString()));
        left = part.right();
    }
}

void ChainView::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = coloursFor(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.line);
    painter.setBrush(palette().color(QPalette::Active, QPalette::Base));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    QRect room = rect().adjusted(10, 6, -10, -4);
    const auto write = [&](const QString& text, const QColor& ink, bool bold) {
        QFont type = font();
        type.setBold(bold);
        painter.setFont(type);
        painter.setPen(ink);
        QRect used;
        painter.drawText(room, Qt::TextWordWrap, text, &used);
        room.setTop(room.top() + used.height() + 2);
    };
    write(outlook_.steps, colours.accent, true);
    for (const auto& [title, shares] : outlook_.lines) {
        const int bar = shares.empty() ? 0 : em(this) * 2;
        if (room.height() < em(this) + bar) {
            write(tr("Point here for more"), colours.quiet, false);
            return;
        }
        write(title, palette().color(QPalette::Active, QPalette::Text), false);
        paintShares(painter, {room.left(), room.top(), room.width(), bar}, shares);
        room.setTop(room.top() + bar + 2);
    }
    write(outlook_.note, colours.quiet, false);
}

} // namespace adjutant::ui
