#include "ui/editor/pack_draft.h"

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
    : rules_(rules), builtIn_(loadCharts(rules).value()) {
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

} // namespace adjutant::ui
