#include "ui/eia/battle/odds_worker.h"

#include <QtConcurrentRun>

namespace adjutant::ui {
using namespace eia;

void OddsWorker::stop() {
    cancelled_ = true;
    work_.waitForFinished();
    cancelled_ = false;
}

void OddsWorker::clear() {
    stop();
    ++generation_;
    request_.reset();
    pairs_.clear();
    advice_.reset();
    fromHere_.reset();
    error_.reset();
}

bool OddsWorker::begin(const Request& request) {
    if (request_ == request) {
        return false;
    }
    clear();
    request_ = request;
    return true;
}

void OddsWorker::deliver(int generation, std::function<void()> store) {
    QMetaObject::invokeMethod(
        this,
        [this, generation, store = std::move(store)] {
            if (generation != generation_) {
                return;
            }
            store();
            Q_EMIT progressed();
        },
        Qt::QueuedConnection);
}

void OddsWorker::advise(const ChartSetPtr& charts, const Encounter& situation, Both<int> flanks,
                        bool pursuit) {
    if (!begin({.charts = charts, .situation = situation, .flanks = flanks, .pursuit = pursuit})) {
        return;
    }
    work_ = QtConcurrent::run([this, charts, situation, flanks, pursuit, generation = generation_] {
        const auto advice =
            eia::advise(chartsOf(charts), situation, flanks,
                        {.cancelled = &cancelled_, .pursuit = pursuit}, [&](const PairOdds& pair) {
                            deliver(generation, [this, pair] { pairs_.push_back(pair); });
                        });
        deliver(generation, [this, advice] {
            advice ? void(advice_ = *advice) : void(error_ = advice.error());
        });
    });
}

void OddsWorker::foresee(const ChartSetPtr& charts, const Encounter& situation, const Day& day,
                         const DayState& state) {
    if (!begin({charts, situation, {}, &day.rules().pairing(), state})) {
        return;
    }
    work_ = QtConcurrent::run([this, day, state, generation = generation_] {
        const auto odds = eia::foresee(day, state, {&cancelled_});
        deliver(generation,
                [this, odds] { odds ? void(fromHere_ = *odds) : void(error_ = odds.error()); });
    });
}

} // namespace adjutant::ui
