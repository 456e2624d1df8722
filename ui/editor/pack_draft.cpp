#include "ui/editor/pack_draft.h"

#include "core/tables/band.h"

namespace adjutant::ui {

class PackDraft::Step : public QUndoCommand {
public:
    Step(PackDraft& draft, const QString& what, Pack after)
        : QUndoCommand(what), draft_(draft), before_(draft.pack_), after_(std::move(after)) {}

    void undo() override { draft_.show(before_); }

    void redo() override { draft_.show(after_); }

private:
    PackDraft& draft_;
    Pack before_;
    Pack after_;
};

PackDraft::PackDraft(const RuleSet& rules, const Pack& pack)
    : rules_(rules), builtIn_(loadCharts(rules).value()), lastSound_(builtIn_) {
    constexpr int mostSteps = 500;
    undoStack_.setUndoLimit(mostSteps);
    show(pack);
}

void PackDraft::change(const QString& what, Pack pack) {
    if (pack != pack_) {
        undoStack_.push(new Step(*this, what, std::move(pack)));
    }
}

void PackDraft::show(const Pack& pack) {
    faults_.clear();
    charts_ = rules_.compile(pack, faults_);
    pack_ = charts_ ? charts_->pack : pack;
    lastSound_ = charts_ ? charts_ : lastSound_;
    Q_EMIT changed();
}

std::optional<Fault> PackDraft::newFault(const Pack& pack) const {
    Faults faults;
    rules_.compile(pack, faults);
    std::erase_if(faults, [&](const Fault& fault) {
        return std::ranges::count(faults_, fault.text(), &Fault::text) > 0;
    });
    std::ranges::stable_partition(faults, &Fault::isError);
    return faults.empty() ? std::nullopt : std::optional(faults.front());
}

std::string PackDraft::shownText(const Place& place) const {
    const CellRef ref = refOf(pack_, place);
    const auto band = lastSound_->onPaper.find(ref);
    const bool holds = band != lastSound_->onPaper.end() &&
                       lastSound_->pack.find(ref)->text == cellAt(pack_, place).text;
    return holds ? band->second : editableText(pack_, place);
}

Result<Pack> PackDraft::withTyped(const Place& place, const std::string& text) const {
    const std::string shown = shownText(place);
    if (shown != editableText(pack_, place) && parseBand(text) &&
        parseBand(text) == parseBand(shown)) {
        return withConfirmed(pack_, place);
    }
    return withText(pack_, place, text);
}

bool PackDraft::isRead(const Place& place) const {
    return !lastSound_->unread.contains(refOf(pack_, place));
}

std::vector<Place> PackDraft::standInsOf(const std::string& table) const {
    std::vector<Place> places = standInPlaces(pack_, table);
    std::erase_if(places, [this](const Place& place) { return !isRead(place); });
    return places;
}

int PackDraft::standIns() const {
    std::size_t count = 0;
    for (const auto& table : pack_.tables) {
        count += standInsOf(table.first).size();
    }
    return static_cast<int>(count);
}

} // namespace adjutant::ui
