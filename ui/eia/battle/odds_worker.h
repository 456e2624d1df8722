#pragma once

#include "core/rules/eia/odds/advice.h"

#include <QFuture>
#include <QObject>

namespace adjutant::ui {

/// Counts odds off the UI thread. Each request cancels the one before, whose results never show.
class OddsWorker : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    ~OddsWorker() override { stop(); }

    /// A request that equals the present one changes nothing.
    void advise(const ChartSetPtr& charts, const eia::Encounter& situation, eia::Both<int> flanks,
                bool pursuit);
    /// `day` reads `charts`.
    void foresee(const ChartSetPtr& charts, const eia::Encounter& situation, const eia::Day& day,
                 const eia::DayState& state);
    void clear();

    /// The pairs counted so far.
    const std::vector<eia::PairOdds>& pairs() const { return pairs_; }

    const std::optional<eia::Advice>& advice() const { return advice_; }

    const std::optional<eia::Prospects>& fromHere() const { return fromHere_; }

    const std::optional<Error>& error() const { return error_; }

    bool isAsked() const { return request_.has_value(); }

Q_SIGNALS:
    void progressed();

private:
    struct Request {
        ChartSetPtr charts;
        eia::Encounter situation;
        eia::Both<int> flanks;
        const eia::Pairing* pairing = nullptr;
        std::optional<eia::DayState> state;
        bool pursuit = false;
        bool operator==(const Request&) const = default;
    };

    /// Whether the request is a new one.
    bool begin(const Request& request);
    void stop();
    void deliver(int generation, std::function<void()> store);

    std::optional<Request> request_;
    int generation_ = 0;
    std::atomic<bool> cancelled_ = false;
    QFuture<void> work_;
    std::vector<eia::PairOdds> pairs_;
    std::optional<eia::Advice> advice_;
    std::optional<eia::Prospects> fromHere_;
    std::optional<Error> error_;
};

} // namespace adjutant::ui
